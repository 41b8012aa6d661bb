//! [`Rewards`]: the reward that a reinforcement learner gets for each ending of a game.

use std::{ops::RangeInclusive, str::FromStr};

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::game::Verdict;

/// The beads that each move of a game gains or, below zero, loses. Written like `3,1,-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Display, Serialize, Deserialize)]
#[display("{win},{draw},{defeat}")]
pub struct Rewards {
    win: i8,
    draw: i8,
    defeat: i8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not three rewards")]
pub struct BadRewards(pub String);

impl Rewards {
    /// The rewards that Donald Michie used.
    pub const USUAL: Self = Self {
        win: 3,
        draw: 1,
        defeat: -1,
    };
    pub const NONE: Self = Self {
        win: 0,
        draw: 0,
        defeat: 0,
    };
    pub const RANGE: RangeInclusive<i8> = -9..=9;
    /// The endings, in the order that their rewards are written in.
    pub const ENDINGS: [Verdict; 3] = [Verdict::Win, Verdict::Draw, Verdict::Loss];

    /// `None` if one is out of range.
    pub fn new([win, draw, defeat]: [i8; 3]) -> Option<Self> {
        let are_in_range = [win, draw, defeat]
            .iter()
            .all(|it| Self::RANGE.contains(it));
        are_in_range.then_some(Self { win, draw, defeat })
    }

    pub fn of(self, ending: Verdict) -> i8 {
        match ending {
            Verdict::Win => self.win,
            Verdict::Draw => self.draw,
            Verdict::Loss => self.defeat,
        }
    }

    /// Adds `beads` to the reward for one ending. `None` if that leaves the range.
    pub fn raised(self, ending: Verdict, beads: i8) -> Option<Self> {
        Self::new(Self::ENDINGS.map(|it| self.of(it) + if it == ending { beads } else { 0 }))
    }

    /// `None` for the usual ones, which are not stored.
    pub fn if_unusual(self) -> Option<Self> {
        (self != Self::USUAL).then_some(self)
    }
}

impl Default for Rewards {
    fn default() -> Self {
        Self::USUAL
    }
}

impl FromStr for Rewards {
    type Err = BadRewards;

    fn from_str(text: &str) -> Result<Self, BadRewards> {
        let read = || {
            let numbers = text.split(',').map(|it| it.trim().parse().ok());
            Self::new(numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?)
        };
        read().ok_or_else(|| BadRewards(text.to_owned()))
    }
}
