//! Opponents measured against each other.

mod bounded;
mod results;
mod round_robin;

pub use results::{OpponentTotal, Results};
pub use round_robin::{Arena, ArenaError};
