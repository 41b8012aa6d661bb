//! Playing: a move and its reply, what happens when a game ends, hints, and stars.

mod endings;
mod game_ids;
mod games;
mod hints;
mod journeys;
mod meters;

pub(super) use endings::Endings;
pub use game_ids::GameIds;
pub use games::{Games, OpenGame};
pub use hints::{Hint, Hints};
pub(super) use journeys::Journeys;
pub use meters::{Meter, Meters};
