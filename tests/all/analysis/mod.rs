//! Analysis, replays, search trees, the arena and the race.

mod analyse;
mod arena;
mod bad_input;
mod coach;
pub mod exam;
mod game_files;
mod pupils;
mod race;
mod replay;
mod search;
