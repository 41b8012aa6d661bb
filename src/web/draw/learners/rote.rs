//! `rote`'s lessons are whole positions.

use engine::game::{CellSet, Mark};
use engine::opponent::Lesson;
use engine::opponent::learning::rote::Rote;

use super::lessons::LessonLook;
use crate::web::draw::sketch::Sketch;

impl LessonLook for Rote {
    const SENTENCE: &str = "lesson-position";

    fn sketch(Lesson { position, .. }: &Lesson, winner: Mark) -> Sketch {
        Sketch::blank(position.size())
            .marked(winner, position.marks(position.to_move()))
            .marked(winner.other(), position.marks(position.to_move().other()))
    }

    fn outline(lesson: &Lesson) -> CellSet {
        lesson.winning_move.into()
    }
}
