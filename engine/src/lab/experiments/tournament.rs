//! A round robin between lists of rule cards.

use std::collections::BTreeMap;

use super::card_table;
use crate::game::{Outcome, Side};
use crate::lab::Tally;
use crate::lab::game_tree::TREE;
use crate::opponent::{Cards, Rng};

/// The whole tournament has about this many games, within the limits for each ordered pair.
const GAMES: usize = 100_000;
const GAMES_FOR_A_PAIR: std::ops::RangeInclusive<usize> = 2..=50;

/// Every entry plays every other in both seats. Equal lists share one set of games, so that they
/// always get equal scores, and the order of the entries changes nothing.
pub fn tournament(entries: &[Cards]) -> BTreeMap<Cards, Tally> {
    let mut copies = BTreeMap::<Cards, u64>::new();
    for &cards in entries {
        *copies.entry(cards).or_default() += 1;
    }
    let games = GAMES / copies.len().pow(2).max(1);
    let games = games.clamp(*GAMES_FOR_A_PAIR.start(), *GAMES_FOR_A_PAIR.end());
    let (mut rng, mut tallies) = (Rng::seeded(1), BTreeMap::<Cards, Tally>::new());
    for &first in copies.keys() {
        for &second in copies.keys() {
            for _ in 0..games {
                let outcome = play([first, second], &mut rng);
                for (seat, own, rival) in
                    [(Side::First, first, second), (Side::Second, second, first)]
                {
                    // The game counts once for each pupil who entered the rival's list.
                    let rivals = copies[&rival] - u64::from(own == rival);
                    let tally = tallies.entry(own).or_default();
                    (0..rivals).for_each(|_| tally.record(outcome.for_side(seat)));
                }
            }
        }
    }
    tallies
}

fn play(players: [Cards; 2], rng: &mut Rng) -> Outcome {
    let mut node = TREE.root();
    loop {
        if let Some(outcome) = node.position.outcome() {
            return outcome;
        }
        let cards = players[node.position.to_move().index()];
        let moves: Vec<_> = card_table::moves(cards, node).collect();
        node = rng.pick(&moves).expect("an unfinished game has a move");
    }
}
