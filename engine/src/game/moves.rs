//! A game: the moves in the order they were played.

use std::fmt;

use super::{Cell, CellSet, Position, Side, Size};

/// A legal list of moves, written `5,1,9`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    moves: Vec<Cell>,
    position: Position,
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("\"{0}\" is not a cell")]
    Unreadable(String),
    #[error("a {1} board has no cell {0}")]
    OffBoard(String, Size),
    #[error("cell {0} is already taken")]
    Taken(Cell),
    #[error("cell {0} is played after the end of the game")]
    GameOver(Cell),
}

impl Game {
    pub fn new(size: Size) -> Self {
        Self {
            moves: Vec::new(),
            position: Position::empty(size),
        }
    }

    pub fn from_moves(
        size: Size,
        moves: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, MoveError> {
        let mut game = Self::new(size);
        moves.into_iter().try_for_each(|cell| game.play(cell))?;
        Ok(game)
    }

    /// A game that ends with these marks on the board, if any legal game does.
    pub fn reaching(size: Size, first: CellSet, second: CellSet) -> Option<Self> {
        let (firsts, seconds) = (first.len(), second.len());
        if firsts != seconds && firsts != seconds + 1 {
            return None;
        }
        if firsts == 0 {
            return Some(Self::new(size));
        }
        // Only the choice of the last move matters, as no earlier move may end the game.
        let ender = Side::after(firsts + seconds).other();
        [first, second][ender.index()].into_iter().find_map(|last| {
            let mut cells = [first, second].map(|marks| (marks - last.into()).into_iter());
            let earlier = (0..firsts + seconds - 1).filter_map(|turn| cells[turn % 2].next());
            let game = Self::from_moves(size, earlier.chain([last])).ok()?;
            (game.moves.len() == firsts + seconds).then_some(game)
        })
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.position = self.position.play(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each move, with the position it was played in.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Cell)> {
        self.moves
            .iter()
            .scan(Position::empty(self.size()), |position, &cell| {
                let before = std::mem::replace(position, position.after(cell));
                Some((before, cell))
            })
    }

    /// The position before the first move, and after each.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.steps()
            .map(|(before, _)| before)
            .chain([self.position])
    }

    /// The game as it stood after its first `count` moves.
    #[must_use]
    pub fn up_to(&self, count: usize) -> Self {
        match self.steps().nth(count) {
            Some((position, _)) => Self {
                moves: self.moves[..count].to_vec(),
                position,
            },
            None => self.clone(),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (turn, cell) in self.moves.iter().enumerate() {
            write!(f, "{}{cell}", if turn == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}
