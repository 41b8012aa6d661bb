//! Move generation for the prover.

use super::{board::ScratchBoard, matcher::Matcher, patterns::PatternTrie};
use crate::game::Cell;
use crate::opponent::learning::lessons::Suggestion;
use crate::opponent::{Defeat, Lesson};

/// The parts of a memory that the prover searches with.
#[derive(Clone, Copy)]
pub struct SearchContext<'a> {
    pub lessons: &'a [Lesson],
    pub patterns: &'a PatternTrie,
    pub generator: &'a dyn MoveGenerator,
}

/// Generates the attacker's moves. By default they are those of the lessons that match.
pub trait MoveGenerator {
    fn add_defeat(&mut self, _: &Defeat) {}

    fn add_lesson(&mut self, _: &Lesson) {}

    /// Whether the suggestions depend on `latest`.
    fn follows_up(&self) -> bool {
        false
    }

    /// `latest` is the move that the attack is to build on, once it has begun.
    fn suggest(
        &self,
        _lessons: &[Lesson],
        matcher: &mut Matcher,
        board: &mut ScratchBoard,
        _latest: Option<Cell>,
    ) -> Vec<Suggestion> {
        matcher.matches(board)
    }
}

/// `learner` uses the defaults.
impl MoveGenerator for () {}
