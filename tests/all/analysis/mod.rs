//! Analysis, replays, search trees, the arena and the race.

mod analyse;
mod arena;
mod bad_input;
pub mod exam;
mod pupils;
mod race;
mod replay;
mod search;
