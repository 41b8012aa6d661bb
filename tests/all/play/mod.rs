//! Playing against the learning machine, over HTTP and in a browser.

mod addresses;
mod bad_input;
mod browser;
mod endings;
mod five_in_a_row;
mod headers;
mod journey;
mod large_boards;
mod moves;
mod proof;
mod writer;

pub const LESSONS: &str = "SELECT count(*) FROM losing_positions";
pub const GAMES: &str = "SELECT count(*) FROM games";
