//! What a machine has stored, as a small board with a title and a sentence.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Cell, CellSet};
use engine::opponent::Lesson;
use serde::Serialize;

use super::sketch::Sketch;
use crate::web::http::Phrase;

#[derive(Template)]
#[template(path = "draw/card.html")]
pub struct LessonCard {
    pub sketch: Sketch,
    pub title: Phrase,
    pub sentence: Phrase,
}

#[derive(Serialize)]
pub struct LessonData {
    id: u32,
    position: String,
    winning_move: Cell,
    held: CellSet,
    open: CellSet,
    moves_to_win: u16,
}

impl HtmlSafe for LessonCard {}

impl From<&Lesson> for LessonData {
    fn from(lesson: &Lesson) -> Self {
        Self {
            id: lesson.id.0,
            position: lesson.position.diagram(),
            winning_move: lesson.winning_move,
            held: lesson.held,
            open: lesson.open,
            moves_to_win: lesson.moves_to_win,
        }
    }
}
