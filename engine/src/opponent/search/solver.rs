//! The true value of every move, on boards of up to 16 cells.

use std::cmp::{Ordering, Reverse};

use super::{AlphaBeta, Evaluator, Precision, Pruning, Score, TranspositionTable, Window};
use crate::game::{Cell, Outcome, Position, Size, Verdict};

/// How a move turns out if both sides play perfectly: the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Value {
    pub verdict: Verdict,
    /// In moves to the end of the game, counting this one.
    pub distance: u16,
}

/// Scores finished games only. A win scores 1, and 1 more for each cell left free.
pub struct ToTheEnd;

/// Finds the same scores as a plain search to the end, in far fewer positions. It uses a
/// transposition table, move ordering, and bounds on how soon each side could win.
pub struct Solver {
    size: Size,
    lines: Vec<Bits>,
    table: TranspositionTable<(Score, Precision)>,
}

/// A set of cells in one machine word, which a board this small fits.
type Bits = u16;

/// The transposition table takes at most 4 MB.
const MOST_SLOTS: usize = 1 << 18;

impl Solver {
    pub const MOST_CELLS: u16 = 16;

    pub fn can_solve(size: Size) -> bool {
        size.cell_count() <= Self::MOST_CELLS
    }

    /// A solver for this position and others of its size. `None` if the board is too large.
    pub fn new(position: &Position) -> Option<Self> {
        let size = position.size();
        Self::can_solve(size).then(|| Self {
            size,
            lines: size.lines().iter().map(|line| bits(line.cells())).collect(),
            table: TranspositionTable::new(position.free().len(), MOST_SLOTS),
        })
    }

    /// The value of each legal move for the side to move, ordered by cell.
    ///
    /// # Panics
    ///
    /// If the position is not of the solver's size.
    pub fn values(&mut self, position: &Position) -> Vec<(Cell, Value)> {
        assert_eq!(position.size(), self.size);
        let mut value_of = |cell| {
            let score = AlphaBeta::new(self, Pruning::On, &mut ()).try_move(
                position,
                cell,
                Window::UNBOUNDED,
            );
            Value::of(score, position)
        };
        let moves = position.successors();
        moves.map(|(cell, _)| (cell, value_of(cell))).collect()
    }

    /// The fewest marks that `own` needs for a line, if any line is still open to it.
    fn marks_needed(&self, own: Bits, theirs: Bits) -> Option<Score> {
        let open = self.lines.iter().filter(|&line| line & theirs == 0);
        open.map(|line| count(line & !own)).min()
    }

    /// The move-ordering score: each unshared line through the cell counts, and fuller ones more.
    fn move_score(&self, cell: Cell, own: Bits, theirs: Bits) -> u32 {
        let through = self.size.lines_through(cell).iter();
        through
            .map(|line| self.lines[line.index()])
            .filter(|line| line & own == 0 || line & theirs == 0)
            .map(|line| 4_u32.pow((line & (own | theirs)).count_ones()))
            .sum()
    }
}

impl Evaluator for ToTheEnd {
    fn score(&mut self, position: &Position, _: Window) -> Option<Score> {
        position.outcome().map(|outcome| match outcome {
            // The winner has just moved, so the side to move is the loser.
            Outcome::Win(_) => -(1 + free_cells(position)),
            Outcome::Draw => 0,
        })
    }
}

impl Evaluator for Solver {
    fn score(&mut self, position: &Position, window: Window) -> Option<Score> {
        if position.is_over() {
            return ToTheEnd.score(position, window);
        }
        let (own, theirs) = marks(position);
        let free = free_cells(position);
        let needed = self.marks_needed(own, theirs);
        if needed == Some(1) {
            return Some(free);
        }
        // Neither side can do better than to fill its fullest line unhindered.
        let win_in = |moves: Score| (1 + free - moves).max(0);
        let at_most = needed.map_or(0, |marks| win_in(2 * marks - 1));
        let they_need = self.marks_needed(theirs, own);
        let at_least = they_need.map_or(0, |marks| -win_in(2 * marks));
        if at_most <= window.alpha || at_most == at_least {
            return Some(at_most);
        }
        if at_least >= window.beta {
            return Some(at_least);
        }
        let (score, precision) = self.table.get(key(position))?;
        window.is_settled_by(score, precision).then_some(score)
    }

    fn moves(&self, position: &Position) -> impl Iterator<Item = Cell> + use<> {
        let (own, theirs) = marks(position);
        let mut moves: Vec<Cell> = position.free().into_iter().collect();
        let mut gaps = self.lines.iter().map(|line| line & !theirs);
        if let Some(threat) = gaps.find(|&gap| count(gap) == 1 && gap & own == 0) {
            // Any other move loses at once, and nothing is worse than that.
            moves.retain(|&cell| bits([cell]) == threat);
        }
        moves.sort_by_cached_key(|&cell| Reverse(self.move_score(cell, own, theirs)));
        moves.into_iter()
    }

    fn remember(&mut self, position: &Position, score: Score, precision: Precision) {
        self.table.insert(key(position), (score, precision));
    }
}

impl Value {
    /// Reads the score that [`ToTheEnd`] gives to a move made in `position`.
    fn of(score: Score, position: &Position) -> Self {
        let verdict = match score.cmp(&0) {
            Ordering::Greater => Verdict::Win,
            Ordering::Equal => Verdict::Draw,
            Ordering::Less => Verdict::Loss,
        };
        let free_at_the_end = score.unsigned_abs().saturating_sub(1);
        let distance = free_cells(position).unsigned_abs() - free_at_the_end;
        Self { verdict, distance }
    }
}

fn free_cells(position: &Position) -> Score {
    let free = usize::from(position.size().cell_count()) - position.played();
    Score::try_from(free).expect("no board has that many cells")
}

/// The marks of the side to move, and those of the other side.
fn marks(position: &Position) -> (Bits, Bits) {
    let side = position.to_move();
    let marks = |side| bits(position.marks(side));
    (marks(side), marks(side.other()))
}

/// The whole position fits in its key, so two positions are never mistaken for each other.
fn key(position: &Position) -> u64 {
    let (own, theirs) = marks(position);
    u64::from(own) << Bits::BITS | u64::from(theirs)
}

fn bits(cells: impl IntoIterator<Item = Cell>) -> Bits {
    cells.into_iter().map(|cell| 1 << cell.index()).sum()
}

fn count(cells: Bits) -> Score {
    Score::try_from(cells.count_ones()).expect("a word has few bits")
}
