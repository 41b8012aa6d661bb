//! Three ways to be unbeatable, and what each of them takes.

use serde::Serialize;

use super::fewest_cards;
use crate::game::{Position, Size};
use crate::lab::{Sparring, Trainer, WaysToWin};
use crate::opponent::search::Pruning;
use crate::opponent::{Memory, Opponent};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct ThreeWays {
    /// Written: the fewest rule cards.
    pub cards: usize,
    /// Learned: the games that `learner` lost to `hunter`, until the proof.
    pub defeats: u64,
    /// Searched: the positions that `perfect` looks at for the first move of a game.
    pub positions: usize,
}

impl ThreeWays {
    pub const LEARNER: Opponent = Opponent::LEARNER;
    pub const SEARCHER: Opponent = Opponent::PERFECT;
    /// Far more than the learner needs, so that a fault in it cannot hang a request.
    const MOST_GAMES: u64 = 5_000;

    pub fn measure() -> Self {
        let untrained = Memory::empty(Self::LEARNER, Size::CLASSIC, 1);
        let mut trainer = Trainer::new(untrained, Sparring::Hunter, 1).expect("both play 3×3");
        let is_beatable = |memory: &_| WaysToWin::of(memory).is_some_and(|ways| ways.total() > 0);
        while is_beatable(trainer.memory()) && trainer.tally().games() < Self::MOST_GAMES {
            trainer.play();
        }
        let search = Self::SEARCHER.trace(&Position::empty(Size::CLASSIC), Pruning::On);
        Self {
            cards: fewest_cards().len(),
            defeats: trainer.tally().losses,
            positions: search.map_or(0, |trace| trace.counts().with_pruning),
        }
    }
}
