//! A class's tournament between the lists of cards that its pupils have entered.

use std::cmp::Reverse;

use engine::opponent::{Card, Cards, Opponent};

use super::Logbooks;
use crate::app::Result;
use crate::app::experiments::Trials;
use crate::model::{PlayerId, Visitor};

pub struct Standing {
    pub entrant: Entrant,
    pub cards: Cards,
    /// Out of 100, with two for a win and one for a draw.
    pub points: u64,
    /// From 1. Those with the same points and as many cards share one.
    pub place: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrant {
    /// Without a pupil, it is the whole class's list.
    Class(Option<PlayerId>),
    /// An opponent that plays just as some cards do. With these, even one entry has a match.
    Guest(Opponent),
}

/// The best first. Of two with the same points, the one with fewer cards.
pub async fn standings(
    trials: &Trials,
    visitor: &Visitor,
    logbooks: &Logbooks,
) -> Result<Vec<Standing>> {
    let guests = [
        (
            Opponent::BLOCKER,
            Cards::from_iter([Card::Win, Card::Block]),
        ),
        (Opponent::RANDOM, Cards::NONE),
    ];
    let entries: Vec<_> = (logbooks.iter())
        .filter_map(|(&pupil, logbook)| Some((Entrant::Class(pupil), logbook.entered()?)))
        .chain(guests.map(|(guest, cards)| (Entrant::Guest(guest), cards)))
        .collect();
    let lists = entries.iter().map(|&(_, cards)| cards).collect();
    let tallies = trials.tournament(visitor, lists).await?;
    let points = |cards| 50 * tallies[&cards].points() / tallies[&cards].games().max(1);
    let rank = |cards: Cards| (Reverse(points(cards)), cards.len());
    let mut ranks: Vec<_> = entries.iter().map(|&(_, cards)| rank(cards)).collect();
    ranks.sort();
    let standing = |(entrant, cards)| Standing {
        entrant,
        cards,
        points: points(cards),
        place: 1 + ranks.partition_point(|&other| other < rank(cards)),
    };
    let mut standings: Vec<_> = entries.into_iter().map(standing).collect();
    standings.sort_by_key(|standing| standing.place);
    Ok(standings)
}
