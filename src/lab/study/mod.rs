//! How a learning opponent is proved, trained and watched.

mod hunter;
mod proof;
mod race;
mod sparring;
mod training;
mod tree;

pub use hunter::{Hunter, Weakness, weakness};
pub use proof::{WaysToWin, ways_to_win};
pub use race::{Checkpoint, Lane, race};
pub use sparring::{Sparring, UnknownSparring};
pub use training::{Bout, Trainer};
