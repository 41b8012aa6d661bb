//! `network`: a small neural network that starts from random weights and teaches itself, after
//! AlphaZero. To follow it, read in this order:
//!
//! | File | Job |
//! |---|---|
//! | `patterns`, `board` | What it is told about a position |
//! | `weights`, `forward` | What it makes of that |
//! | `tactics`, `search`, `choose` | How it looks ahead, and picks a move |
//! | `study` | How a game becomes examples |
//! | `backward`, `fitting` | How examples change the weights |

pub mod backward;
pub mod board;
pub mod choose;
mod fitting;
mod format;
pub mod forward;
pub mod patterns;
mod probes;
mod search;
pub mod spots;
mod study;
pub mod tactics;
mod threads;
mod vector;
pub mod weights;

use std::{num::NonZeroUsize, sync::Arc};

pub use self::probes::{Care, threatening_row};
use self::{
    fitting::Fitting,
    format::Saved,
    forward::Judge,
    study::{Student, Study},
    weights::Weights,
};
use crate::game::{Cell, Game, Position, Side, Size};
use crate::opponent::{
    Allowance, Choice, Contents, Description, Dice, Flaw, Ids, Item, Learner, Origin, Skips,
    Strategy,
};

pub const DESCRIPTION: Description = Description {
    rules: choose::RULES,
    is_slow: true,
    reinforces: true,
    teaches_itself: true,
    plays_by_seed: true,
    hat: "M40 25 25 13m15 12V11m0 14 15-12M25 13a4 4 0 1 1 .1 0M40 11a4 4 0 1 1 .1 0M55 13a4 4 0 1 1 .1 0",
    ..Description::named("network")
};

/// The games of a round are all played with the same weights, and so can be played at once.
const LARGEST_ROUND: u32 = 16;

#[derive(Clone)]
pub struct Network {
    size: Size,
    /// Gives its first weights, and the dice for all its learning.
    seed: u64,
    /// How many it has learned from.
    games: u32,
    judge: Judge,
    /// One for each milestone that it has reached.
    earlier: Vec<Arc<Weights>>,
    fitting: Fitting,
}

impl Strategy for Network {
    /// On 3×3 any search would solve the game, and hide what the weights have yet to learn.
    fn choose(&self, position: &Position) -> Choice {
        if self.size == Size::CLASSIC {
            self.choose_at_a_glance(position)
        } else {
            choose::after_full_search(&self.judge, position)
        }
    }

    fn choose_in_a_hurry(&self, position: &Position) -> Choice {
        if self.size == Size::CLASSIC {
            self.choose_at_a_glance(position)
        } else {
            choose::after_quick_search(&self.judge, position)
        }
    }

    fn choose_at_a_glance(&self, position: &Position) -> Choice {
        choose::by_weights(&self.judge, position)
    }
}

impl Learner for Network {
    fn restore(size: Size, contents: Contents) -> Option<Self> {
        let saved = match &contents.data {
            Some(data) => Saved::read(size, data)?,
            None => Saved::newborn(size, contents.seed),
        };
        Some(saved.into())
    }

    fn save(&self) -> Contents {
        self.saved_at(self.games, self.judge.weights())
    }

    /// Both sides' moves teach it, whichever it made.
    fn learn(&mut self, game: &Game, _: Side, _: Origin) -> bool {
        let mut dice = self.dice();
        let study = Student::new(&self.judge, self.games, dice.roll()).review(game);
        self.take_in(study, &mut dice);
        true
    }

    /// Each game has dice of its own and they are taken in by number, so the threads change nothing.
    fn play_itself(&mut self, most: u32, threads: NonZeroUsize) -> Option<Vec<Game>> {
        let (judge, age, mut dice) = (self.judge.clone(), self.games, self.dice());
        let seeds: Vec<u64> = (0..self.round().min(most)).map(|_| dice.roll()).collect();
        let play = |&seed: &u64| Student::new(&judge, age, seed).play_itself();
        let mut games = Vec::new();
        threads::in_order(&seeds, threads, play, |study| {
            games.push(self.take_in(study, &mut dice));
        });
        Some(games)
    }

