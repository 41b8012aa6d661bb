//! The one search behind `lookahead`, `perfect`, the true values and the drawn tree.
//!
//! It is minimax in its "negamax" form. A score is always for the side to move, and what is good
//! for one side is as bad for the other, so one function serves both by changing the sign.

use crate::game::{Cell, CellSet, Position};

/// How good a position is: the higher the better, and 0 is even.
pub type Score = i16;

/// The scores that could still change the choice: those above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Window {
    /// The maximising side can already force at least this score.
    pub alpha: Score,
    /// The minimising side can already hold the score down to this.
    pub beta: Score,
}

/// Without pruning the window never narrows, which leaves plain minimax.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pruning {
    On,
    Off,
}

/// Whether a score is exact or only a bound, which is all that a search finds outside its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Precision {
    Exact,
    AtLeast,
    AtMost,
}

/// Which of several equally good moves the search must find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    First,
    All,
}

/// The evaluation function: decides where the search stops, and scores the positions there.
pub trait Evaluator {
    /// The score for the side to move, or `None` to search deeper. A finished game must have one.
    fn score(&mut self, position: &Position, window: Window) -> Option<Score>;

    /// The moves to try, in order.
    fn moves(&self, position: &Position) -> impl Iterator<Item = Cell> + use<Self> {
        position.free().into_iter()
    }

    /// Receives the result of searching a position, for an evaluator with a transposition table.
    fn remember(&mut self, _position: &Position, _score: Score, _precision: Precision) {}
}

/// Watches the search without changing it. Scores and windows are those of the side to move.
pub trait Observer {
    /// The search has come to a position by this move. The first position has none.
    fn enter(&mut self, _cell: Option<Cell>, _window: Window) {}

    /// The search is done with the position that it entered last and has not yet left.
    fn leave(&mut self, _score: Score, _window: Window) {}
}

/// The observer for a search that is not recorded.
impl Observer for () {}

pub struct AlphaBeta<'a, E, O> {
    evaluator: &'a mut E,
    pruning: Pruning,
    observer: &'a mut O,
}

/// The best moves of a position, and their score.
pub struct Best {
    pub cells: CellSet,
    pub score: Score,
}

impl<'a, E: Evaluator, O: Observer> AlphaBeta<'a, E, O> {
    pub fn new(evaluator: &'a mut E, pruning: Pruning, observer: &'a mut O) -> Self {
        Self {
            evaluator,
            pruning,
            observer,
        }
    }

    /// The best moves in an unfinished position.
    pub fn best(&mut self, position: &Position, ties: Ties) -> Best {
        let mut window = Window::UNBOUNDED;
        let mut best = Best {
            cells: CellSet::EMPTY,
            score: -Window::INFINITY,
        };
        self.observer.enter(None, window);
        for cell in position.free() {
            let score = self.try_move(position, cell, window);
            if score > best.score {
                let cells = cell.into();
                best = Best { cells, score };
            } else if score == best.score && ties == Ties::All {
                best.cells.insert(cell);
            }
            // A score equal to alpha only means "no better". To tell "as good" from "worse",
            // alpha has to stay one below the best.
            self.raise_alpha(&mut window, best.score - Score::from(ties == Ties::All));
        }
        self.observer.leave(best.score, window);
        best
    }

    /// What taking `cell` is worth to the side that takes it.
    pub fn try_move(&mut self, position: &Position, cell: Cell, window: Window) -> Score {
        let position = position.after(cell);
        let mut window = window.reversed();
        self.observer.enter(Some(cell), window);
        let score = match self.evaluator.score(&position, window) {
            Some(score) => score,
            None => self.search_children(&position, &mut window),
        };
        self.observer.leave(score, window);
        -score
    }

    fn search_children(&mut self, position: &Position, window: &mut Window) -> Score {
        let on_entry = *window;
        let mut best = -Window::INFINITY;
        for cell in self.evaluator.moves(position) {
            best = best.max(self.try_move(position, cell, *window));
            self.raise_alpha(window, best);
            if window.alpha >= window.beta {
                // A beta cut-off: the other side already has as good a move elsewhere.
                break;
            }
        }
        self.evaluator
            .remember(position, best, on_entry.precision(best));
        best
    }

    fn raise_alpha(&self, window: &mut Window, score: Score) {
        if self.pruning == Pruning::On {
            window.alpha = window.alpha.max(score);
        }
    }
}

impl Window {
    /// Beyond every score. A page shows it as ∞.
    pub const INFINITY: Score = Score::MAX;
    pub const UNBOUNDED: Self = Self {
        alpha: -Self::INFINITY,
        beta: Self::INFINITY,
    };

    /// The same window, as the other side sees it.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// Whether a score that was found with this window is exact, a lower bound or an upper bound.
    pub fn precision(self, score: Score) -> Precision {
        if score <= self.alpha {
            Precision::AtMost
        } else if score >= self.beta {
            Precision::AtLeast
        } else {
            Precision::Exact
        }
    }

    /// Whether knowing this much about a score makes a search with this window needless.
    pub fn is_settled_by(self, score: Score, precision: Precision) -> bool {
        precision == Precision::Exact || precision == self.precision(score)
    }
}
