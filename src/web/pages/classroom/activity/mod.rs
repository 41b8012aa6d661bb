//! What the pupil's screen, the projector and the teacher's page share of an activity.

mod bars;
mod boards;
mod data;
mod question;
mod race;
mod selection;
mod wording;

pub use bars::Bars;
pub use data::{ActivityData, QuestionData};
pub use question::QuestionView;
pub use race::race_track;
pub use selection::{last_revealed, named_question, question_url};
pub use wording::{StageText, led_activity, named_activity};
