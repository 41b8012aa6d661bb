//! Games from other programs: a list of moves, SGF, or Gomocup's `.psq`.

mod psq;
mod sgf;

use std::borrow::Cow;

use engine::game::{Game, MoveError, Size, SizeError};

pub use self::sgf::to_sgf;

/// A long game with comments and variations is far smaller.
pub const LARGEST_GAME_KB: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameFileError {
    #[error("{0}")]
    Move(MoveError, Size),
    #[error("a board of {0} is not played here")]
    Board(String),
    #[error("the SGF is damaged")]
    Damaged,
    #[error("the file holds {0} games")]
    SeveralGames(usize),
    #[error("the sides do not take turns at move {0}")]
    OutOfTurn(usize),
    #[error("stones are added or removed other than in turn")]
    Edited,
    #[error("the file does not name its encoding")]
    Encoding,
    #[error("the game is too large")]
    TooLarge,
}

/// Only names and comments go beyond ASCII, so bytes that cannot be decoded do no harm, with one
/// exception. In Big5 and Shift-JIS a character can end in the byte of `\`, which would escape SGF's `]`.
pub fn decode(file: &[u8]) -> Result<Cow<'_, str>, GameFileError> {
    let text = match encoding_rs::UTF_8.decode(file) {
        (text, _, true) if let Some(named) = sgf::encoding(&text) => named.decode(file).0,
        (text, ..) => text,
    };
    match text.contains("\u{FFFD}\\]") {
        true => Err(GameFileError::Encoding),
        false => Ok(text),
    }
}

/// Whether the text is in a format that names its own board.
pub fn names_its_board(text: &str) -> bool {
    sgf::is_sgf(text) || psq::sides(text).is_some()
}

/// A list of moves is played on `board`. So is a file with the same sides that names no other line.
pub fn read(text: &str, board: Size) -> Result<Game, GameFileError> {
    if sgf::is_sgf(text) {
        sgf::read(text, board)
    } else if let Some(sides) = psq::sides(text) {
        psq::read(text, size(sides, None, board)?)
    } else {
        Game::parse(board, text).map_err(|error| GameFileError::Move(error, board))
    }
}

fn size(
    [width, height]: [&str; 2],
    line: Option<&str>,
    board: Size,
) -> Result<Size, GameFileError> {
    let with_line = |line| format!("{width}x{height}x{line}").parse::<Size>();
    let named_line = line.and_then(|it| it.parse().ok());
    let size = match with_line(named_line.unwrap_or(board.line())) {
        Ok(size) if size == board || named_line.is_some() => Ok(size),
        _ => with_line(Size::GOMOKU.line()),
    };
    size.map_err(|_: SizeError| GameFileError::Board(format!("{width}×{height}")))
}

/// The column and row are counted from 0, at the top left.
fn play(game: &mut Game, (column, row): (i16, i16), written: &str) -> Result<(), GameFileError> {
    let size = game.size();
    let cell = size.cell_at(column, row);
    let cell = cell.ok_or_else(|| MoveError::OffBoard(written.to_owned(), size));
    (cell.and_then(|cell| game.play(cell))).map_err(|error| GameFileError::Move(error, size))
}
