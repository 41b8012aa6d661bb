//! `lookahead` looks at its move and the reply, and then counts the lines left open.

use crate::game::{Cell, CellSet, Line, Outcome, Position, Side};
use crate::opponent::search::{AlphaBeta, Evaluator, Observer, Pruning, Score, Ties, Window};
use crate::opponent::{Choice, Description, Rule, Strategy, Tone, lines};

pub const DESCRIPTION: Description = Description {
    most_cells: 9,
    rules: &[OPEN_LINES],
    recorded_search: Some(choose),
    hat: "M44 25V6h22v11H55v8zM66 3v17",
    ..Description::named("lookahead")
};

/// Leaves the most lines open after the best reply.
pub const OPEN_LINES: &Rule =
    &Rule::new("open-lines", 'O', Tone::Plain).marking(cells_of_open_lines);

pub struct Lookahead;

impl Strategy for Lookahead {
    fn choose(&self, position: &Position) -> Choice {
        choose(position, Pruning::On, &mut ())
    }
}

const MOVES_AHEAD: usize = 2;
const LOST: Score = -1000;

fn choose(position: &Position, pruning: Pruning, observer: &mut impl Observer) -> Choice {
    let side = position.to_move();
    let highest_winning_cell = |side| position.winning_cells(side).into_iter().last();
    Choice::among(highest_winning_cell(side), Rule::WIN)
        .or_else(|| Choice::among(highest_winning_cell(side.other()), Rule::BLOCK))
        .or_else(|| {
            let mut evaluator = LineCounter {
                horizon: position.played() + MOVES_AHEAD,
            };
            let best =
                AlphaBeta::new(&mut evaluator, pruning, observer).best(position, Ties::First);
            Choice::among(best.cells, OPEN_LINES)
        })
        .expect("an unfinished game has a free cell")
}

struct LineCounter {
    /// The search stops once this many marks are on the board.
    horizon: usize,
}

impl Evaluator for LineCounter {
    fn score(&mut self, position: &Position, _: Window) -> Option<Score> {
        let side = position.to_move();
        match position.outcome() {
            Some(Outcome::Win(_)) => Some(LOST),
            Some(Outcome::Draw) => Some(0),
            None if position.played() < self.horizon => None,
            None => Some(open_lines(position, side) - open_lines(position, side.other())),
        }
    }
}

fn open_lines(position: &Position, side: Side) -> Score {
    let lines = position.size().lines().iter();
    lines
        .map(|&line| Score::from(lines::is_open(position, side, line)))
        .sum()
}

fn cells_of_open_lines(position: &Position, cell: Cell) -> CellSet {
    lines::open_lines_through(position, position.to_move(), cell)
        .flat_map(Line::cells)
        .collect()
}
