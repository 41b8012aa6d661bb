//! A position as one line of text, for files and databases that people read.

use super::{CellSet, Game, Position, Side, Size};

impl Position {
    /// Rows from the top, like `XX./OO./...`. Here `X` is always the side that began.
    pub fn diagram(&self) -> String {
        let mut text = String::new();
        for cell in self.size().cells() {
            if matches!(self.size().coordinates(cell), (0, 1..)) {
                text.push('/');
            }
            text.push(match self.owner(cell) {
                Some(Side::First) => 'X',
                Some(Side::Second) => 'O',
                None => '.',
            });
        }
        text
    }

    /// Reads a [diagram](Self::diagram), if it has this size and a legal game can reach it.
    pub fn from_diagram(size: Size, text: &str) -> Option<Self> {
        let mut marks = [CellSet::EMPTY; 2];
        let mut symbols = text.chars().filter(|&symbol| symbol != '/');
        for cell in size.cells() {
            match symbols.next()?.to_ascii_uppercase() {
                'X' => marks[0].insert(cell),
                'O' => marks[1].insert(cell),
                '.' => {}
                _ => return None,
            }
        }
        let game = Game::reaching(size, marks[0], marks[1])?;
        symbols.next().is_none().then_some(*game.position())
    }
}
