//! `hunter` reads a machine's memory, and always aims for its likeliest defeat. It plays 3×3 only.

use super::game_tree::{NodeValues, TREE, TreeNode};
use crate::game::{Cell, Game, Outcome, Position, Side};
use crate::opponent::Memory;

/// Each move costs this sliver of the chance, so that of two equally likely wins the quicker leads.
const HASTE: f64 = 1.0 - 1e-6;
/// Chances this close, as a ratio, differ only by rounding.
const AS_GOOD: f64 = 1.0 - 1e-9;

/// An adversary for one memory, in one seat.
pub struct Hunter {
    prey: Memory,
    seat: Side,
    chances: NodeValues<f64>,
}

/// A way in which the machine can still be beaten.
#[derive(Clone, Debug, PartialEq)]
pub struct Weakness {
    /// The visitor's best move, now or after the machine's reply in `line`.
    pub next: Cell,
    /// The game so far, carried on to the machine's defeat with replies that it might really make.
    pub line: Game,
    /// How likely a visitor who keeps following such hints is to win, from 0 to 1.
    pub chance: f64,
}

/// The likeliest way for the visitor to win from this game on: pass a new game for a whole line.
/// `None` if there is no way, if the game is over, or if the board is not 3×3.
pub fn weakness(memory: &Memory, game: &Game, visitor: Side) -> Option<Weakness> {
    let mut hunter = Hunter::new(memory, visitor);
    let mut node = TREE.find(game.position())?;
    let chance = Some(hunter.chance(node)).filter(|&chance| chance > 0.0)?;
    let (mut line, mut next) = (game.clone(), None);
    while !node.position.is_over() {
        let prospects = hunter.prospects(node).into_iter().rev();
        let (cell, _) = prospects.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
        if node.position.to_move() == visitor {
            next = next.or(Some(cell));
        }
        line.play(cell).ok()?;
        node = node.child(cell)?;
    }
    let next = next?;
    Some(Weakness { next, line, chance })
}

impl Hunter {
    /// `seat` is the hunter's own.
    pub fn new(prey: &Memory, seat: Side) -> Self {
        Self {
            prey: prey.clone(),
            seat,
            chances: NodeValues::new(prey.opponent()),
        }
    }

    /// Its best moves on its own turn: every free cell if it cannot win, none on a larger board.
    pub fn best_moves(&mut self, position: &Position) -> Vec<Cell> {
        let prospects = TREE.find(position).map(|node| self.prospects(node));
        let prospects = prospects.unwrap_or_default();
        let chances = prospects.iter().map(|&(_, chance)| chance);
        let best = chances.fold(0.0, f64::max);
        let moves = prospects.into_iter();
        moves
            .filter_map(|(cell, chance)| (chance >= best * AS_GOOD).then_some(cell))
            .collect()
    }

    /// Its chance of winning: the best of its own moves, the average of the prey's.
    pub(super) fn chance(&mut self, node: &TreeNode) -> f64 {
        if let Some(outcome) = node.position.outcome() {
            return f64::from(outcome == Outcome::Win(self.seat));
        }
        if let Some(chance) = self.chances.get(node) {
            return chance;
        }
        let chance = if node.position.to_move() == self.seat {
            let chances = node.children().map(|(_, child)| self.chance(child));
            HASTE * chances.fold(0.0, f64::max)
        } else {
            self.prospects(node).iter().map(|(_, chance)| chance).sum()
        };
        self.chances.set(node, chance)
    }

    /// For each move that may be played here, the chance of a win by way of it.
    fn prospects(&mut self, node: &TreeNode) -> Vec<(Cell, f64)> {
        if node.position.to_move() == self.seat {
            let moves = node.children();
            return moves
                .map(|(cell, child)| (cell, self.chance(child)))
                .collect();
        }
        let choice = self.prey.choose(&node.position);
        let total = choice.total_weight() as f64;
        let replies = choice.candidates().iter().filter_map(|reply| {
            let share = reply.weight as f64 / total;
            Some((reply.cell, share * self.chance(node.child(reply.cell)?)))
        });
        replies.collect()
    }
}
