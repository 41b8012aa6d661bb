//! `scorer` looks no further than a fork. Otherwise it goes where the most promising lines cross.

use crate::game::{Cell, Position, Side};
use crate::opponent::{Choice, Description, Rule, Strategy, Tone, lines};

pub const DESCRIPTION: Description = Description {
    rules: &[SCORE],
    hat: "M32 25v-8h12v8V11h12v14V4h12v21z",
    ..Description::named("scorer")
};

/// Lies on the most promising lines.
pub const SCORE: &Rule = &Rule::new("score", 'S', Tone::Plain)
    .marking(|position, cell| lines::fullest_lines(position, &Side::BOTH, cell));

pub struct Scorer;

impl Strategy for Scorer {
    fn choose(&self, position: &Position) -> Choice {
        Choice::win(position)
            .or_else(|| Choice::block(position))
            .or_else(|| Choice::fork(position))
            .or_else(|| within_a_tenth_of_the_best(position))
            .expect("an unfinished game has a free cell")
    }
}

fn within_a_tenth_of_the_best(position: &Position) -> Option<Choice> {
    let free = position.free().into_iter();
    let scores: Vec<_> = free.map(|cell| (cell, score(position, cell))).collect();
    let best = scores.iter().map(|&(_, score)| score).max()?;
    let good = scores.iter().filter(|&&(_, score)| 10 * score >= 9 * best);
    Choice::among(good.map(|&(cell, _)| cell), SCORE)
}

/// Counted in quarters, as the mover's own lines score a quarter more than the other side's.
fn score(position: &Position, cell: Cell) -> u32 {
    let side = position.to_move();
    let (own, theirs) = (position.marks(side), position.marks(side.other()));
    let six_to_the = |marks| std::iter::repeat_n(6, marks).product::<u32>();
    let lines = position.size().lines_through(cell).iter();
    lines
        .map(|line| match (line.count(&own), line.count(&theirs)) {
            (0, marks) => 4 * six_to_the(marks),
            (marks, 0) => 5 * six_to_the(marks),
            _shared => 0,
        })
        .sum()
}
