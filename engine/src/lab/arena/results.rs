//! The table of a round robin.

use std::cmp::Reverse;

use crate::game::{Outcome, Side, Size};
use crate::lab::Tally;
use crate::opponent::Opponent;

/// The results of a round robin, with the settings that would repeat it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Results {
    pub board: Size,
    pub seed: u64,
    pub games_per_pairing: u32,
    /// Whether `deep` was allowed only a twentieth of its usual search.
    pub deep_hurried: bool,
    /// Row by row: each opponent moving first against each of the others.
    pub pairings: Vec<Pairing>,
    /// In the order that the opponents entered.
    pub totals: Vec<OpponentTotal>,
}

/// The games between two opponents in one order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Pairing {
    pub first: Opponent,
    pub second: Opponent,
    /// As `first` sees them.
    #[serde(flatten)]
    pub tally: Tally,
}

/// One opponent's games against all the others, in both seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct OpponentTotal {
    pub opponent: Opponent,
    #[serde(flatten)]
    pub tally: Tally,
}

impl Results {
    /// How `first` did against `second` when it began. `None` if they did not meet.
    pub fn between(&self, first: Opponent, second: Opponent) -> Option<Tally> {
        let mut pairings = self.pairings.iter();
        let pairing = pairings.find(|pairing| pairing.seats() == [first, second])?;
        Some(pairing.tally)
    }

    /// The totals, with the most points first.
    pub fn ranking(&self) -> Vec<OpponentTotal> {
        let mut ranking = self.totals.clone();
        ranking.sort_by_key(|entrant| Reverse(entrant.points()));
        ranking
    }

    pub(super) fn count(&mut self, seats: [Opponent; 2], outcome: Outcome) {
        if let Some(pairing) = self.pairings.iter_mut().find(|it| it.seats() == seats) {
            pairing.tally.record(outcome.for_side(Side::First));
        }
        for (side, opponent) in Side::BOTH.into_iter().zip(seats) {
            if let Some(entrant) = self.totals.iter_mut().find(|it| it.opponent == opponent) {
                entrant.tally.record(outcome.for_side(side));
            }
        }
    }
}

impl Pairing {
    fn seats(&self) -> [Opponent; 2] {
        [self.first, self.second]
    }
}

impl OpponentTotal {
    /// Two for a win and one for a draw.
    pub fn points(&self) -> u64 {
        self.tally.points()
    }
}
