//! The boards that a question is about.

use engine::game::{CellSet, Mark, Position, Side, Size};
use engine::lab::LessonPuzzle;

use super::QuestionView;
use crate::model::Exhibit;
use crate::web::draw::{Sketch, cell_names};
use crate::web::http::Phrase;

pub struct Figure {
    pub sketch: Sketch,
    pub caption: Phrase,
}

impl QuestionView {
    /// What is shown beside the options.
    pub fn figures(&self) -> Vec<Figure> {
        let t = self.t;
        let figure = |sketch, caption| Figure {
            sketch,
            caption: t.say(caption),
        };
        match &self.exhibit {
            Exhibit::Lesson(LessonPuzzle {
                held, open, star, ..
            }) => {
                let label = t
                    .say("lesson-label")
                    .with("mark", "X")
                    .with("held", cell_names(Size::CLASSIC, *held));
                let sketch = Sketch::blank(Size::CLASSIC)
                    .marked(Mark::X, *held)
                    .shaded(*open - (*star).into());
                let sketch = sketch
                    .starred((*star).into())
                    .labelled(label.with("cell", star.number()));
                vec![figure(sketch, "figure-lesson")]
            }
            Exhibit::Threat(defeat, threat) => vec![
                figure(self.board(defeat.position()), "figure-lost"),
                figure(self.board(&threat.position), "figure-now"),
            ],
            Exhibit::Nothing | Exhibit::Runners(_) => Vec::new(),
        }
    }

    /// The board of a question about a cell, with each free cell's number, and any right ones shaded.
    pub fn numbered_board(&self) -> Option<Figure> {
        let position = puzzle(&self.exhibit)?.position;
        let right = position
            .free()
            .into_iter()
            .filter(|cell| self.options[cell.index()].is_right);
        let sketch = self.board(&position).shaded(right.collect::<CellSet>());
        Some(Figure {
            sketch: position
                .free()
                .iter()
                .fold(sketch, |sketch, cell| sketch.noted(cell, cell)),
            caption: self.t.say("figure-now"),
        })
    }

    /// The machine, which is to move, is always O.
    fn board(&self, position: &Position) -> Sketch {
        let marks = |side| cell_names(Size::CLASSIC, position.marks(side));
        let machine = position.to_move();
        let label = self
            .t
            .say("sheet-board-label")
            .with("crosses", marks(machine.other()));
        let first = if machine == Side::First {
            Mark::O
        } else {
            Mark::X
        };
        Sketch::of(position, first).labelled(label.with("noughts", marks(machine)))
    }
}

pub(super) fn puzzle(exhibit: &Exhibit) -> Option<&LessonPuzzle> {
    match exhibit {
        Exhibit::Lesson(puzzle) => Some(puzzle),
        _ => None,
    }
}

pub(super) fn mark_on(position: &Position, index: usize) -> Option<Mark> {
    let owner = position.owner(Size::CLASSIC.cells().iter().nth(index)?)?;
    Some(if owner == position.to_move() {
        Mark::O
    } else {
        Mark::X
    })
}
