//! The board that `deep` searches on, with make and unmake of moves and a count of nodes.

use std::{cmp::Reverse, ops::BitOr};

use super::open_lines::OpenLines;
use crate::game::{Cell, CellSet, Position, Side};
use crate::opponent::Rng;

/// A position under search. It never holds a full line, as searches stop one move before that.
pub struct SearchBoard {
    free: CellSet,
    to_move: Side,
    lines: OpenLines,
    /// A random number for each cell and side. Those of the marks on the board, combined by
    /// exclusive or, make the position's key (Zobrist hashing).
    zobrist: Vec<[u64; 2]>,
    key: u64,
    positions_left: u32,
}

impl SearchBoard {
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        let mut rng = Rng::seeded(0);
        let zobrist = (0..size.cell_count()).map(|_| [rng.next_u64(), rng.next_u64()]);
        let mut board = Self {
            free: position.free(),
            to_move: position.to_move(),
            lines: OpenLines::new(size),
            zobrist: zobrist.collect(),
            key: 0,
            positions_left: 0,
        };
        for side in Side::BOTH {
            for cell in position.marks(side) {
                board.lines.add(side, cell);
                board.key ^= board.zobrist[cell.index()][side.index()];
            }
        }
        board
    }

    pub fn free(&self) -> CellSet {
        self.free
    }

    pub fn to_move(&self) -> Side {
        self.to_move
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    /// Sets how many more positions may be visited.
    pub fn set_budget(&mut self, positions: u32) {
        self.positions_left = positions;
    }

    /// Whether the node budget is used up, so that a search must stop.
    pub fn is_exhausted(&self) -> bool {
        self.positions_left == 0
    }

    /// Makes a move on a free cell, calls `search`, and unmakes the move.
    pub fn with_move<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        let (side, key) = (self.to_move, self.key);
        self.positions_left = self.positions_left.saturating_sub(1);
        self.free.remove(cell);
        self.lines.add(side, cell);
        self.key ^= self.zobrist[cell.index()][side.index()];
        self.to_move = side.other();

        let result = search(self);

        (self.to_move, self.key) = (side, key);
        self.lines.remove(side, cell);
        self.free.insert(cell);
        result
    }

    /// The free cells of the lines that `side` has begun and could fill with `lacking` more marks.
    /// With 1 these cells win, with 2 they threaten to, and with 3 they may threaten a fork.
    pub fn gaps(&self, side: Side, lacking: usize) -> CellSet {
        let lines = self.lines.lacking(side, lacking);
        lines.fold(CellSet::EMPTY, BitOr::bitor) & self.free
    }

    /// If the side that has just moved could fork next, the only replies that do not lose to it:
    /// those that spoil every such fork, and threats that must be answered first.
    pub fn answers_to_forks(&self) -> Option<CellSet> {
        let attacker = self.to_move.other();
        let lines: Vec<_> = self.lines.lacking(attacker, 2).collect();
        let cells_of_fork = |cell: Cell| {
            let through = lines.iter().copied().filter(|line| line.contains(cell));
            let cells = through.fold(CellSet::EMPTY, BitOr::bitor) & self.free;
            // The forking cell itself, and at least two gaps.
            (cells.len() >= 3).then_some(cells)
        };
        let forks = self.gaps(attacker, 2).into_iter().filter_map(cells_of_fork);
        let spoilers = forks.reduce(|spoilers, fork| spoilers & fork)?;
        Some(spoilers | self.gaps(self.to_move, 2))
    }

    /// The moves that do not lose to a fork, or every move if they all do.
    pub fn sensible_moves(&self) -> CellSet {
        let answers = self.answers_to_forks();
        answers
            .filter(|cells| !cells.is_empty())
            .unwrap_or(self.free)
    }

    /// Move ordering for a few cells: best first, by the lines that they extend or block.
    pub fn sorted_moves(&self, cells: CellSet) -> Vec<Cell> {
        let mut cells: Vec<_> = cells.into_iter().collect();
        cells.sort_by_cached_key(|&cell| Reverse(self.lines.move_score(self.to_move, cell)));
        cells
    }

    /// The best `most` of any number of cells, in the order of [`Self::sorted_moves`].
    pub fn top_moves(&mut self, cells: CellSet, most: usize) -> Vec<Cell> {
        let (scores, side) = (self.lines.move_scores(), self.to_move.index());
        // A rank has the move's score in its high bits and the cell in its low 16, to break ties.
        let mut best = vec![0; most];
        for cell in cells {
            let mut rank = u64::from(scores[cell.index()][side]) << 16 | u64::from(!cell.number());
            if rank > best[most - 1] {
                for kept in &mut best {
                    (*kept, rank) = (rank.max(*kept), rank.min(*kept));
                }
            }
        }
        let cell = |rank: u64| Cell::new(!((rank & 0xFFFF) as u16));
        best.into_iter().filter_map(cell).collect()
    }

    /// The static evaluation, for the side to move.
    pub fn evaluate(&self) -> i32 {
        self.lines.lead_of(self.to_move)
    }
}
