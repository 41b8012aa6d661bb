//! The rules of the game, on a board of any size. Knows nothing of opponents or I/O.
//!
//! ```
//! use oncebitten_engine::game::{Game, Outcome, Side, Size};
//!
//! let game = Game::parse(Size::CLASSIC, "1,4,2,5,3")?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::First)));
//! # Ok::<(), oncebitten_engine::game::MoveError>(())
//! ```

mod cell;
mod diagram;
mod line;
mod moves;
mod notation;
mod position;
mod side;
mod size;
mod symmetry;

pub use cell::{Cell, CellSet};
pub use line::{Direction, Line};
pub use moves::{Game, MoveError};
pub use position::Position;
pub use side::{Mark, Outcome, Side, Verdict};
pub use size::{Size, SizeError};
pub use symmetry::Symmetry;
