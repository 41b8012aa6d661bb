//! `champion`: a [`network`](crate::opponent::learning::network) that taught itself five in a row
//! before it was shipped, and learns no more.
//!
//! `cargo run --release -p oncebitten-engine --example champion` makes `weights.bin` again.

use std::sync::LazyLock;

use crate::game::{Position, Size};
use crate::opponent::learning::network::{
    budget::Budget, choose, forward::Model, weights::Weights,
};
use crate::opponent::{Choice, Description, Limits, Strategy};

pub const DESCRIPTION: Description = Description {
    // No weight depends on the length of the board's side.
    only_boards: Some(&[Size::GOMOKU, Size::GOMOCUP]),
    rules: choose::RULES,
    is_slow: true,
    pretraining_games: 14_464,
    hat: "M26 25 23 9l10 8 7-12 7 12 10-8-3 16z",
    ..Description::named("champion")
};

/// The seed of its self-play.
pub const SEED: u64 = 1;

pub static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let bytes: &[u8; Weights::BYTES] = include_bytes!("weights.bin");
    let weights = Weights::read(SEED, bytes).expect("the shipped weights are within the limit");
    Model::new(weights, Size::GOMOKU)
});

/// The shipped weights, with this many visits for a move.
pub struct Shipped<const VISITS: u32>;

/// Its search is short enough for a whole school to play it at once.
pub const CHAMPION: Shipped<400> = Shipped;

impl<const VISITS: u32> Strategy for Shipped<VISITS> {
    fn choose(&self, position: &Position) -> Choice {
        choose::after_search(&MODEL, position, Budget::Visits(VISITS))
    }

    fn choose_quickly(&self, position: &Position) -> Choice {
        choose::after_search(&MODEL, position, Budget::Visits(VISITS.div_ceil(50)))
    }

    fn choose_without_search(&self, position: &Position) -> Choice {
        choose::by_policy(&MODEL, position)
    }

    fn choose_within(&self, position: &Position, limits: Limits) -> Option<Choice> {
        Some(choose::within_limits(&MODEL, position, limits))
    }
}
