//! Classes: what a teacher does, what a player does, activities, and what the projector shows.

mod activities;
mod classes;
mod deletion;
mod experiments;
mod overviews;
mod players;
mod questions;
mod rehearsals;
mod rosters;
mod self_play;
mod simulated_pupils;
mod tournaments;

pub use activities::Activities;
pub use classes::Classes;
pub use experiments::{Experiments, Logbooks};
pub use overviews::{Overview, Overviews, PupilProgress};
pub use players::Players;
pub use questions::{Poll, PupilQuestion, Questions};
pub use rehearsals::Rehearsals;
pub use rosters::{MachineProgress, Rosters};
pub use self_play::SelfPlay;
pub use simulated_pupils::SimulatedPupils;
pub use tournaments::{Placing, TournamentEntrant, standings};
