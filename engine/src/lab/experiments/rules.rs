//! Grading a list of rule cards, and finding the shortest list that is unbeatable.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::card_table;
use crate::game::{Game, Outcome, Side, Size};
use crate::lab::game_tree::{TREE, TreeNode};
use crate::lab::{WaysToWin, shortest_defeat};
use crate::opponent::{Cards, Memory, Opponent};

#[derive(Clone, Debug)]
pub struct CardMarks {
    pub cards: Cards,
    pub ways: WaysToWin,
    /// A shortest game that these cards can lose.
    pub beaten_by: Option<Game>,
    /// The hardest goal that these cards reach.
    pub goal: Option<CardGoal>,
}

/// Each goal includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CardGoal {
    /// Unbeatable when the cards begin, which is the easier seat.
    OneSeat,
    BothSeats,
    FewestCards,
}

impl CardMarks {
    pub fn of(cards: Cards) -> Self {
        let memory = Memory::empty(Opponent::playing(cards), Size::CLASSIC, 0);
        let ways = WaysToWin::of(&memory).expect("it is a memory for 3×3");
        let fewest = fewest_cards().len();
        Self {
            cards,
            ways,
            beaten_by: shortest_defeat(&memory),
            goal: match (ways.you_first, ways.machine_first) {
                (0, 0) if cards.len() == fewest => Some(CardGoal::FewestCards),
                (0, 0) => Some(CardGoal::BothSeats),
                (_, 0) => Some(CardGoal::OneSeat),
                _ => None,
            },
        }
    }
}

impl CardGoal {
    pub const ALL: [Self; 3] = [Self::OneSeat, Self::BothSeats, Self::FewestCards];
}

/// A shortest list that is unbeatable in both seats, found by breadth-first search.
pub fn fewest_cards() -> Cards {
    static FOUND: LazyLock<Cards> = LazyLock::new(|| {
        let longer = |lists: &Vec<Cards>| {
            let longer = |&list: &Cards| list.spare().map(move |card| list.with(card));
            Some(Vec::from_iter(lists.iter().flat_map(longer))).filter(|it| !it.is_empty())
        };
        let mut lists = std::iter::successors(Some(vec![Cards::NONE]), longer).flatten();
        let holds = |&cards: &Cards| Side::BOTH.map(|seat| can_lose(cards, seat, TREE.root()));
        (lists.find(|cards| holds(cards) == [false; 2]))
            .expect("some order of the cards is perfect")
    });
    *FOUND
}

/// Quicker than counting the ways to win, as it stops at the first defeat that it finds.
fn can_lose(cards: Cards, seat: Side, node: &TreeNode) -> bool {
    let is_lost = |child| can_lose(cards, seat, child);
    match node.position.outcome() {
        Some(outcome) => outcome == Outcome::Win(seat.other()),
        None if node.position.to_move() == seat => card_table::moves(cards, node).any(is_lost),
        None => node.children().map(|(_, child)| child).any(is_lost),
    }
}
