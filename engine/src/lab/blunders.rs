//! What each move is really worth, and where a game was thrown away.

use crate::game::{Cell, CellSet, Game, Position, Verdict};
use crate::opponent::search::{Solver, Value};

/// A move that worsened the result that its side could force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Blunder {
    /// The move's index in [`Game::moves`].
    pub turn: usize,
    pub before: Verdict,
    pub after: Verdict,
    /// The moves that would have kept `before`.
    pub would_have_held: CellSet,
}

/// The true value of each free cell for the side to move: none once the game is over.
/// `None` on a board of more than 16 cells.
pub fn values(position: &Position) -> Option<Vec<(Cell, Value)>> {
    Some(Solver::new(position)?.values(position))
}

/// The blunders of both sides, in order. `None` on a board of more than 16 cells.
pub fn blunders(game: &Game) -> Option<Vec<Blunder>> {
    // One solver serves the whole game, so that each search reuses the transposition table.
    let mut solver = Solver::new(&Position::empty(game.size()))?;
    let turns = game.steps().enumerate();
    let found = turns
        .filter_map(|(turn, (position, played))| blunder(turn, played, &solver.values(&position)));
    Some(found.collect())
}

fn blunder(turn: usize, played: Cell, values: &[(Cell, Value)]) -> Option<Blunder> {
    let verdicts = || values.iter().map(|&(cell, value)| (cell, value.verdict));
    let before = verdicts().map(|(_, verdict)| verdict).max()?;
    let (_, after) = verdicts().find(|&(cell, _)| cell == played)?;
    let would_have_held = verdicts()
        .filter_map(|(cell, verdict)| (verdict == before).then_some(cell))
        .collect();
    (after < before).then_some(Blunder {
        turn,
        before,
        after,
        would_have_held,
    })
}
