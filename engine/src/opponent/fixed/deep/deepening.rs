//! Alpha-beta that looks one move ahead, then two, and so on until its allowance runs out.
//!
//! The early rounds are not wasted: they leave the best move of each position in a table, and
//! alpha-beta prunes most when it tries the best move first.

use super::board::SearchBoard;
use super::threats::{ChainLimit, ThreatSearch};
use crate::game::Cell;
use crate::opponent::search::{Precision, Score, Transpositions, Window};

/// Above every estimate. A win scores this and 1 more for each free cell, so sooner is better.
const WON: Score = 30_000;
/// Only so many moves of a position are tried, until few cells are left. Seeing further is worth
/// more than seeing wider: in self-play, 6 beat 10.
const BREADTH: usize = 6;
const FEW_CELLS: usize = 16;
/// An estimate is worthless if the side to move can force a win, so the search checks that first.
const AT_THE_HORIZON: ChainLimit = ChainLimit::new(4, 0);
/// 1.5 MB.
const MOST_SLOTS: usize = 1 << 16;

/// The best of `moves`, by the deepest round that could judge it.
pub fn best_move(
    board: &mut SearchBoard,
    threats: &mut ThreatSearch,
    mut moves: Vec<Cell>,
) -> Option<Cell> {
    let free = board.free().len();
    let mut search = Deepening {
        threats,
        seen: Transpositions::new(free, MOST_SLOTS),
    };
    for depth in 1..=u8::try_from(free).unwrap_or(u8::MAX) {
        if moves.len() == 1
            || search
                .bring_best_to_front(board, &mut moves, depth)
                .is_none()
        {
            break;
        }
    }
    moves.first().copied()
}

/// Each search here gives `None` if the allowance ran out before it was done.
struct Deepening<'a> {
    threats: &'a mut ThreatSearch,
    seen: Transpositions<Note>,
}

#[derive(Clone, Copy)]
struct Note {
    depth: u8,
    score: Score,
    precision: Precision,
    best: Cell,
}

impl Deepening<'_> {
    /// The last round's best is tried first, so even half a round can only improve on it.
    fn bring_best_to_front(
        &mut self,
        board: &mut SearchBoard,
        moves: &mut [Cell],
        depth: u8,
    ) -> Option<()> {
        let mut window = Window::UNBOUNDED;
        for place in 0..moves.len() {
            let score = self.try_move(board, moves[place], depth - 1, window)?;
            if score > window.alpha {
                window.alpha = score;
                moves[..=place].rotate_right(1);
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
        if board.is_spent() {
            return None;
        }
        let score = board.trying(cell, |board| self.score(board, depth, window.reversed()))?;
        Some(-score)
    }

    /// For the side to move, which has no line to complete: the move before blocked it.
    fn score(&mut self, board: &mut SearchBoard, depth: u8, window: Window) -> Option<Score> {
        let mut blocks = board.gaps(board.to_move().other(), 1).into_iter();
        match (blocks.next(), blocks.next()) {
            (Some(_), Some(_)) => Some(-win_score(board, 2)),
            // A forced move costs no depth, or idle threats could push a defeat out of sight.
            (Some(block), None) => self.try_move(board, block, depth, window),
            _ if board.free().is_empty() => Some(0),
            _ if depth == 0 => self.score_at_the_horizon(board),
            _ => self.look_further(board, depth, window),
        }
    }

    fn score_at_the_horizon(&mut self, board: &mut SearchBoard) -> Option<Score> {
        if self.threats.win(board, AT_THE_HORIZON).is_some() {
            return Some(win_score(
                board,
                2 * Score::from(AT_THE_HORIZON.threats) + 1,
            ));
        }
        let limit = i32::from(WON / 2);
        let estimate = Score::try_from(board.estimate().clamp(-limit, limit)).ok();
        estimate.filter(|_| !board.is_spent())
    }

    fn look_further(
        &mut self,
        board: &mut SearchBoard,
        depth: u8,
        on_entry: Window,
    ) -> Option<Score> {
        let earlier = self.seen.get(board.key());
        if let Some(note) = earlier
            && note.depth >= depth
            && on_entry.is_settled_by(note.score, note.precision)
        {
            return Some(note.score);
        }
        let moves = ordered_moves(board, earlier.map(|note| note.best));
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
        let note = Note {
            depth,
            score: best_score,
            precision: on_entry.precision(best_score),
            best,
        };
        self.seen.insert(board.key(), note);
        Some(best_score)
    }
}

fn ordered_moves(board: &mut SearchBoard, best_before: Option<Cell>) -> Vec<Cell> {
    let breadth = if board.free().len() <= FEW_CELLS {
        FEW_CELLS
    } else {
        BREADTH
    };
    let mut moves = board.most_promising(board.sensible_moves(), breadth);
    if let Some(place) = moves.iter().position(|&cell| Some(cell) == best_before) {
        moves[..=place].rotate_right(1);
    }
    moves
}

/// The score of a win that comes this many moves from now.
fn win_score(board: &SearchBoard, moves: Score) -> Score {
    let free = Score::try_from(board.free().len()).expect("no board has that many cells");
    WON + free - moves
}
