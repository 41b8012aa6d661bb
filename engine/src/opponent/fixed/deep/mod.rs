//! `deep` searches as far as a fixed number of positions allows, on a board of any size.
//!
//! It counts positions and never looks at a clock, so it plays the same on every computer.

mod board;
mod deepening;
mod open_lines;
mod threats;

use board::SearchBoard;
use threats::ThreatSearch;

use crate::game::{Cell, Position};
use crate::opponent::{Choice, Description, Rule, Strategy, Tone, lines};

pub const DESCRIPTION: Description = Description {
    rules: &[THREATS],
    is_slow: true,
    hat: "M50 25V11m0 0L32 4v14L68 4v14z",
    ..Description::named("deep")
};

/// Begins a chain of threats that ends in a win.
pub const THREATS: &Rule =
    &Rule::new("threats", 'T', Tone::Attack).marking(lines::own_fullest_lines);

pub struct Deep;

impl Strategy for Deep {
    fn choose(&self, position: &Position) -> Choice {
        choose(position, FULL)
    }

    fn choose_in_a_hurry(&self, position: &Position) -> Choice {
        choose(position, HURRIED)
    }
}

/// How many positions it may visit for one move.
#[derive(Clone, Copy)]
struct Allowance {
    /// In looking for a forced win of its own.
    attack: u32,
    /// In looking for the other side's, after each move that it considers.
    each_defence: u32,
    /// In weighing the moves that are left.
    search: u32,
}

const FULL: Allowance = Allowance {
    attack: 30_000,
    each_defence: 1_000,
    search: 70_000,
};
const HURRIED: Allowance = Allowance {
    attack: FULL.attack / 20,
    each_defence: FULL.each_defence / 20,
    search: FULL.search / 20,
};
const MOVES_CONSIDERED: usize = 20;

fn choose(position: &Position, allowance: Allowance) -> Choice {
    Choice::win(position)
        .or_else(|| Choice::block(position))
        .or_else(|| think(position, allowance))
        .expect("an unfinished game has a free cell")
}

fn think(position: &Position, allowance: Allowance) -> Option<Choice> {
    let mut board = SearchBoard::new(position);
    let mut threats = ThreatSearch::new(&board);

    board.allow(allowance.attack);
    if let Some(cell) = threats.quickest_win(&mut board) {
        return Choice::among(position.twins(cell), THREATS);
    }
    let moves = safe_moves(&mut board, &mut threats, allowance);
    board.allow(allowance.search);
    let cell = deepening::best_move(&mut board, &mut threats, moves)?;
    Choice::among(position.twins(cell), Rule::SEARCH)
}

/// The promising moves that leave the other side no forced win that it can find.
/// If none is safe it keeps them all, as the other side may yet miss the win.
fn safe_moves(
    board: &mut SearchBoard,
    threats: &mut ThreatSearch,
    allowance: Allowance,
) -> Vec<Cell> {
    let moves = board.most_promising(board.sensible_moves(), MOVES_CONSIDERED);
    let is_safe = |&cell: &Cell| {
        board.allow(allowance.each_defence);
        board.trying(cell, |board| threats.quickest_win(board).is_none())
    };
    let safe: Vec<Cell> = moves.iter().copied().filter(is_safe).collect();
    if safe.is_empty() { moves } else { safe }
}
