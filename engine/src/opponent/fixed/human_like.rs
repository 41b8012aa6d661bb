//! `human-like` plays by a person's rules of thumb: win, block, beware one trick, take the centre.

use super::first_free::{FIRST_FREE, FirstFree};
use crate::game::{Cell, CellSet, Direction, Position, Side, Size};
use crate::opponent::{Choice, Description, Rule, Strategy, Tone};

pub const DESCRIPTION: Description = Description {
    most_cells: 9,
    rules: &[GUARD, CENTRE, FIRST_FREE],
    hat: "M24 25h52M34 25v-7a16 13 0 0 1 32 0v7z",
    ..Description::named("human-like")
};

/// Guards against one well-known trick.
pub const GUARD: &Rule = &Rule::new("guard", 'G', Tone::Block)
    .marking(|position, _| trick(position).unwrap_or_default());
pub const CENTRE: &Rule = &Rule::new("centre", 'C', Tone::Plain);

pub struct HumanLike;

const LOOKING_ORDER: [Direction; 4] = [
    Direction::Down,
    Direction::Across,
    Direction::DownRight,
    Direction::DownLeft,
];
const MIDDLE: u16 = 5;
/// The cells of the one trick that this opponent knows, and its answer.
const TRICK: [u16; 2] = [5, 9];
const ANSWER: u16 = 7;

impl Strategy for HumanLike {
    fn choose(&self, position: &Position) -> Choice {
        let side = position.to_move();
        let if_free = |number| Cell::new(number).filter(|&cell| position.owner(cell).is_none());
        Choice::among(first_winning_cell(position, side), Rule::WIN)
            .or_else(|| Choice::among(first_winning_cell(position, side.other()), Rule::BLOCK))
            .or_else(|| Choice::among(trick(position).and(if_free(ANSWER)), GUARD))
            .or_else(|| Choice::among(if_free(MIDDLE), CENTRE))
            .unwrap_or_else(|| FirstFree.choose(position))
    }
}

/// The cells of the trick, if the other side holds them.
fn trick(position: &Position) -> Option<CellSet> {
    let trick: CellSet = TRICK.into_iter().filter_map(Cell::new).collect();
    let theirs = position.marks(position.to_move().other());
    (position.size() == Size::CLASSIC && trick.is_subset(&theirs)).then_some(trick)
}

fn first_winning_cell(position: &Position, side: Side) -> Option<Cell> {
    let lines = position.size().lines();
    LOOKING_ORDER
        .into_iter()
        .flat_map(|way| lines.iter().filter(move |line| line.direction() == way))
        .filter(|line| line.count(&position.marks(side)) == 2)
        .find_map(|line| line.cells().find(|&cell| position.owner(cell).is_none()))
}
