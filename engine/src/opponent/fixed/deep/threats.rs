//! The search for a chain of threats that wins by force.
//!
//! A threat leaves few replies, so this search sees much further than one that tries every move.
//! It tries every reply that could matter, so a win that it finds is certain.

use super::board::SearchBoard;
use crate::game::{Cell, CellSet};
use crate::opponent::search::Transpositions;

pub struct ThreatSearch {
    /// The positions in which it found no win, and how far it looked.
    fruitless: Transpositions<ChainLimit>,
}

/// How long a chain may be.
#[derive(Clone, Copy)]
pub struct ChainLimit {
    /// Threats of any kind.
    pub threats: u8,
    /// Those among them that only threaten a fork, like an open three in five in a row.
    /// They leave the defender a choice, which makes them far dearer to follow.
    pub slow_threats: u8,
}

/// Short chains come first, so that each move of a win brings its end nearer.
const LIMITS: [ChainLimit; 8] = [
    ChainLimit::new(1, 0),
    ChainLimit::new(2, 1),
    ChainLimit::new(3, 2),
    ChainLimit::new(12, 0),
    ChainLimit::new(4, 3),
    ChainLimit::new(6, 3),
    ChainLimit::new(8, 4),
    ChainLimit::new(12, 6),
];

/// 1 MB.
const MOST_SLOTS: usize = 1 << 16;

impl ThreatSearch {
    pub fn new(board: &SearchBoard) -> Self {
        Self {
            fruitless: Transpositions::new(board.free().len(), MOST_SLOTS),
        }
    }

    /// The first move of a forced win for the side to move. `None` only means that it found none.
    pub fn quickest_win(&mut self, board: &mut SearchBoard) -> Option<Cell> {
        LIMITS.into_iter().find_map(|limit| self.win(board, limit))
    }

    /// As [`Self::quickest_win`], for any chain within this limit.
    pub fn win(&mut self, board: &mut SearchBoard, limit: ChainLimit) -> Option<Cell> {
        let attacker = board.to_move();
        if let Some(cell) = board.gaps(attacker, 1).into_iter().next() {
            return Some(cell);
        }
        let known = self.fruitless.get(board.key());
        if limit.threats == 0 || known.is_some_and(|known| known.covers(limit)) {
            return None;
        }
        for cell in board.in_order(attacks(board, limit)) {
            if board.is_spent() {
                return None;
            }
            if board.trying(cell, |board| self.every_reply_loses(board, limit)) {
                return Some(cell);
            }
        }
        if !board.is_spent() {
            self.fruitless.insert(board.key(), limit);
        }
        None
    }

    /// The attacker has just moved, and has left the defender no line to complete.
    fn every_reply_loses(&mut self, board: &mut SearchBoard, mut limit: ChainLimit) -> bool {
        limit.threats -= 1;
        let blocks = board.gaps(board.to_move().other(), 1);
        let replies = match blocks.iter().take(2).count() {
            2.. => return true,
            1 => blocks,
            0 if limit.slow_threats == 0 => return false,
            0 => {
                limit.slow_threats -= 1;
                let Some(answers) = board.answers_to_forks() else {
                    return false;
                };
                answers
            }
        };
        let mut replies = board.in_order(replies).into_iter();
        replies.all(|reply| board.trying(reply, |board| self.win(board, limit).is_some()))
    }
}

/// The moves that might keep a chain going.
fn attacks(board: &SearchBoard, limit: ChainLimit) -> CellSet {
    let attacker = board.to_move();
    let blocks = board.gaps(attacker.other(), 1);
    match blocks.iter().take(2).count() {
        2.. => CellSet::EMPTY,
        // The attacker must block too. The chain goes on only if a threat is still standing.
        1 => blocks,
        0 if limit.slow_threats == 0 => board.gaps(attacker, 2),
        0 => (board.gaps(attacker, 2) | board.gaps(attacker, 3)) & board.sensible_moves(),
    }
}

impl ChainLimit {
    pub const fn new(threats: u8, slow_threats: u8) -> Self {
        Self {
            threats,
            slow_threats,
        }
    }

    fn covers(self, other: Self) -> bool {
        self.threats >= other.threats && self.slow_threats >= other.slow_threats
    }
}
