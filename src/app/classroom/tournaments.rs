//! A class's tournament between the lists of cards that its pupils have entered.

use std::cmp::Reverse;

use engine::opponent::{Card, Cards, Opponent};

use super::Logbooks;
use crate::app::Result;
use crate::app::experiments::Trials;
use crate::app::runtime::QuotaKey;
use crate::model::PlayerId;

pub struct TournamentRow {
    pub entrant: TournamentEntrant,
    pub cards: Cards,
    /// Out of 100, with two for a win and one for a draw.
    pub points: u64,
    /// Counted from 1. Entrants with equal points and equally many cards share a place.
    pub place: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TournamentEntrant {
    /// A pupil's list or, with `None`, the whole class's.
    Class(Option<PlayerId>),
    /// A built-in opponent that equals some list of cards, so that a single entry has a match.
    Guest(Opponent),
}

/// The best come first. Among those with equal points, fewer cards are better.
pub async fn standings(
    trials: &Trials,
    quota: impl Into<QuotaKey>,
    logbooks: &Logbooks,
) -> Result<Vec<TournamentRow>> {
    let guests = [
        (
            Opponent::BLOCKER,
            Cards::from_iter([Card::Win, Card::Block]),
        ),
        (Opponent::RANDOM, Cards::NONE),
    ];
    let entries: Vec<_> = (logbooks.iter())
        .filter_map(|(&pupil, logbook)| Some((TournamentEntrant::Class(pupil), logbook.entered()?)))
        .chain(guests.map(|(guest, cards)| (TournamentEntrant::Guest(guest), cards)))
        .collect();
    let lists = entries.iter().map(|&(_, cards)| cards).collect();
    let tallies = trials.tournament(quota, lists).await?;
    let points = |cards| 50 * tallies[&cards].points() / tallies[&cards].games().max(1);
    let rank = |cards: Cards| (Reverse(points(cards)), cards.len());
    let mut ranks: Vec<_> = entries.iter().map(|&(_, cards)| rank(cards)).collect();
    ranks.sort();
    let standing = |(entrant, cards)| TournamentRow {
        entrant,
        cards,
        points: points(cards),
        place: 1 + ranks.partition_point(|&other| other < rank(cards)),
    };
    let mut standings: Vec<_> = entries.into_iter().map(standing).collect();
    standings.sort_by_key(|standing| standing.place);
    Ok(standings)
}
