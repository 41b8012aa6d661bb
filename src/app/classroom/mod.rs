//! Classes: what a teacher does, what a player does, activities, and what the projector shows.

mod activities;
mod classes;
mod deletion;
mod experiments;
mod overviews;
mod players;
mod questions;
mod rehearsals;
mod rolls;
mod self_play;
mod stand_ins;
mod tournaments;

pub use activities::Activities;
pub use classes::Classes;
pub use experiments::{Experiments, Logbooks};
pub use overviews::{Overview, Overviews, PupilProgress};
pub use players::Players;
pub use questions::{Poll, PupilQuestion, Questions};
pub use rehearsals::Rehearsals;
pub use rolls::{MachineProgress, Rolls};
pub use self_play::SelfPlay;
pub use stand_ins::StandIns;
pub use tournaments::{Entrant, Standing, standings};
