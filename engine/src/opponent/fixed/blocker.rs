//! `blocker` wins if it can and blocks if it must, but plans nothing.

use crate::game::Position;
use crate::opponent::{Choice, Description, Rule, Strategy};

pub const DESCRIPTION: Description = Description {
    hat: "M24 25V9h12v7h8V9h12v7h8V9h12v16z",
    ..Description::named("blocker")
};

pub struct Blocker;

impl Strategy for Blocker {
    fn choose(&self, position: &Position) -> Choice {
        Choice::win(position)
            .or_else(|| Choice::block(position))
            .unwrap_or_else(|| Choice::any_free_cell(position, Rule::ANY))
    }
}
