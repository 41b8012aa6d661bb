//! `rote`'s index: the lessons and lost games of a 3×3 memory, keyed by canonical position.

use foldhash::HashMap;

use crate::game::{Cell, Position, Side};
use crate::opponent::learning::lessons::{LessonIndex, MoveAnalysis, Suggestion};
use crate::opponent::{Defeat, Lesson, Placement};

#[derive(Clone, Default)]
pub struct PositionIndex {
    lessons: HashMap<PositionKey, Lesson>,
    /// The positions that the loser would have reached by copying the winner, oldest first.
    copies: HashMap<PositionKey, Vec<PositionKey>>,
}

/// The marks of a canonical 3×3 position, which are quicker to hash than a `Position`.
pub type PositionKey = [u16; 2];

pub fn key(position: &Position) -> PositionKey {
    let canonical = position.canonical().0;
    Side::BOTH.map(|side| canonical.marks(side).low_bits())
}

impl LessonIndex for PositionIndex {
    const BYTES_PER_CELL: usize = 0;

    fn add_defeat(&mut self, defeat: &Defeat) {
        let steps: Vec<_> = defeat.game.steps().collect();
        for [(position, _), (_, answer)] in steps.as_rchunks().1 {
            let copy = key(&position.after(*answer));
            let copies = self.copies.entry(key(position)).or_default();
            if !copies.contains(&copy) {
                copies.push(copy);
            }
        }
    }

    fn add_lesson(&mut self, lesson: &Lesson) {
        self.lessons
            .entry(key(&lesson.position))
            .or_insert_with(|| lesson.clone());
    }

    fn knows(&self, lesson: &Lesson) -> bool {
        self.lookup(&lesson.position).is_some()
    }

    /// To `rote`, every cell matters.
    fn explain(&self, _: &[Lesson], position: &Position, cell: Cell) -> MoveAnalysis {
        match self.prove(position, cell) {
            None => MoveAnalysis::Unproved,
            Some(_) if self.lookup(position).is_some() => MoveAnalysis::AlreadyKnown,
            Some(moves_to_win) => MoveAnalysis::New {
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
        self.prove(&lesson.position, lesson.winning_move)
    }
}

impl PositionIndex {
    /// The lesson for exactly this position, if there is one. Only proved moves are ever stored.
    pub fn lookup(&self, position: &Position) -> Option<Suggestion> {
        self.suggestions(position).next()
    }

    /// The move of this position's lesson, in each way that the lesson fits the board.
    pub fn suggestions(&self, position: &Position) -> impl Iterator<Item = Suggestion> {
        let (lesson, size) = (self.lessons.get(&key(position)), position.size());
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

    /// The oldest position reached by copying a winner's move in which no lesson shows a loss.
    pub fn safe_copy(&self, position: &Position) -> Option<PositionKey> {
        let mut copies = self.copies.get(&key(position))?.iter().copied();
        copies.find(|copy| !self.lessons.contains_key(copy))
    }

    /// How many moves it takes to win by taking `cell`, if there is a lesson for every reply.
    pub fn prove(&self, position: &Position, cell: Cell) -> Option<u16> {
        if position.completes_line(position.to_move(), cell) {
            return Some(1);
        }
        let mut longest = None;
        for (_, replied) in position.after(cell).successors() {
            let next = self.lookup(&replied)?;
            longest = longest.max(Some(1 + self.prove(&replied, next.cell)?));
        }
        longest
    }
}
