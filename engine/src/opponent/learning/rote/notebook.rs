//! The lessons and lost games of a 3×3 memory, filed by canonical position.

use foldhash::HashMap;

use crate::game::{Cell, Position, Side};
use crate::opponent::learning::lessons::{Finding, Index, Suggestion};
use crate::opponent::{Defeat, Lesson, Placement};

#[derive(Clone, Default)]
pub struct Notebook {
    lessons: HashMap<Label, Lesson>,
    /// Where it would have got to by playing the winner's next move itself, oldest defeat first.
    copies: HashMap<Label, Vec<Label>>,
}

/// The marks of a canonical 3×3 position, which are quicker to hash than all of it.
pub type Label = [u16; 2];

pub fn label(position: &Position) -> Label {
    let canonical = position.canonical().0;
    Side::BOTH.map(|side| canonical.marks(side).low_bits())
}

impl Index for Notebook {
    const BYTES_PER_CELL: usize = 0;

    fn add_defeat(&mut self, defeat: &Defeat) {
        let steps: Vec<_> = defeat.game.steps().collect();
        for [(position, _), (_, answer)] in steps.as_rchunks().1 {
            let copy = label(&position.after(*answer));
            let copies = self.copies.entry(label(position)).or_default();
            if !copies.contains(&copy) {
                copies.push(copy);
            }
        }
    }

    fn add_lesson(&mut self, lesson: &Lesson) {
        self.lessons
            .entry(label(&lesson.position))
            .or_insert_with(|| lesson.clone());
    }

    fn knows(&self, lesson: &Lesson) -> bool {
        self.recall(&lesson.position).is_some()
    }

    /// To `rote`, every cell matters.
    fn examine(&self, _: &[Lesson], position: &Position, cell: Cell) -> Finding {
        match self.play_out(position, cell) {
            None => Finding::Unproved,
            Some(_) if self.recall(position).is_some() => Finding::AlreadyKnown,
            Some(moves_to_win) => Finding::New {
                cells: position.marks(position.to_move()) | position.free(),
                moves_to_win,
            },
        }
    }

    fn fits(lesson: &Lesson) -> bool {
        let position = &lesson.position;
        lesson.held == position.marks(position.to_move()) && lesson.open == position.free()
    }

    fn confirm(&self, _: &[Lesson], lesson: &Lesson, _: &mut u32) -> Option<u16> {
        self.play_out(&lesson.position, lesson.winning_move)
    }
}

impl Notebook {
    /// The lesson for this very position, if there is one. Only moves that held up are ever stored.
    pub fn recall(&self, position: &Position) -> Option<Suggestion> {
        self.suggestions(position).next()
    }

    /// That lesson's move, in each way that the lesson fits the board.
    pub fn suggestions(&self, position: &Position) -> impl Iterator<Item = Suggestion> {
        let (lesson, size) = (self.lessons.get(&label(position)), position.size());
        lesson.into_iter().flat_map(move |lesson| {
            size.symmetries()
                .filter(move |&symmetry| lesson.position.transformed(symmetry) == *position)
                .map(move |symmetry| Suggestion {
                    cell: symmetry.cell(size, lesson.winning_move),
                    lesson: lesson.id,
                    placement: Placement::whole_board(size, symmetry),
                    is_combined: false,
                    crossing: None,
                    moves_to_win: lesson.moves_to_win,
                })
        })
    }

    /// Where the oldest copy of a winner's move leads that no lesson warns of.
    pub fn safe_copy(&self, position: &Position) -> Option<Label> {
        let mut copies = self.copies.get(&label(position))?.iter().copied();
        copies.find(|copy| !self.lessons.contains_key(copy))
    }

    /// How many moves it takes to win by taking `cell`, if it has a lesson for every reply.
    pub fn play_out(&self, position: &Position, cell: Cell) -> Option<u16> {
        if position.completes_line(position.to_move(), cell) {
            return Some(1);
        }
        let mut longest = None;
        for (_, replied) in position.after(cell).successors() {
            let next = self.recall(&replied)?;
            longest = longest.max(Some(1 + self.play_out(&replied, next.cell)?));
        }
        longest
    }
}
