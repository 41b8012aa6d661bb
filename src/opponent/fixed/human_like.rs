//! `human-like` plays by a person's rules of thumb: win, block, beware one trick, take the centre.

use super::{CLASSIC_BOARD, first_free};
use crate::{
    game::{Cell, CellSet, Direction, Position, Side},
    opponent::{Choice, Mind, Opponent, Profile, Rule},
};

impl Opponent {
    pub const HUMAN_LIKE: Self = Self(&Profile {
        name: "human-like",
        most_cells: CLASSIC_BOARD,
        mind: Mind::Fixed(choose),
    });
}

const LOOKING_ORDER: [Direction; 4] = [
    Direction::Down,
    Direction::Across,
    Direction::DownRight,
    Direction::DownLeft,
];
const CENTRE: u16 = 5;
/// The one trick that it knows, and its answer.
const TRICK: [u16; 2] = [5, 9];
const GUARD: u16 = 7;

fn choose(position: &Position) -> Choice {
    let side = position.to_move();
    let if_free = |number| Cell::new(number).filter(|&cell| position.owner(cell).is_none());
    Choice::among(first_winning_cell(position, side), Rule::Win)
        .or_else(|| Choice::among(first_winning_cell(position, side.other()), Rule::Block))
        .or_else(|| Choice::among(trick(position).and(if_free(GUARD)), Rule::Guard))
        .or_else(|| Choice::among(if_free(CENTRE), Rule::Centre))
        .unwrap_or_else(|| first_free::choose(position))
}

/// The cells of the trick, if the other side holds them.
pub(super) fn trick(position: &Position) -> Option<CellSet> {
    let trick: CellSet = TRICK.into_iter().filter_map(Cell::new).collect();
    let theirs = position.marks(position.to_move().other());
    trick.is_subset(&theirs).then_some(trick)
}

fn first_winning_cell(position: &Position, side: Side) -> Option<Cell> {
    let lines = position.size().lines();
    LOOKING_ORDER
        .into_iter()
        .flat_map(|way| lines.iter().filter(move |line| line.direction() == way))
        .filter(|line| line.count(&position.marks(side)) == 2)
        .find_map(|line| line.cells().find(|&cell| position.owner(cell).is_none()))
}
