//! `forker` is `blocker` with one trick: it makes two threats at once, and only one can be blocked.

use super::tactics;
use crate::{
    game::Position,
    opponent::{Choice, EVERY_BOARD, Mind, Opponent, Profile, Rule},
};

impl Opponent {
    pub const FORKER: Self = Self(&Profile {
        name: "forker",
        most_cells: EVERY_BOARD,
        mind: Mind::Fixed(choose),
    });
}

fn choose(position: &Position) -> Choice {
    tactics::win(position)
        .or_else(|| tactics::block(position))
        .or_else(|| tactics::fork(position))
        .unwrap_or_else(|| Choice::any_free_cell(position, Rule::Any))
}
