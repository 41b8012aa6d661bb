//! `first-free` takes the first free cell, reading down the columns.

use crate::game::{Cell, Position};
use crate::opponent::{Choice, Description, Rule, Strategy, Tone};

pub const DESCRIPTION: Description = Description {
    most_cells: 9,
    rules: &[FIRST_FREE],
    hat: "M44 25V14H35L50 3l15 11h-9v11z",
    ..Description::named("first-free")
};

pub const FIRST_FREE: &Rule = &Rule::new("first-free", 'F', Tone::Plain);

pub struct FirstFree;

const BY_COLUMNS: [u16; 9] = [1, 4, 7, 2, 5, 8, 3, 6, 9];

impl Strategy for FirstFree {
    fn choose(&self, position: &Position) -> Choice {
        let first = BY_COLUMNS
            .into_iter()
            .filter_map(Cell::new)
            .find(|&cell| position.owner(cell).is_none());
        Choice::among(first, FIRST_FREE).expect("an unfinished game has a free cell")
    }
}
