//! A round robin small enough to play while someone waits for a page.
//!
//! The work is estimated beforehand rather than timed, so that a seed always gives the same table.

use super::{Arena, Results};
use crate::game::Size;
use crate::opponent::Opponent;
use crate::opponent::search::Solver;

/// Work is counted in units of about a microsecond of one core, in a release build.
const WORK_BUDGET: u64 = 2_500_000;
const MOST_GAMES: u32 = 100;

impl Arena {
    /// How many games for each pairing [`Self::run_bounded`] plays: from 1 to 100.
    pub fn bounded_games(&self) -> u32 {
        let games_each = 2 * (self.opponents().len() as u64 - 1);
        let work = |&opponent| games_each * work_per_game(opponent, self.size());
        let round: u64 = self.opponents().iter().map(work).sum();
        u32::try_from(WORK_BUDGET / round).map_or(MOST_GAMES, |games| games.clamp(1, MOST_GAMES))
    }

    /// As [`Self::run`], but in a few seconds. On a board of more than 16 cells one game of `deep`
    /// could take that long, so slow opponents use their quick search, and the results say so.
    pub fn run_bounded(&self, seed: u64, report: impl FnMut(u64)) -> Results {
        let is_slow = |opponent: &Opponent| opponent.description().is_slow;
        let mut arena = self.clone();
        arena.is_hurried = !Solver::can_solve(self.size()) && self.opponents().iter().any(is_slow);
        arena.run(self.bounded_games(), seed, report)
    }
}

/// One opponent's share of a game, learning included. The figures are fitted to measurements.
fn work_per_game(opponent: Opponent, size: Size) -> u64 {
    let cells = u64::from(size.cell_count());
    match (opponent.description().is_slow, Solver::can_solve(size)) {
        // A slow learner searches each position once more, to learn from it.
        (true, _) if opponent.learns() => likely_moves(size) * (7 * cells).min(1_600),
        (true, true) => 1 << cells,
        (true, false) => likely_moves(size) * 600,
        (false, _) if opponent.learns() => likely_moves(size) * (cells + 10),
        (false, _) => likely_moves(size) * cells / 8,
    }
}

/// A rough game length: good players fill the board if the line is long or the board is narrow.
fn likely_moves(size: Size) -> u64 {
    let cells = u64::from(size.cell_count());
    let roomy = size.line() <= 5 && size.width().min(size.height()) >= 2 * size.line();
    if roomy { cells.min(60) } else { cells }
}
