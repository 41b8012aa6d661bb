//! Threat-space search: looking for a sequence of threats that wins by force.
//!
//! A threat leaves few replies, so this search sees much further than one that tries every move.
//! It tries every reply that could matter, so a win that it finds is certain.

use super::board::SearchBoard;
use crate::game::{Cell, CellSet};
use crate::opponent::search::TranspositionTable;

pub struct ThreatSearch {
    /// The positions in which no win was found, and how deep the search went.
    failed: TranspositionTable<DepthLimit>,
}

/// How long a sequence of threats may be.
#[derive(Clone, Copy)]
pub struct DepthLimit {
    /// Threats of any kind.
    pub threats: u8,
    /// How many of them may merely threaten a fork, like an open three in five in a row. These
    /// leave the defender a choice of replies, so they cost far more to search.
    pub fork_threats: u8,
}

/// Short sequences are tried first, so that each move played brings the win nearer.
const LIMITS: [DepthLimit; 8] = [
    DepthLimit::new(1, 0),
    DepthLimit::new(2, 1),
    DepthLimit::new(3, 2),
    DepthLimit::new(12, 0),
    DepthLimit::new(4, 3),
    DepthLimit::new(6, 3),
    DepthLimit::new(8, 4),
    DepthLimit::new(12, 6),
];

/// The transposition table takes at most 1 MB.
const MOST_SLOTS: usize = 1 << 16;

impl ThreatSearch {
    pub fn new(board: &SearchBoard) -> Self {
        Self {
            failed: TranspositionTable::new(board.free().len(), MOST_SLOTS),
        }
    }

    /// The first move of a forced win for the side to move. `None` does not prove there is none.
    pub fn quickest_win(&mut self, board: &mut SearchBoard) -> Option<Cell> {
        LIMITS.into_iter().find_map(|limit| self.win(board, limit))
    }

    /// As [`Self::quickest_win`], but for any sequence within this limit.
    pub fn win(&mut self, board: &mut SearchBoard, limit: DepthLimit) -> Option<Cell> {
        let attacker = board.to_move();
        if let Some(cell) = board.gaps(attacker, 1).into_iter().next() {
            return Some(cell);
        }
        let known = self.failed.get(board.key());
        if limit.threats == 0 || known.is_some_and(|known| known.covers(limit)) {
            return None;
        }
        for cell in board.sorted_moves(attacks(board, limit)) {
            if board.is_exhausted() {
                return None;
            }
            if board.with_move(cell, |board| self.every_reply_loses(board, limit)) {
                return Some(cell);
            }
        }
        if !board.is_exhausted() {
            self.failed.insert(board.key(), limit);
        }
        None
    }

    /// The attacker has just moved, and has left the defender no line to complete.
    fn every_reply_loses(&mut self, board: &mut SearchBoard, mut limit: DepthLimit) -> bool {
        limit.threats -= 1;
        let blocks = board.gaps(board.to_move().other(), 1);
        let replies = match blocks.iter().take(2).count() {
            2.. => return true,
            1 => blocks,
            0 if limit.fork_threats == 0 => return false,
            0 => {
                limit.fork_threats -= 1;
                let Some(answers) = board.answers_to_forks() else {
                    return false;
                };
                answers
            }
        };
        let mut replies = board.sorted_moves(replies).into_iter();
        replies.all(|reply| board.with_move(reply, |board| self.win(board, limit).is_some()))
    }
}

/// The moves that might continue a sequence of threats.
fn attacks(board: &SearchBoard, limit: DepthLimit) -> CellSet {
    let attacker = board.to_move();
    let blocks = board.gaps(attacker.other(), 1);
    match blocks.iter().take(2).count() {
        2.. => CellSet::EMPTY,
        // The attacker must block too. The sequence goes on only if a threat still stands.
        1 => blocks,
        0 if limit.fork_threats == 0 => board.gaps(attacker, 2),
        0 => (board.gaps(attacker, 2) | board.gaps(attacker, 3)) & board.sensible_moves(),
    }
}

impl DepthLimit {
    pub const fn new(threats: u8, fork_threats: u8) -> Self {
        Self {
            threats,
            fork_threats,
        }
    }

    fn covers(self, other: Self) -> bool {
        self.threats >= other.threats && self.fork_threats >= other.fork_threats
    }
}
