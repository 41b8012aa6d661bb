//! A memory of lessons, the lost games that they came from, and an index to find them by.

use crate::game::{Cell, CellSet, Position};
use crate::opponent::learning::lost_games::LostGames;
use crate::opponent::{Defeat, Lesson};

#[derive(Clone)]
pub struct Lessons<I> {
    pub seed: u64,
    pub games: LostGames,
    /// Oldest first.
    pub all: Vec<Lesson>,
    pub index: I,
}

/// How a learner matches lessons to positions: as whole positions, say, or as shapes anywhere.
pub trait LessonIndex: Clone + Default {
    /// Roughly how much memory the index needs for each cell of a lesson.
    const BYTES_PER_CELL: usize;

    fn add_defeat(&mut self, defeat: &Defeat);

    fn add_lesson(&mut self, lesson: &Lesson);

    /// Whether the index has a lesson that is equivalent to this one.
    fn knows(&self, lesson: &Lesson) -> bool;

    /// What can be learned, beyond these lessons, from the side to move taking `cell`.
    fn explain(&self, lessons: &[Lesson], position: &Position, cell: Cell) -> MoveAnalysis;

    /// Whether a lesson from a file matches its own position.
    fn fits(lesson: &Lesson) -> bool;

    /// Proves an imported lesson and returns its length in moves. Spends the budget in `positions`.
    fn confirm(&self, lessons: &[Lesson], lesson: &Lesson, positions: &mut u32) -> Option<u16>;
}

/// The result of trying to explain one of the winner's moves.
pub enum MoveAnalysis {
    /// As far as the lessons show, the loser could still have escaped.
    Unproved,
    AlreadyKnown,
    New {
        /// The cells that mattered, whether the winner held them or not.
        cells: CellSet,
        moves_to_win: u16,
    },
}

impl<I: LessonIndex> Lessons<I> {
    pub(super) fn new(seed: u64, games: LostGames, all: Vec<Lesson>) -> Self {
        let mut index = I::default();
        games
            .all()
            .iter()
            .for_each(|defeat| index.add_defeat(defeat));
        all.iter().for_each(|lesson| index.add_lesson(lesson));
        Self {
            seed,
            games,
            all,
            index,
        }
    }

    pub(super) fn add(&mut self, lesson: Lesson) {
        self.index.add_lesson(&lesson);
        self.all.push(lesson);
    }

    /// Lets `add` store lost games, and tells the index of those that are new.
    pub(super) fn add_games<T>(&mut self, add: impl FnOnce(&mut LostGames) -> T) -> T {
        let known = self.games.all().len();
        let result = add(&mut self.games);
        for defeat in &self.games.all()[known..] {
            self.index.add_defeat(defeat);
        }
        result
    }
}
