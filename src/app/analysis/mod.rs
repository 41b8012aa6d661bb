//! Looking into how opponents play: hints, analysis, replays, searches, exams, races, arenas.

mod coach;
mod contests;
mod exams;
mod positions;
mod report_cards;

pub use coach::Coach;
pub use contests::{Contests, Race};
pub use exams::{ExamProgress, Exams, MOST_EXAM_GAMES};
pub use positions::{Opinion, Positions, Review};
pub use report_cards::{Grade, ReportCard, ReportCards};
