//! `human` is a second person at the same screen, who might take any free cell.

use crate::game::Position;
use crate::opponent::{Choice, Description, Rule, Strategy};

pub const DESCRIPTION: Description = Description {
    hat: "M38 25q-4-10 2-16m10 16q-2-12 6-18m6 18q0-8 8-11",
    ..Description::named("human")
};

pub struct Human;

impl Strategy for Human {
    fn choose(&self, position: &Position) -> Choice {
        Choice::any_free_cell(position, Rule::ANY)
    }
}
