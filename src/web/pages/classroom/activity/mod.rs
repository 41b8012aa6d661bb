//! What the pupil's screen, the projector and the teacher's page share of an activity.

mod data;
mod question;
mod race;
mod wording;

pub use data::ActivityData;
pub use question::{Bars, QuestionView};
pub use race::race_track;
pub use wording::{StageText, named_activity};
