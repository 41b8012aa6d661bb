//! `forker` is `blocker` with one trick: it makes two threats at once, and only one can be blocked.

use crate::game::Position;
use crate::opponent::{Choice, Description, Rule, Strategy};

pub const DESCRIPTION: Description = Description {
    hat: "M50 25V4M38 4v5a12 9 0 0 0 24 0V4",
    ..Description::named("forker")
};

pub struct Forker;

impl Strategy for Forker {
    fn choose(&self, position: &Position) -> Choice {
        Choice::win(position)
            .or_else(|| Choice::block(position))
            .or_else(|| Choice::fork(position))
            .unwrap_or_else(|| Choice::any_free_cell(position, Rule::ANY))
    }
}
