//! [`Transcript`]: a game as a memory keeps it.

use std::{fmt, sync::Arc};

use crate::game::{Cell, Game, Position, Size};

/// A legal game's moves without its position. A memory may hold a million, so copies share them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Transcript {
    size: Size,
    moves: Arc<[Cell]>,
}

impl Transcript {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Each move, with the position it was played in.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Cell)> {
        let step = |position: &mut Position, &cell: &Cell| {
            Some((std::mem::replace(position, position.after(cell)), cell))
        };
        self.moves.iter().scan(Position::empty(self.size), step)
    }

    pub fn replay(&self) -> Game {
        Game::from_moves(self.size, self.moves.iter().copied()).expect("it was made from a game")
    }
}

impl From<&Game> for Transcript {
    fn from(game: &Game) -> Self {
        Self {
            size: game.size(),
            moves: game.moves().into(),
        }
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.replay().fmt(f)
    }
}
