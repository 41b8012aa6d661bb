//! `random` takes any free cell.

use crate::game::Position;
use crate::opponent::{Choice, Description, Rule, Strategy};

pub const DESCRIPTION: Description = Description {
    hat: "M50 25 38 14 50 3l12 11zM50 14h.1",
    ..Description::named("random")
};

pub struct Random;

impl Strategy for Random {
    fn choose(&self, position: &Position) -> Choice {
        Choice::any_free_cell(position, Rule::ANY)
    }
}
