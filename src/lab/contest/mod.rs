//! Opponents measured against each other and against the truth.

mod truth;

pub use crate::opponent::fixed::search::Value;
pub use truth::{Blunder, blunders, values};
