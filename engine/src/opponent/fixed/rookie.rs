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
            .or_else(|| hunches(position))
            .unwrap_or_else(|| Choice::any_free_cell(position, Rule::ANY))
    }
}

/// Any cell that looks at least half as good as the best. The better it looks, the likelier it is.
fn hunches(position: &Position) -> Option<Choice> {
    let free = position.free().into_iter();
    let appeals: Vec<_> = free.map(|cell| (cell, appeal(position, cell))).collect();
    let best = appeals.iter().map(|&(_, appeal)| appeal).max()?;
    let good = appeals.iter().filter(|&&(_, appeal)| 2 * appeal > best);
    Choice::new(good.map(|&(cell, appeal)| Candidate {
        weight: appeal.pow(3),
        ..Candidate::new(cell, HUNCH)
    }))
}

/// Each open line through the cell counts the square of the marks that it has, whoever's they are.
fn appeal(position: &Position, cell: Cell) -> u64 {
    let [first, second] = Side::BOTH.map(|side| position.marks(side));
    let lines = position.size().lines_through(cell).iter();
    let worth = lines.map(|line| match (line.count(&first), line.count(&second)) {
        (0, 0) => u64::from(position.played() == 0),
        (0, marks) | (marks, 0) => (marks as u64).pow(2),
        _shared => 0,
    });
    worth.sum()
}
