//! Classes: what a teacher does, what a player does, activities, and what the projector shows.

mod activities;
mod class_lists;
mod classes;
mod deletion;
mod experiments;
mod joining;
mod list_file;
mod overviews;
mod players;
mod presences;
mod pupils;
mod questions;
mod rehearsals;
mod rosters;
mod self_play;
mod sign_ins;
mod simulated_pupils;
mod tournaments;

pub use activities::Activities;
pub use class_lists::{ClassLists, Selection, Upload};
pub use classes::Classes;
pub use experiments::{Experiments, Logbooks};
pub use joining::{Invitation, JoinRequest};
pub use overviews::{Overview, Overviews, PupilProgress};
pub use players::Players;
pub use presences::Presences;
pub use pupils::{PupilEdit, Pupils};
pub use questions::{Poll, PupilQuestion, Questions};
pub use rehearsals::Rehearsals;
pub use rosters::{MachineProgress, Rosters};
pub use self_play::SelfPlay;
pub use sign_ins::{SignIns, SignedOut};
pub use simulated_pupils::SimulatedPupils;
pub use tournaments::{Placing, TournamentEntrant, standings};