    /// Two lots of small changes to the same weights can be added up. Networks that grew up apart
    /// cannot, as their neurons mean different things, so the one with more games is kept.
    fn merge(&mut self, base: &Self, grown: &Self, _: Ids) {
        let are_kin = base.games > 0 && [self.seed, grown.seed] == [base.seed; 2];
        if are_kin && self.games > base.games {
            let mut weights = self.judge.weights().clone();
            weights.add_change(base.judge.weights(), grown.judge.weights());
            self.judge = Judge::new(weights, self.size);
            self.fitting = grown.fitting.clone();
            self.grow_older(grown.games.saturating_sub(base.games));
        } else if grown.games > self.games {
            *self = grown.clone();
        }
    }

    fn merges_with(&self, _: &Self) -> bool {
        false
    }

    fn import(&mut self, file: &mut Contents, _: Allowance, skips: &mut Skips) {
        let Some(data) = file.data.take() else {
            return;
        };
        let mut take = || {
            let saved = Saved::read(self.size, &data).ok_or(Flaw::Malformed)?;
            Flaw::MemoryInUse.unless(self.is_empty())?;
            *self = saved.into();
            Ok(())
        };
        skips.note(Item::Data, 1, take());
    }

    fn earlier_selves(&self) -> Vec<Contents> {
        let kept = (format::MILESTONES.into_iter()).zip(self.earlier.iter().map(Arc::as_ref));
        let first = Weights::random(self.seed);
        let all = [(0, &first)].into_iter().chain(kept);
        all.filter(|&(games, _)| games < self.games)
            .map(|(games, weights)| self.saved_at(games, weights))
            .collect()
    }

    fn count(&self) -> usize {
        self.games as usize
    }

    fn bytes(&self) -> usize {
        self.judge.bytes() + self.earlier.len() * Weights::BYTES + self.fitting.bytes()
    }
}

impl Network {
    pub fn cares(&self) -> Vec<Care> {
        probes::cares(&self.judge)
    }

    /// How much the weights like each cell that they consider, in per cent.
    pub fn heat(&self, position: &Position) -> Vec<(Cell, u8)> {
        probes::heat(&self.judge, position)
    }

    /// Itself as it was before its first game.
    pub fn newborn(&self) -> Self {
        Saved::newborn(self.size, self.seed).into()
    }

    /// Before its first game there is nothing to save: the seed gives the weights.
    fn saved_at(&self, games: u32, weights: &Weights) -> Contents {
        let saved = || Saved {
            size: self.size,
            seed: self.seed,
            games,
            weights: weights.clone(),
            earlier: self.earlier[..format::milestones_within(games)].to_vec(),
        };
        Contents {
            data: (games > 0).then(|| saved().write()),
            ..Contents::empty(self.seed, 1)
        }
    }

    /// How many games to play before the weights must change. Early on, each game teaches much.
    fn round(&self) -> u32 {
        (self.games / 8).clamp(2, LARGEST_ROUND)
    }

    fn take_in(&mut self, study: Study, dice: &mut Dice) -> Game {
        (self.fitting).fit(&mut self.judge, study.examples, self.games, dice);
        self.grow_older(1);
        study.game
    }

    fn grow_older(&mut self, games: u32) {
        self.games = self.games.saturating_add(games).min(format::MOST_GAMES);
        let weights = || Arc::new(self.judge.weights().clone());
        (self.earlier).resize_with(format::milestones_within(self.games), weights);
    }

    fn dice(&self) -> Dice {
        Dice::seeded(Dice::seeded(self.seed).roll() ^ Dice::seeded(self.games.into()).roll())
    }
}

impl From<Saved> for Network {
    fn from(saved: Saved) -> Self {
        Self {
            size: saved.size,
            seed: saved.seed,
            games: saved.games,
            judge: Judge::new(saved.weights, saved.size),
            earlier: saved.earlier,
            fitting: Fitting::default(),
        }
    }
}
