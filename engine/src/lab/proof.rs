//! Counting the games that an opponent can still lose. A count of zero proves it unbeatable.

use std::collections::{HashSet, VecDeque};

use super::game_tree::{NodeValues, TREE, TreeNode};
use crate::game::{CellSet, Game, Outcome, Side, Size};
use crate::opponent::Memory;

/// How many different games end in the opponent's defeat, over all of the visitor's moves and all
/// of the opponent's candidates. `None` unless the board is 3×3: no other can be walked in full.
pub fn ways_to_win(memory: &Memory, visitor: Side) -> Option<u64> {
    (memory.size() == Size::CLASSIC).then(|| {
        let mut count = WayCounter {
            memory,
            visitor,
            ways: NodeValues::new(memory.opponent()),
        };
        count.ways_from(TREE.root())
    })
}

/// [`ways_to_win`] for both seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(serde::Serialize, serde::Deserialize)]
pub struct WaysToWin {
    pub you_first: u64,
    pub machine_first: u64,
}

impl WaysToWin {
    pub fn of(memory: &Memory) -> Option<Self> {
        Some(Self {
            you_first: ways_to_win(memory, Side::First)?,
            machine_first: ways_to_win(memory, Side::Second)?,
        })
    }

    pub fn total(self) -> u64 {
        self.you_first + self.machine_first
    }
}

/// A shortest game that the machine can lose in either seat, if any. `None` beyond 3×3.
pub fn shortest_defeat(memory: &Memory) -> Option<Game> {
    let start = |visitor| (visitor, TREE.root(), Game::new(Size::CLASSIC));
    let mut games = VecDeque::from(Side::BOTH.map(start));
    let mut seen = HashSet::new();
    while let Some((visitor, node, game)) =
        games.pop_front().filter(|_| memory.size() == Size::CLASSIC)
    {
        if node.position.outcome() == Some(Outcome::Win(visitor)) {
            return Some(game);
        } else if node.position.is_over() {
            continue;
        }
        let moves = possible_moves(memory, visitor, node);
        for (cell, child) in node.children().filter(|&(cell, _)| moves.contains(cell)) {
            if seen.insert((visitor, child.position)) {
                let mut longer = game.clone();
                longer.play(cell).ok()?;
                games.push_back((visitor, child, longer));
            }
        }
    }
    None
}

fn possible_moves(memory: &Memory, visitor: Side, node: &TreeNode) -> CellSet {
    if node.position.to_move() == visitor {
        node.position.free()
    } else {
        memory.choose(&node.position).cells()
    }
}

struct WayCounter<'a> {
    memory: &'a Memory,
    visitor: Side,
    ways: NodeValues<u64>,
}

impl WayCounter<'_> {
    fn ways_from(&mut self, node: &TreeNode) -> u64 {
        if let Some(outcome) = node.position.outcome() {
            return u64::from(outcome == Outcome::Win(self.visitor));
        }
        if let Some(ways) = self.ways.get(node) {
            return ways;
        }
        let moves = possible_moves(self.memory, self.visitor, node);
        let played = node.children().filter(|&(cell, _)| moves.contains(cell));
        let ways = played.map(|(_, child)| self.ways_from(child)).sum();
        self.ways.set(node, ways)
    }
}
