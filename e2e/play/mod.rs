//! Playing against the learning machine.

mod first_visit;
mod journey;
mod moves;
