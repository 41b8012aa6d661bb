//! `hunter` reads a machine's memory and finds its likeliest defeat by expectimax. 3×3 only.

use super::game_tree::{NodeValues, TREE, TreeNode};
use crate::game::{Cell, Game, Outcome, Position, Side};
use crate::opponent::Memory;

/// Each move discounts the chance slightly, so that the quicker of two equal wins is preferred.
const DISCOUNT: f64 = 1.0 - 1e-6;
/// Chances this close, as a ratio, differ only by rounding.
const AS_GOOD: f64 = 1.0 - 1e-9;

/// An adversary for one memory, in one seat.
pub struct Hunter {
    target: Memory,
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
        let move_chances = hunter.move_chances(node).into_iter().rev();
        let (cell, _) = move_chances.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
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
    /// `seat` is the side that the hunter plays.
    pub fn new(target: &Memory, seat: Side) -> Self {
        Self {
            target: target.clone(),
            seat,
            chances: NodeValues::new(target.opponent()),
        }
    }

    /// The hunter's best moves: every free cell if it cannot win, and none on a larger board.
    pub fn best_moves(&mut self, position: &Position) -> Vec<Cell> {
        let move_chances = TREE.find(position).map(|node| self.move_chances(node));
        let move_chances = move_chances.unwrap_or_default();
        let chances = move_chances.iter().map(|&(_, chance)| chance);
        let best = chances.fold(0.0, f64::max);
        let moves = move_chances.into_iter();
        moves
            .filter_map(|(cell, chance)| (chance >= best * AS_GOOD).then_some(cell))
            .collect()
    }

    /// The hunter's chance of winning: the maximum over its moves, and the mean over the replies.
    pub(super) fn chance(&mut self, node: &TreeNode) -> f64 {
        if let Some(outcome) = node.position.outcome() {
            return f64::from(outcome == Outcome::Win(self.seat));
        }
        if let Some(chance) = self.chances.get(node) {
            return chance;
        }
        let chance = if node.position.to_move() == self.seat {
            let chances = node.children().map(|(_, child)| self.chance(child));
            DISCOUNT * chances.fold(0.0, f64::max)
        } else {
            self.move_chances(node)
                .iter()
                .map(|(_, chance)| chance)
                .sum()
        };
        self.chances.set(node, chance)
    }

    /// For each move that may be played here, the chance that the hunter wins through that move.
    fn move_chances(&mut self, node: &TreeNode) -> Vec<(Cell, f64)> {
        if node.position.to_move() == self.seat {
            let moves = node.children();
            return moves
                .map(|(cell, child)| (cell, self.chance(child)))
                .collect();
        }
        let choice = self.target.choose(&node.position);
        let total = choice.total_weight() as f64;
        let replies = choice.candidates().iter().filter_map(|reply| {
            let share = reply.weight as f64 / total;
            Some((reply.cell, share * self.chance(node.child(reply.cell)?)))
        });
        replies.collect()
    }
}
