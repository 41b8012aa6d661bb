//! `learner`: knows only the rules and the lessons of its defeats, and uses them for both sides.
//!
//! A lesson is a shape. `patterns` finds where shapes match, `playout` tests the moves that they
//! suggest, `choose` picks among those, and `explain` finds the shape in a move that won.

pub(super) mod board;
mod choose;
mod dead_ends;
mod explain;
mod gist;
pub(super) mod habits;
pub(super) mod matcher;
pub(super) mod patterns;
mod playout;
mod zone;

use std::sync::Arc;

use self::dead_ends::DeadEnds;
use self::habits::{Advice, Habits};
use self::patterns::Patterns;
use self::playout::Playout;
pub use self::{choose::DEFEND, dead_ends::DEVIATE};
use super::lessons::{Finding, HOLD_OUT, Index, KNOWN_WIN, Lessons};
use crate::game::{Cell, Position, Size};
use crate::opponent::{Choice, Defeat, Description, Gist, Lesson, Strategy};

pub const DESCRIPTION: Description = Description {
    rules: &[KNOWN_WIN, DEFEND, HOLD_OUT, DEVIATE],
    ignores_orientation: true,
    ..Description::named("learner")
};

pub type ShapeLearner = Lessons<Shapes<()>>;

/// Lessons read as the cells that mattered, anywhere on the board. The parts are large, so a copy
/// shares each until it changes.
#[derive(Clone, Default)]
pub struct Shapes<H> {
    patterns: Arc<Patterns>,
    dead_ends: Arc<DeadEnds>,
    pub(super) habits: H,
}

impl Strategy for ShapeLearner {
    fn choose(&self, position: &Position) -> Choice {
        self.index.choose(&self.all, position, |_| 0)
    }

    fn gist(&self) -> Option<Gist> {
        (self.games.size() == Size::CLASSIC).then(|| gist::of(&self.all))
    }
}

impl<H: Habits> Shapes<H> {
    /// Of the cells that meet a threat, it keeps only those with the highest `liking`.
    pub(super) fn choose(
        &self,
        lessons: &[Lesson],
        position: &Position,
        liking: impl Fn(Cell) -> u32,
    ) -> Choice {
        choose::choose(position, self.advice(lessons), &self.dead_ends, liking)
    }

    fn advice<'a>(&'a self, lessons: &'a [Lesson]) -> Advice<'a> {
        Advice {
            lessons,
            patterns: &self.patterns,
            habits: &self.habits,
        }
    }
}

impl<H: Habits + Clone + Default> Index for Shapes<H> {
    const BYTES_PER_CELL: usize = 200;

    fn add_defeat(&mut self, defeat: &Defeat) {
        Arc::make_mut(&mut self.dead_ends).add(defeat);
        self.habits.add_defeat(defeat);
    }

    fn add_lesson(&mut self, lesson: &Lesson) {
        Arc::make_mut(&mut self.patterns).add(lesson);
        self.habits.add_lesson(lesson);
    }

    fn knows(&self, lesson: &Lesson) -> bool {
        self.patterns.contains(lesson)
    }

    fn examine(&self, lessons: &[Lesson], position: &Position, cell: Cell) -> Finding {
        explain::examine(self.advice(lessons), position, cell)
    }

    fn fits(lesson: &Lesson) -> bool {
        let (position, held) = (&lesson.position, lesson.held);
        let own = position.marks(position.to_move());
        held.is_subset(&own) && lesson.open.is_subset(&((own | position.free()) - held))
    }

    fn confirm(&self, lessons: &[Lesson], lesson: &Lesson, positions: &mut u32) -> Option<u16> {
        let position = &lesson.position;
        let mut playout = Playout::new(self.advice(lessons), position, position.to_move());
        playout.allow(*positions);
        let proof = playout.holds_up(lesson.winning_move, Lesson::LONGEST);
        *positions = playout.positions_left();
        (proof.ok()?.moves <= lesson.moves_to_win).then_some(lesson.moves_to_win)
    }
}
