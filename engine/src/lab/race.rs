//! The race: every learner starts from nothing against the same sparring partner.

use super::{Sparring, Trainer, WaysToWin};
use crate::game::Size;
use crate::lab::Tally;
use crate::opponent::{Memory, Opponent};

/// A lane is measured at the start and at most this many times more.
const CHECKPOINTS: u32 = 40;

/// One learner's run.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct RaceLane {
    pub opponent: Opponent,
    /// The first is before any game and the last after them all. Every lane has the same ones.
    pub checkpoints: Vec<Checkpoint>,
}

/// How a learner stood after some games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Checkpoint {
    pub games: u32,
    /// The results of all the learner's games so far.
    pub tally: Tally,
    /// Lessons, final boards or matchboxes.
    pub lessons: usize,
    /// `None` on a larger board.
    pub ways_to_win: Option<WaysToWin>,
}

/// A lane for each learner that plays this size, or none if the partner does not play it.
pub fn race(size: Size, sparring: Sparring, games: u32, seed: u64) -> Vec<RaceLane> {
    Opponent::all()
        .filter(|opponent| opponent.learns())
        .filter_map(|opponent| RaceLane::run(opponent, size, sparring, games, seed))
        .collect()
}

impl RaceLane {
    /// One lane of a [`race`] by itself. `None` unless both sides play this size.
    pub fn run(
        opponent: Opponent,
        size: Size,
        sparring: Sparring,
        games: u32,
        seed: u64,
    ) -> Option<Self> {
        let mut trainer = Trainer::new(Memory::empty(opponent, size, seed), sparring, seed)?;
        let mut played = 0;
        let stride = games.div_ceil(CHECKPOINTS);
        let mut ways_to_win = WaysToWin::of(trainer.memory());
        let mut checkpoints = Vec::new();
        loop {
            let tally = trainer.tally();
            checkpoints.push(Checkpoint {
                games: played,
                tally,
                lessons: trainer.memory().lesson_count(),
                ways_to_win,
            });
            if played == games {
                return Some(Self {
                    opponent,
                    checkpoints,
                });
            }
            let stretch = played..games.min(played + stride);
            played = stretch.end;
            let changes = stretch.filter(|_| trainer.play().learned).count();
            if changes > 0 {
                ways_to_win = WaysToWin::of(trainer.memory());
            }
        }
    }

    /// The first checkpoint from which the learner stayed provably unbeatable in both seats.
    pub fn unbeatable_from(&self) -> Option<&Checkpoint> {
        let proved = |point: &&Checkpoint| point.ways_to_win.is_some_and(|ways| ways.total() == 0);
        self.checkpoints.iter().rev().take_while(proved).last()
    }
}
