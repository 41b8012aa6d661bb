//! Minimax with alpha-beta pruning: the search itself, a record of it to draw, and a solver.
//!
//! ```
//! use oncebitten_engine::game::{Position, Size};
//! use oncebitten_engine::opponent::search::{Pruning, Trace};
//!
//! let trace = Trace::textbook(&Position::empty(Size::CLASSIC), Pruning::On).expect("it is 3×3");
//! assert_eq!(trace.counts().with_pruning, 18_297);
//! assert_eq!(trace.counts().without_pruning, 549_946);
//! ```

mod alpha_beta;
mod node;
mod solver;
mod trace;
mod transposition_table;

pub use alpha_beta::{Precision, Pruning, Score, Window};
pub use node::{Bound, Cut, TraceNode, TraceStep};
pub use solver::{Solver, Value};
pub use trace::{NodeCounts, Recorder, Trace};

pub(super) use alpha_beta::{AlphaBeta, Evaluator, Observer, Ties};
pub(super) use solver::ToTheEnd;
pub(super) use transposition_table::TranspositionTable;
