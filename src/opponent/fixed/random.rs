//! `random` takes any free cell.

use crate::{
    game::Position,
    opponent::{Choice, EVERY_BOARD, Mind, Opponent, Profile, Rule},
};

impl Opponent {
    pub const RANDOM: Self = Self(&Profile {
        name: "random",
        most_cells: EVERY_BOARD,
        mind: Mind::Fixed(choose),
    });
}

fn choose(position: &Position) -> Choice {
    Choice::any_free_cell(position, Rule::Any)
}
