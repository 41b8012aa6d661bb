//! `learner`: knows only the rules and the lessons of its defeats, and uses them for both sides.
//!
//! A lesson is a shape. `patterns` finds where shapes match, `prover` tests the moves that they
//! suggest, `choose` picks among those, and `explain` finds the shape in a move that won.

pub(super) mod board;
mod choose;
mod dead_ends;
mod explain;
mod fingerprint;
pub(super) mod generator;
pub(super) mod matcher;
pub(super) mod patterns;
mod prover;
mod zone;

use std::sync::Arc;

use self::dead_ends::DeadEnds;
use self::generator::{MoveGenerator, SearchContext};
use self::patterns::PatternTrie;
use self::prover::Prover;
pub use self::{choose::DEFEND, dead_ends::DEVIATE};
use super::lessons::{HOLD_OUT, KNOWN_WIN, LessonIndex, Lessons, MoveAnalysis};
use crate::game::{Cell, Position, Size};
use crate::opponent::{Choice, Defeat, Description, Fingerprint, Lesson, Strategy};

pub const DESCRIPTION: Description = Description {
    rules: &[KNOWN_WIN, DEFEND, HOLD_OUT, DEVIATE],
    ignores_orientation: true,
    ..Description::named("learner")
};

pub type ShapeLearner = Lessons<Shapes<()>>;

/// An index of lessons as shapes that may match anywhere on the board. Its parts are large, so
/// clones share them (copy on write).
#[derive(Clone, Default)]
pub struct Shapes<G> {
    patterns: Arc<PatternTrie>,
    dead_ends: Arc<DeadEnds>,
    pub(super) generator: G,
}

impl Strategy for ShapeLearner {
    fn choose(&self, position: &Position) -> Choice {
        self.index.choose(&self.all, position, |_| 0)
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        (self.games.size() == Size::CLASSIC).then(|| fingerprint::of(&self.all))
    }
}

impl<G: MoveGenerator> Shapes<G> {
    /// Of the cells that meet a threat, only those with the highest `priority` are kept.
    pub(super) fn choose(
        &self,
        lessons: &[Lesson],
        position: &Position,
        priority: impl Fn(Cell) -> u32,
    ) -> Choice {
        choose::choose(position, self.context(lessons), &self.dead_ends, priority)
    }

    fn context<'a>(&'a self, lessons: &'a [Lesson]) -> SearchContext<'a> {
        SearchContext {
            lessons,
            patterns: &self.patterns,
            generator: &self.generator,
        }
    }
}

impl<G: MoveGenerator + Clone + Default> LessonIndex for Shapes<G> {
    const BYTES_PER_CELL: usize = 200;

    fn add_defeat(&mut self, defeat: &Defeat) {
        Arc::make_mut(&mut self.dead_ends).add(defeat);
        self.generator.add_defeat(defeat);
    }

    fn add_lesson(&mut self, lesson: &Lesson) {
        Arc::make_mut(&mut self.patterns).add(lesson);
        self.generator.add_lesson(lesson);
    }

    fn knows(&self, lesson: &Lesson) -> bool {
        self.patterns.contains(lesson)
    }

    fn explain(&self, lessons: &[Lesson], position: &Position, cell: Cell) -> MoveAnalysis {
        explain::explain(self.context(lessons), position, cell)
    }

    fn fits(lesson: &Lesson) -> bool {
        let (position, held) = (&lesson.position, lesson.held);
        let own = position.marks(position.to_move());
        held.is_subset(&own) && lesson.open.is_subset(&((own | position.free()) - held))
    }

    fn confirm(&self, lessons: &[Lesson], lesson: &Lesson, positions: &mut u32) -> Option<u16> {
        let position = &lesson.position;
        let mut prover = Prover::new(self.context(lessons), position, position.to_move());
        prover.set_budget(*positions);
        let proof = prover.prove(lesson.winning_move, Lesson::LONGEST);
        *positions = prover.positions_left();
        (proof.ok()?.moves <= lesson.moves_to_win).then_some(lesson.moves_to_win)
    }
}
