//! Sharing out a machine's weaknesses, so that each pupil of a class is hinted a different one.
//!
//! The surest winning games are numbered, leaving out symmetric copies, and the pupils are spread
//! evenly over the numbers. Nothing is stored: each hint is worked out from the moves so far.

use super::Hunter;
use super::game_tree::{NodeValues, TREE, TreeNode};
use crate::game::{Cell, Game, Position, Side};
use crate::opponent::Memory;

/// Chances this close, as a ratio, differ only in how soon the win comes.
const AS_SURE: f64 = 0.999;

/// A hint leads this many moves towards a weakness, and the pupil finds the rest.
const MOVES_HINTED: usize = 2;
/// Once a class has played this many games for each pupil, hints lead all the way.
const GAMES_UNTIL_WHOLE_HINTS: u64 = 32;

/// Which of a class's pupils a hint is for.
#[derive(Clone, Copy, Debug)]
pub struct PupilSlot {
    /// The pupil's index in the class, from 0.
    pub place: u64,
    pub pupils: u64,
}

impl PupilSlot {
    /// Whether the next move is hinted, or is left to the pupil.
    pub fn is_hinted(self, game: &Game, games_of_the_class: u64) -> bool {
        game.moves().len() / 2 < MOVES_HINTED
            || games_of_the_class >= self.pupils * GAMES_UNTIL_WHOLE_HINTS
    }
}

struct WinningGames<'a> {
    memory: &'a Memory,
    seat: Side,
    hunter: Hunter,
    counts: NodeValues<u64>,
}

/// This pupil's next move. `None` if there is no way to win, or the board is not 3×3.
pub fn shared_weakness(memory: &Memory, game: &Game, seat: Side, share: PupilSlot) -> Option<Cell> {
    let mut games = WinningGames {
        memory,
        seat,
        hunter: Hunter::new(memory, seat),
        counts: NodeValues::new(memory.opponent()),
    };
    let mut node = TREE.find(&Position::empty(game.size()))?;
    let total = games.count(node);
    let mut index = share.place * total.max(share.pupils) / share.pupils.max(1);
    for &cell in game.moves() {
        index = games.branch_at(node, index).map_or(index, |(_, rest)| rest);
        node = node.child(cell)?;
    }
    let (branch, _) = games.branch_at(node, index)?;
    let equivalents = node
        .children()
        .filter(|(_, child)| games.key(child) == games.key(branch));
    let equivalents: Vec<_> = equivalents.map(|(cell, _)| cell).collect();
    equivalents
        .get(usize::try_from(share.place).ok()? % equivalents.len())
        .copied()
}

impl WinningGames<'_> {
    /// The child that leads to the winning game with this index, and its index under that child.
    fn branch_at(&mut self, node: &TreeNode, index: u64) -> Option<(&'static TreeNode, u64)> {
        let mut index = index.checked_rem(self.count(node))?;
        for branch in self.branches(node) {
            match index.checked_sub(self.count(branch)) {
                Some(rest) => index = rest,
                None => return Some((branch, index)),
            }
        }
        None
    }

    fn count(&mut self, node: &TreeNode) -> u64 {
        if node.position.is_over() {
            return u64::from(self.hunter.chance(node) > 0.0);
        }
        if let Some(count) = self.counts.get(node) {
            return count;
        }
        let count = self.branches(node).iter().map(|it| self.count(it)).sum();
        self.counts.set(node, count)
    }

    /// The children that lead on to a win, in an order that no rotation or reflection changes.
    fn branches(&mut self, node: &TreeNode) -> Vec<&'static TreeNode> {
        let position = &node.position;
        let wins = position.winning_cells(self.seat);
        let (cells, least) = if position.is_over() {
            return Vec::new();
        } else if position.to_move() != self.seat {
            (self.memory.choose(position).cells(), 0.0)
        } else if wins.is_empty() {
            (position.free(), self.hunter.chance(node) * AS_SURE)
        } else {
            (wins, 0.0)
        };
        let mut branches: Vec<_> = cells.iter().filter_map(|cell| node.child(cell)).collect();
        branches.retain(|branch| self.hunter.chance(branch) > least);
        branches.sort_by_cached_key(|branch| self.key(branch).diagram());
        branches.dedup_by_key(|branch| self.key(branch));
        branches
    }

    /// A key that is equal for positions that the machine cannot tell apart.
    fn key(&self, node: &TreeNode) -> Position {
        if self.memory.opponent().description().ignores_orientation {
            node.position.canonical().0
        } else {
            node.position
        }
    }
}
