//! Where the play-out gets the moves that it tries.

use super::{board::ScratchBoard, matcher::Matcher, patterns::Patterns};
use crate::game::Cell;
use crate::opponent::learning::lessons::Suggestion;
use crate::opponent::{Defeat, Lesson};

/// All that a memory has to say about a position.
#[derive(Clone, Copy)]
pub struct Advice<'a> {
    pub lessons: &'a [Lesson],
    pub patterns: &'a Patterns,
    pub habits: &'a dyn Habits,
}

/// Built-in ways of suggesting more moves than the lessons do by themselves.
pub trait Habits {
    fn add_defeat(&mut self, _: &Defeat) {}

    fn add_lesson(&mut self, _: &Lesson) {}

    /// Whether its suggestions depend on `latest`.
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

/// `learner` has none.
impl Habits for () {}
