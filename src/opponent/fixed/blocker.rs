//! `blocker` wins if it can and blocks if it must, but plans nothing.

use super::tactics;
use crate::{
    game::Position,
    opponent::{Choice, EVERY_BOARD, Mind, Opponent, Profile, Rule},
};

impl Opponent {
    pub const BLOCKER: Self = Self(&Profile {
        name: "blocker",
        most_cells: EVERY_BOARD,
        mind: Mind::Fixed(choose),
    });
}

fn choose(position: &Position) -> Choice {
    tactics::win(position)
        .or_else(|| tactics::block(position))
        .unwrap_or_else(|| Choice::any_free_cell(position, Rule::Any))
}
