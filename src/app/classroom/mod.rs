//! Classes: what a teacher does, what a player does, activities, and what the projector shows.

mod activities;
mod classes;
mod deletion;
mod overviews;
mod players;
mod questions;
mod rehearsals;

pub use activities::Activities;
pub use classes::Classes;
pub use overviews::{MachineProgress, Overview, Overviews, PupilProgress};
pub use players::Players;
pub use questions::{Poll, PupilQuestion, Questions};
pub use rehearsals::Rehearsals;
