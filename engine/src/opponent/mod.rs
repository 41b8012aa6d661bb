//! Ways of choosing a move. A position and a memory go in; candidate moves and reasons come out.
//!
//! Start with the two traits in `traits.rs`, and the list of opponents in `list.rs`. Every random
//! choice uses a seeded [`Rng`], so that games can be repeated.

mod cards;
mod choice;
mod dials;
pub mod fixed;
mod import;
pub mod learning;
mod lines;
mod list;
mod memory;
mod placement;
mod reason;
mod records;
mod registry;
mod rewards;
pub mod search;
mod traits;
mod transcript;

pub use cards::{Card, Cards, UnknownCard};
pub use choice::{Candidate, Choice, Rng};
pub use dials::Dials;
pub use import::{Added, Flaw, ImportBudget, Item, Skips};
pub use memory::Memory;
pub use placement::Placement;
pub use reason::{Evidence, Reason, Rule, Tone};
pub use records::{
    Contents, Data, Defeat, DefeatId, FinalBoard, GameOrigin, Lesson, LessonId, Matchbox,
};
pub use registry::{Opponent, UnknownOpponent};
pub use rewards::{BadRewards, Rewards};
pub use traits::{Description, Fingerprint, IdPolicy, Learner, Limits, Strategy};
pub use transcript::Transcript;
