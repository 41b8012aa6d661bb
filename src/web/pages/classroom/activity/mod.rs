//! What the pupil's screen, the projector and the teacher's page share of an activity.

mod data;
mod question;
mod race;
mod selection;
mod wording;

pub use data::{ActivityData, QuestionData};
pub use question::{Bars, QuestionView};
pub use race::race_track;
pub use selection::{last_revealed, named_question, question_url};
pub use wording::{StageText, led_activity, named_activity};
