//! Playing against the learning machine.

mod addresses;
mod bad_input;
mod endings;
mod five_in_a_row;
mod headers;
mod journey;
mod large_boards;
mod moves;
mod proof;
