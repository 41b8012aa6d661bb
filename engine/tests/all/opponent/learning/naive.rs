//! Naive versions of minimax and of `learner`, to check the optimised ones against.

use std::collections::HashMap;

use oncebitten_engine::game::{Cell, CellSet, Position, Symmetry, Verdict};
use oncebitten_engine::opponent::{Memory, Placement};

/// Plain minimax with a memo table.
#[derive(Default)]
pub struct Minimax(HashMap<Position, Verdict>);

impl Minimax {
    /// For the side to move.
    pub fn value(&mut self, position: &Position) -> Verdict {
        if let Some(outcome) = position.outcome() {
            return outcome.for_side(position.to_move());
        }
        if let Some(&value) = self.0.get(position) {
            return value;
        }
        let moves = position.successors();
        let value = moves.map(|(_, after)| self.value(&after).reversed()).max();
        *self.0.entry(*position).or_insert(value.unwrap())
    }

    pub fn wins(&mut self, position: &Position, cell: Cell) -> bool {
        self.value(&position.play(cell).unwrap()) == Verdict::Loss
    }
}

/// `learner` by its definition: every lesson in every place, every reply, and no bounds.
pub struct NaiveLearner {
    /// The held cells, open cells and move of each placed lesson.
    placed: Vec<(CellSet, CellSet, Cell)>,
    known: HashMap<Position, Option<u16>>,
}

impl NaiveLearner {
    pub fn new(memory: &Memory) -> Self {
        let size = memory.size();
        let shifts = (-8..=8).flat_map(|across| (-8..=8).map(move |down| (across, down)));
        let mut placed = Vec::new();
        for shift in shifts {
            for placement in Symmetry::all().map(|symmetry| Placement { symmetry, shift }) {
                for lesson in memory.contents().lessons {
                    let [held, open] = [lesson.held, lesson.open].map(|c| placement.cells(size, c));
                    if (held | open).len() == (lesson.held | lesson.open).len() {
                        let cell = placement.cell(size, lesson.winning_move).unwrap();
                        placed.push((held, open, cell));
                    }
                }
            }
        }
        let known = HashMap::new();
        Self { placed, known }
    }

    pub fn candidates(&mut self, position: &Position) -> CellSet {
        if let Some(quickest) = self.known_win(position) {
            let suggested = self.suggested(position).into_iter();
            return suggested
                .filter(|&cell| self.prove(position, cell) == Some(quickest))
                .collect();
        }
        let lasts: Vec<_> = (position.successors())
            .map(|(cell, after)| (cell, self.known_win(&after).unwrap_or(u16::MAX)))
            .collect();
        let longest = lasts.iter().map(|&(_, moves)| moves).max().unwrap();
        let best = lasts.into_iter().filter(|&(_, moves)| moves == longest);
        best.map(|(cell, _)| cell).collect()
    }

    fn suggested(&self, position: &Position) -> CellSet {
        let side = position.to_move();
        let (own, theirs) = (position.marks(side), position.marks(side.other()));
        let placed = self.placed.iter();
        let matching =
            placed.filter(|(held, open, _)| held.is_subset(&own) && open.is_disjoint(&theirs));
        matching.map(|&(_, _, cell)| cell).collect::<CellSet>() & position.free()
    }

    fn known_win(&mut self, position: &Position) -> Option<u16> {
        if position.is_over() {
            return None;
        }
        if let Some(&known) = self.known.get(position) {
            return known;
        }
        let suggested = self.suggested(position).into_iter();
        let quickest = suggested
            .filter_map(|cell| self.prove(position, cell))
            .min();
        *self.known.entry(*position).or_insert(quickest)
    }

    fn prove(&mut self, position: &Position, cell: Cell) -> Option<u16> {
        if position.completes_line(position.to_move(), cell) {
            return Some(1);
        }
        let replies = position.play(cell).unwrap().successors();
        let wins: Option<Vec<_>> = replies.map(|(_, after)| self.known_win(&after)).collect();
        Some(1 + wins?.into_iter().max()?)
    }
}
