//! Relevance zones: the defender's moves that could spoil a win. No others need be searched.
//!
//! An extra mark for the defender matters only if it takes a cell that the win uses, or helps to
//! complete a line first. A line that is `n` marks short is a danger only if the defender gets `n`
//! spare moves, so the zone is kept as rings, one for each `n`.

use super::board::ScratchBoard;
use crate::game::CellSet;

/// One ring for each cell of the longest line.
const RINGS: usize = 6;

/// A win survives any extra marks of which none is in the first ring, at most one in the first
/// two, at most two in the first three, and so on.
#[derive(Clone, Debug)]
pub struct RelevanceZone([CellSet; RINGS]);

impl RelevanceZone {
    /// The zone of an immediate win, which only a line of the defender's own could forestall.
    pub fn of_defender_lines(board: &ScratchBoard) -> Self {
        let mut rings = [CellSet::EMPTY; RINGS];
        // With a whole line's worth of spare moves, the defender could begin one anywhere.
        rings[usize::from(board.size().line()) - 1] = board.free();
        for (line, missing) in board.defender_lines() {
            let ring = &mut rings[usize::from(missing.saturating_sub(1))];
            line.cells().for_each(|cell| ring.insert(cell));
        }
        Self(rings)
    }

    /// The cells where one extra mark might spoil the win.
    pub fn critical(&self) -> CellSet {
        self.0[0]
    }

    /// Adds cells that the win uses.
    pub fn reserve(&mut self, cells: CellSet) {
        self.0[0] |= cells;
    }

    /// The zone one turn earlier, when the defender still has a spare move: every ring moves in.
    pub fn before_spare_move(&self) -> Self {
        let mut rings = [CellSet::EMPTY; RINGS];
        rings[..RINGS - 1].copy_from_slice(&self.0[1..]);
        rings[0] |= self.0[0];
        Self(rings)
    }

    /// Adds the zone of another branch of the same win.
    pub fn include(&mut self, other: &Self) {
        for (ring, cells) in self.0.iter_mut().zip(other.0) {
            *ring |= cells;
        }
    }
}
