//! Wins, draws and losses.

use std::cmp::Reverse;
use std::ops::Add;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::LenientInt;
use crate::game::Verdict;

/// Games counted by how they ended for one side.
#[serde_as]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    #[serde_as(deserialize_as = "LenientInt")]
    pub wins: u64,
    #[serde_as(deserialize_as = "LenientInt")]
    pub draws: u64,
    #[serde_as(deserialize_as = "LenientInt")]
    pub losses: u64,
}

impl Tally {
    pub fn of(verdict: Verdict) -> Self {
        let count = |wanted| u64::from(verdict == wanted);
        Self {
            wins: count(Verdict::Win),
            draws: count(Verdict::Draw),
            losses: count(Verdict::Loss),
        }
    }

    pub fn record(&mut self, verdict: Verdict) {
        *self = *self + Self::of(verdict);
    }

    /// Two for a win and one for a draw.
    pub fn points(self) -> u64 {
        self.wins.saturating_mul(2).saturating_add(self.draws)
    }

    pub fn count(self, verdict: Verdict) -> u64 {
        match verdict {
            Verdict::Win => self.wins,
            Verdict::Draw => self.draws,
            Verdict::Loss => self.losses,
        }
    }

    /// The three add up to 100, by the largest remainder method. All are 0 if there are no games.
    pub fn percent(self, verdict: Verdict) -> u64 {
        let games = self.games().max(1);
        let hundredfold = |verdict| self.count(verdict).saturating_mul(100);
        let mut verdicts = [Verdict::Win, Verdict::Draw, Verdict::Loss];
        let spare = verdicts
            .map(|it| hundredfold(it) % games)
            .iter()
            .sum::<u64>()
            / games;
        verdicts.sort_by_key(|&it| Reverse(hundredfold(it) % games));
        let rounded_up = (0..spare).zip(verdicts).any(|(_, it)| it == verdict);
        hundredfold(verdict) / games + u64::from(rounded_up)
    }

    /// The games not lost, out of 100. Rounded down, so that 100 means none was lost.
    pub fn score(self) -> u64 {
        (self.games() - self.losses).saturating_mul(100) / self.games().max(1)
    }

    pub fn games(self) -> u64 {
        self.wins
            .saturating_add(self.draws)
            .saturating_add(self.losses)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins.saturating_add(other.wins),
            draws: self.draws.saturating_add(other.draws),
            losses: self.losses.saturating_add(other.losses),
        }
    }
}

impl FromIterator<Verdict> for Tally {
    fn from_iter<I: IntoIterator<Item = Verdict>>(verdicts: I) -> Self {
        verdicts
            .into_iter()
            .map(Self::of)
            .fold(Self::default(), Add::add)
    }
}
