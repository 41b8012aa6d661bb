//! The last guard against losing the same game twice, for when lessons are not enough.
//!
//! On 3×3 lessons are always enough. On a larger board the prover can run out of nodes, and the
//! second player may be lost from the start, so the move that loses latest may have lost before.

use std::collections::HashMap;

use crate::game::{CellSet, Position, Size};
use crate::opponent::{Choice, Defeat, Rule, Tone};

/// No lesson explains this move, but the preferred one led into a game that was lost before.
pub const DEVIATE: &Rule = &Rule::new("deviate", 'e', Tone::Plain);

/// For some positions, the moves after which the winner need only repeat games already lost.
#[derive(Clone, Debug, Default)]
pub struct DeadEnds(HashMap<Position, CellSet>);

impl DeadEnds {
    /// Rules out the loser's last move. If no other move was left there, the one before goes too.
    pub fn add(&mut self, defeat: &Defeat) {
        if defeat.game.size() == Size::CLASSIC {
            return;
        }
        let steps: Vec<_> = defeat.game.steps().collect();
        for (position, cell) in steps.into_iter().rev().skip(1).step_by(2) {
            let ruled_out = self.0.entry(position).or_default();
            ruled_out.insert(cell);
            if *ruled_out != position.free() {
                break;
            }
        }
    }

    /// The same choice without its dead ends, or any other cell if it has nothing else.
    pub fn avoid(&self, position: &Position, choice: Choice) -> Choice {
        let Some(&ruled_out) = self.0.get(position) else {
            return choice;
        };
        let candidates = choice.candidates().iter().copied();
        Choice::new(candidates.filter(|candidate| !ruled_out.contains(candidate.cell)))
            .or_else(|| Choice::among(position.free() - ruled_out, DEVIATE))
            .unwrap_or(choice)
    }
}
