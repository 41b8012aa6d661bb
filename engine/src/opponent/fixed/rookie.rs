//! `rookie` plays like a beginner: close to the other marks, and often missing the best cell.

use crate::game::{Cell, Position, Side};
use crate::opponent::{Candidate, Choice, Description, Rule, Strategy, Tone};

pub const DESCRIPTION: Description = Description {
    rules: &[HUNCH],
    hat: "M30 25a20 15 0 0 1 40 0h16M50 10V6",
    ..Description::named("rookie")
};

/// Lies on lines that someone has begun.
pub const HUNCH: &Rule = &Rule::new("hunch", 'H', Tone::Plain);

pub struct Rookie;

impl Strategy for Rookie {
    fn choose(&self, position: &Position) -> Choice {
        Choice::win(position)
            .or_else(|| Choice::block(position))
            .or_else(|| good_cells(position))
            .unwrap_or_else(|| Choice::any_free_cell(position, Rule::ANY))
    }
}

/// The cells that score over half as much as the best. A higher score makes a cell likelier.
fn good_cells(position: &Position) -> Option<Choice> {
    let free = position.free().into_iter();
    let scores: Vec<_> = free.map(|cell| (cell, score(position, cell))).collect();
    let best = scores.iter().map(|&(_, score)| score).max()?;
    let good = scores.iter().filter(|&&(_, score)| 2 * score > best);
    Choice::new(good.map(|&(cell, score)| Candidate {
        weight: score.pow(3),
        ..Candidate::new(cell, HUNCH)
    }))
}

/// Each line through the cell that only one side has marks in scores the square of their number.
fn score(position: &Position, cell: Cell) -> u64 {
    let [first, second] = Side::BOTH.map(|side| position.marks(side));
    let lines = position.size().lines_through(cell).iter();
    let worth = lines.map(|line| match (line.count(&first), line.count(&second)) {
        (0, 0) => u64::from(position.played() == 0),
        (0, marks) | (marks, 0) => (marks as u64).pow(2),
        _shared => 0,
    });
    worth.sum()
}
