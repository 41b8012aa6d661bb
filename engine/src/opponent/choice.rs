//! The candidate moves that an opponent returns, and the random generator that draws one.

use super::{Reason, Rule, lines};
use crate::game::{Cell, CellSet, Position};

/// The moves that an opponent might make. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice(Vec<Candidate>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub cell: Cell,
    /// The move's relative probability, at least 1. Most opponents weigh all moves equally.
    pub weight: u64,
    pub reason: Reason,
}

/// A seeded random number generator. A seed gives the same numbers on every computer.
#[derive(Clone, Debug)]
pub struct Rng(fastrand::Rng);

impl Candidate {
    /// A candidate with a weight of 1.
    pub fn new(cell: Cell, reason: impl Into<Reason>) -> Self {
        Self {
            cell,
            weight: 1,
            reason: reason.into(),
        }
    }
}

impl Choice {
    /// `None` if there are no candidates, so that an opponent's steps chain with `or_else`.
    pub fn new(candidates: impl IntoIterator<Item = Candidate>) -> Option<Self> {
        let mut candidates: Vec<_> = candidates.into_iter().collect();
        candidates.sort_by_key(|candidate| candidate.cell);
        (!candidates.is_empty()).then_some(Self(candidates))
    }

    /// Equally likely cells that share one reason.
    pub fn among(cells: impl IntoIterator<Item = Cell>, reason: impl Into<Reason>) -> Option<Self> {
        let reason = reason.into();
        Self::new(cells.into_iter().map(|cell| Candidate::new(cell, reason)))
    }

    /// The cells that complete a line.
    pub fn win(position: &Position) -> Option<Self> {
        Self::among(position.winning_cells(position.to_move()), Rule::WIN)
    }

    /// The cells where the other side would complete a line.
    pub fn block(position: &Position) -> Option<Self> {
        Self::among(
            position.winning_cells(position.to_move().other()),
            Rule::BLOCK,
        )
    }

    /// The cells that make two threats at once.
    pub fn fork(position: &Position) -> Option<Self> {
        let is_fork = |&cell: &Cell| !lines::lines_forked(position, cell).is_empty();
        Self::among(position.free().into_iter().filter(is_fork), Rule::FORK)
    }

    /// The last step of most opponents.
    pub fn any_free_cell(position: &Position, rule: &'static Rule) -> Self {
        Self::among(position.free(), rule).expect("an unfinished game has a free cell")
    }

    /// Ordered by cell.
    pub fn candidates(&self) -> &[Candidate] {
        &self.0
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|candidate| candidate.cell).collect()
    }

    pub fn total_weight(&self) -> u64 {
        self.0.iter().map(|candidate| candidate.weight).sum()
    }

    pub fn draw(&self, rng: &mut Rng) -> Candidate {
        let mut roll = rng.below(self.total_weight());
        for &candidate in &self.0 {
            match roll.checked_sub(candidate.weight) {
                Some(rest) => roll = rest,
                None => return candidate,
            }
        }
        unreachable!("the roll is below the sum of the weights")
    }
}

impl Rng {
    pub fn seeded(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0.u64(..bound)
    }

    /// An index into a list of this length, which must not be empty.
    pub fn index_below(&mut self, length: usize) -> usize {
        usize::try_from(self.below(length as u64)).expect("it is below a length")
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        self.below(1 << 24) as f32 / 16_777_216.0
    }

    /// Any 64-bit number, such as a seed for another generator.
    pub fn next_u64(&mut self) -> u64 {
        self.0.u64(..)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.index_below(items.len().max(1))).copied()
    }
}
