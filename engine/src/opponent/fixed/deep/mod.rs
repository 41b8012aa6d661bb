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

    fn choose_quickly(&self, position: &Position) -> Choice {
        choose(position, QUICK)
    }
}

/// How many positions each stage of the search may visit for one move.
#[derive(Clone, Copy)]
struct NodeBudget {
    /// For finding a forced win for the side to move.
    attack: u32,
    /// For finding the other side's forced win, after each move that is considered.
    each_defence: u32,
    /// For the alpha-beta search of the moves that are left.
    search: u32,
}

const FULL: NodeBudget = NodeBudget {
    attack: 30_000,
    each_defence: 1_000,
    search: 70_000,
};
const QUICK: NodeBudget = NodeBudget {
    attack: FULL.attack / 20,
    each_defence: FULL.each_defence / 20,
    search: FULL.search / 20,
};
const MOVES_CONSIDERED: usize = 20;

fn choose(position: &Position, budget: NodeBudget) -> Choice {
    Choice::win(position)
        .or_else(|| Choice::block(position))
        .or_else(|| search(position, budget))
        .expect("an unfinished game has a free cell")
}

fn search(position: &Position, budget: NodeBudget) -> Option<Choice> {
    let mut board = SearchBoard::new(position);
    let mut threats = ThreatSearch::new(&board);

    board.set_budget(budget.attack);
    if let Some(cell) = threats.quickest_win(&mut board) {
        return Choice::among(position.equivalents(cell), THREATS);
    }
    let moves = safe_moves(&mut board, &mut threats, budget);
    board.set_budget(budget.search);
    let cell = deepening::best_move(&mut board, &mut threats, moves)?;
    Choice::among(position.equivalents(cell), Rule::SEARCH)
}

/// The best-ordered moves after which the threat search finds no win for the other side. If no move
/// is safe, all are kept, as the other side may miss its win.
fn safe_moves(
    board: &mut SearchBoard,
    threats: &mut ThreatSearch,
    budget: NodeBudget,
) -> Vec<Cell> {
    let moves = board.top_moves(board.sensible_moves(), MOVES_CONSIDERED);
    let is_safe = |&cell: &Cell| {
        board.set_budget(budget.each_defence);
        board.with_move(cell, |board| threats.quickest_win(board).is_none())
    };
    let safe: Vec<Cell> = moves.iter().copied().filter(is_safe).collect();
    if safe.is_empty() { moves } else { safe }
}
