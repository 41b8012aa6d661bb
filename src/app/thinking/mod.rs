//! Looking into how opponents think: analysis, replays, search traces and the arena.

mod analysis;
mod arena;
mod search;
mod worksheet;

pub use analysis::{Opinion, Review};
pub use worksheet::Worksheet;
