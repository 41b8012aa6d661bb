//! `first-free` takes the first free cell, reading down the columns.

use super::CLASSIC_BOARD;
use crate::{
    game::{Cell, Position},
    opponent::{Choice, Mind, Opponent, Profile, Rule},
};

impl Opponent {
    pub const FIRST_FREE: Self = Self(&Profile {
        name: "first-free",
        most_cells: CLASSIC_BOARD,
        mind: Mind::Fixed(choose),
    });
}

const BY_COLUMNS: [u16; 9] = [1, 4, 7, 2, 5, 8, 3, 6, 9];

pub(super) fn choose(position: &Position) -> Choice {
    let first = BY_COLUMNS
        .into_iter()
        .filter_map(Cell::new)
        .find(|&cell| position.owner(cell).is_none());
    Choice::among(first, Rule::FirstFree).expect("an unfinished game has a free cell")
}
