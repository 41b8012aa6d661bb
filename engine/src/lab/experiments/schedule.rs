//! [`Schedule`]: who trains a machine, and for how long.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::opponent::Opponent;

/// The games with each trainer, within the budget. Written like `first-free:50,random:150`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Schedule([u32; TRAINER_COUNT]);

/// Not `TRAINERS.len()`, which an optimised build of Rust 1.95 takes for a cycle.
const TRAINER_COUNT: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSchedule {
    #[error("\"{0}\" is not a trainer with a number of games")]
    Unreadable(String),
    #[error("those are more games than the budget has")]
    OverBudget,
    #[error("no trainer has any games")]
    Empty,
}

impl Schedule {
    /// Two deterministic opponents, and two that play with some randomness.
    pub const TRAINERS: [Opponent; TRAINER_COUNT] = [
        Opponent::FIRST_FREE,
        Opponent::HUMAN_LIKE,
        Opponent::RANDOM,
        Opponent::BLOCKER,
    ];
    pub const BUDGET: u32 = 200;

    /// Each trainer with their games, which may be none.
    pub fn shares(self) -> impl Iterator<Item = (Opponent, u32)> + Clone {
        Self::TRAINERS.into_iter().zip(self.0)
    }

    pub fn games(self) -> u32 {
        self.0.into_iter().fold(0, u32::saturating_add)
    }

    /// `None` unless one trainer has all its games.
    pub fn only_trainer(self) -> Option<Opponent> {
        let has_all = |&(_, games): &(_, u32)| games > 0 && games == self.games();
        self.shares().find(has_all).map(|(trainer, _)| trainer)
    }

    /// Sets one trainer's games. `None` if `trainer` is not a trainer, or the budget is exceeded.
    pub fn with(mut self, trainer: Opponent, games: u32) -> Option<Self> {
        self.0[Self::TRAINERS.iter().position(|&it| it == trainer)?] = games;
        (self.games() <= Self::BUDGET).then_some(self)
    }
}

impl FromStr for Schedule {
    type Err = BadSchedule;

    fn from_str(text: &str) -> Result<Self, BadSchedule> {
        let share = |part: &str| {
            let (name, games) = part.split_once(':')?;
            let mut trainers = Self::TRAINERS.into_iter();
            let trainer = trainers.find(|it| it.name().eq_ignore_ascii_case(name.trim()))?;
            Some((trainer, games.trim().parse().ok()?))
        };
        let mut parts = text.split_terminator(',');
        parts.try_fold(Self::default(), |schedule, part| {
            let (trainer, games) = share(part).ok_or(BadSchedule::Unreadable(part.to_owned()))?;
            schedule.with(trainer, games).ok_or(BadSchedule::OverBudget)
        })
    }
}

impl fmt::Display for Schedule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shares = self.shares().filter(|&(_, games)| games > 0);
        let parts = shares.map(|(trainer, games)| format!("{trainer}:{games}"));
        f.write_str(&Vec::from_iter(parts).join(","))
    }
}
