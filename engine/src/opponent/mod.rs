//! Ways of choosing a move. A position and a memory go in; candidate moves and reasons come out.
//!
//! Start with the two traits in `traits.rs`, and the list of opponents in `list.rs`. Every random
//! choice uses a seeded [`Rng`], so that games can be repeated.

mod cards;
mod choice;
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
pub use choice::{Candidate, Choice, Dice};
pub use import::{Added, Allowance, Flaw, Item, Skips};
pub use memory::Memory;
pub use placement::Placement;
pub use reason::{Evidence, Reason, Rule, Tone};
pub use records::{
    Contents, Data, Defeat, DefeatId, FinalBoard, Lesson, LessonId, Matchbox, Origin,
};
pub use registry::{Opponent, UnknownOpponent};
pub use rewards::{BadRewards, Rewards};
pub use traits::{Description, Gist, IdPolicy, Learner, Strategy};
pub use transcript::Transcript;
