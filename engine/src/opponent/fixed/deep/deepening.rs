//! Iterative deepening: alpha-beta to depth 1, then 2, and so on until the node budget runs out.
//!
//! Each iteration leaves the best move of each position in the transposition table. That speeds up
//! the next, as alpha-beta prunes most when it tries the best move first.

use super::board::SearchBoard;
use super::threats::{DepthLimit, ThreatSearch};
use crate::game::Cell;
use crate::opponent::search::{Precision, Score, TranspositionTable, Window};

/// Above every static evaluation. A win adds 1 for each free cell, so that sooner is better.
const WON: Score = 30_000;
/// Only this many moves of a position are searched, until few cells are left. Depth is worth more
/// than breadth: in self-play, 6 beat 10.
const BREADTH: usize = 6;
const FEW_CELLS: usize = 16;
/// The quiescence search: a static evaluation is wrong if the side to move can force a win.
const QUIESCENCE: DepthLimit = DepthLimit::new(4, 0);
/// The transposition table takes at most 1.5 MB.
const MOST_SLOTS: usize = 1 << 16;

/// The best of `moves`, according to the deepest iteration that reached it.
pub fn best_move(
    board: &mut SearchBoard,
    threats: &mut ThreatSearch,
    mut moves: Vec<Cell>,
) -> Option<Cell> {
    let free = board.free().len();
    let mut search = IterativeDeepening {
        threats,
        table: TranspositionTable::new(free, MOST_SLOTS),
    };
    for depth in 1..=u8::try_from(free).unwrap_or(u8::MAX) {
        if moves.len() == 1 || search.search_root(board, &mut moves, depth).is_none() {
            break;
        }
    }
    moves.first().copied()
}

/// Each method returns `None` if the node budget ran out before it had finished.
struct IterativeDeepening<'a> {
    threats: &'a mut ThreatSearch,
    table: TranspositionTable<TableEntry>,
}

#[derive(Clone, Copy)]
struct TableEntry {
    depth: u8,
    score: Score,
    precision: Precision,
    best: Cell,
}

impl IterativeDeepening<'_> {
    /// The previous best move is searched first, so even an unfinished iteration can be used.
    fn search_root(
        &mut self,
        board: &mut SearchBoard,
        moves: &mut [Cell],
        depth: u8,
    ) -> Option<()> {
        let mut window = Window::UNBOUNDED;
        for index in 0..moves.len() {
            let score = self.try_move(board, moves[index], depth - 1, window)?;
            if score > window.alpha {
                window.alpha = score;
                moves[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    fn try_move(
        &mut self,
        board: &mut SearchBoard,
        cell: Cell,
        depth: u8,
        window: Window,
    ) -> Option<Score> {
        if board.is_exhausted() {
            return None;
        }
        let score = board.with_move(cell, |board| self.score(board, depth, window.reversed()))?;
        Some(-score)
    }

    /// The score for the side to move, which cannot win at once: the previous move blocked that.
    fn score(&mut self, board: &mut SearchBoard, depth: u8, window: Window) -> Option<Score> {
        let mut blocks = board.gaps(board.to_move().other(), 1).into_iter();
        match (blocks.next(), blocks.next()) {
            (Some(_), Some(_)) => Some(-win_score(board, 2)),
            // A forced move costs no depth, or threats could push a loss over the horizon.
            (Some(block), None) => self.try_move(board, block, depth, window),
            _ if board.free().is_empty() => Some(0),
            _ if depth == 0 => self.quiescence(board),
            _ => self.search_children(board, depth, window),
        }
    }

    fn quiescence(&mut self, board: &mut SearchBoard) -> Option<Score> {
        if self.threats.win(board, QUIESCENCE).is_some() {
            let moves = 2 * Score::from(QUIESCENCE.threats) + 1;
            return Some(win_score(board, moves));
        }
        let limit = i32::from(WON / 2);
        let estimate = Score::try_from(board.evaluate().clamp(-limit, limit)).ok();
        estimate.filter(|_| !board.is_exhausted())
    }

    fn search_children(
        &mut self,
        board: &mut SearchBoard,
        depth: u8,
        on_entry: Window,
    ) -> Option<Score> {
        let earlier = self.table.get(board.key());
        if let Some(entry) = earlier
            && entry.depth >= depth
            && on_entry.is_settled_by(entry.score, entry.precision)
        {
            return Some(entry.score);
        }
        let moves = ordered_moves(board, earlier.map(|entry| entry.best));
        let (mut best, mut best_score) = (*moves.first()?, -Window::INFINITY);
        let mut window = on_entry;
        for cell in moves {
            let score = self.try_move(board, cell, depth - 1, window)?;
            if score > best_score {
                (best, best_score) = (cell, score);
            }
            window.alpha = window.alpha.max(score);
            if window.alpha >= window.beta {
                break;
            }
        }
        let entry = TableEntry {
            depth,
            score: best_score,
            precision: on_entry.precision(best_score),
            best,
        };
        self.table.insert(board.key(), entry);
        Some(best_score)
    }
}

fn ordered_moves(board: &mut SearchBoard, best_before: Option<Cell>) -> Vec<Cell> {
    let breadth = if board.free().len() <= FEW_CELLS {
        FEW_CELLS
    } else {
        BREADTH
    };
    let mut moves = board.top_moves(board.sensible_moves(), breadth);
    if let Some(index) = moves.iter().position(|&cell| Some(cell) == best_before) {
        moves[..=index].rotate_right(1);
    }
    moves
}

/// The score of a win that comes this many moves from now.
fn win_score(board: &SearchBoard, moves: Score) -> Score {
    let free = Score::try_from(board.free().len()).expect("no board has that many cells");
    WON + free - moves
}
