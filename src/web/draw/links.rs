//! URLs that several pages link to, and the memory that suits a link.

use engine::game::{Game, Side, Size};
use engine::opponent::Opponent;

use super::cells::Marks;
use crate::model::{MemoryKey, Setup};
use crate::web::routes::{Route, Url};

/// For a route that shows a position, such as the analysis board.
pub fn position_url(route: Route, key: MemoryKey, marks: Marks, game: &Game) -> Url {
    let url = route.about(&key);
    url.with("mark", marks.0.name()).with("moves", game)
}

/// For a route that takes all the choices for a game.
pub fn setup_url(route: Route, setup: Setup) -> Url {
    let url = route.about(&setup.key).with("first", setup.first());
    url.with("mark", setup.mark.name())
}

/// An empty board with these choices.
pub fn game_url(setup: Setup) -> Url {
    setup_url(Route::Home, setup)
}

/// The replay of a game that the machine lost, with the visitor in the winner's seat.
pub fn replay_of_defeat(key: MemoryKey, game: &Game) -> Url {
    let first = match game.position().to_move() {
        Side::Second => "you",
        Side::First => "machine",
    };
    let replay = Route::Replay.about(&key);
    replay.with("first", first).with("moves", game)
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
