//! Links that stay with one memory.

use engine::game::{Game, Side, Size};
use engine::opponent::Opponent;

use super::cells::Marks;
use crate::model::{MemoryKey, Setup};

/// A page's address with the parameters that name a memory, like `/memory?opponent=rote&…`.
#[derive(Clone, Copy, derive_more::Display)]
#[display("{_0}?{}&board={}&machine={}", _1.opponent.query(), _1.size, _1.machine)]
pub struct Link(pub &'static str, pub MemoryKey);

impl Link {
    /// With a position, for `/analyse` or `/search`.
    pub fn at(self, marks: Marks, game: &Game) -> String {
        format!("{self}&mark={}&moves={game}", marks.0.name())
    }
}

/// An empty board with these choices.
pub fn game_url(setup: Setup) -> String {
    format!(
        "{}&first={}&mark={}",
        Link("/", setup.key),
        setup.first(),
        setup.mark.name()
    )
}

/// The replay of a game that the machine lost, with the visitor in the winner's seat.
pub fn replay_of_defeat(key: MemoryKey, game: &Game) -> String {
    let first = match game.position().to_move() {
        Side::Second => "you",
        Side::First => "machine",
    };
    format!("{}&first={first}&moves={game}", Link("/replay", key))
}

/// This key if its opponent has a memory to show, and otherwise a learner's on the same board.
pub fn learning(key: MemoryKey) -> MemoryKey {
    or_suggested(key, key.opponent.learns())
}

/// The same machine on another board, with the same opponent if it plays there.
pub fn on_board(key: MemoryKey, size: Size) -> MemoryKey {
    or_suggested(MemoryKey { size, ..key }, key.opponent.plays(size))
}

fn or_suggested(mut key: MemoryKey, is_suitable: bool) -> MemoryKey {
    if !is_suitable {
        key.opponent = Opponent::suggested_for(key.size);
    }
    key
}
