//! Playing against the learning machine, over HTTP and in a browser.

mod addresses;
mod bad_input;
mod clearing;
mod in_a_browser;
mod large_boards;
mod proving;
mod remembering;
mod rights;
mod starting_up;

const LESSONS: &str = "SELECT count(*) FROM losing_positions";
const GAMES: &str = "SELECT count(*) FROM games";
