//! Cells and marks, as every drawing names and places them.

use engine::game::{Cell, CellSet, Mark, Position, Side, Size};

/// The side of one cell, in every drawing's own units.
pub const UNIT: i16 = 20;

/// What people call a cell: its number on 3×3, where that is also its key, and else like `h8`.
pub fn cell_name(size: Size, cell: Cell) -> String {
    if size == Size::CLASSIC {
        return cell.to_string();
    }
    let (letter, row) = size.letter_and_row(cell);
    format!("{}{row}", legible(letter))
}

/// A small `l` would be read as the digit 1. Either case may be typed.
pub fn legible(letter: char) -> char {
    if letter == 'l' { 'L' } else { letter }
}

pub fn centre(size: Size, cell: Cell) -> (i16, i16) {
    let (column, row) = size.coordinates(cell);
    (column * UNIT + UNIT / 2, row * UNIT + UNIT / 2)
}

/// An SVG path through each line that won the game.
pub fn strike(position: &Position) -> String {
    let centre = |cell| centre(position.size(), cell);
    let ends = position
        .winning_lines()
        .filter_map(|line| Some((line.cells().next()?, line.cells().next_back()?)));
    ends.map(|(from, to)| (centre(from), centre(to)))
        .map(|((x, y), (to_x, to_y))| format!("M{x} {y}L{to_x} {to_y}"))
        .collect()
}

/// Like "1, 3, 7".
pub fn cell_names(size: Size, cells: CellSet) -> String {
    let names: Vec<_> = cells.iter().map(|cell| cell_name(size, cell)).collect();
    names.join(", ")
}

/// The mark of the side that began, from which both sides' marks follow.
#[derive(Clone, Copy)]
pub struct Marks(pub Mark);

impl Marks {
    pub fn of(self, side: Side) -> Mark {
        match side {
            Side::First => self.0,
            Side::Second => self.0.other(),
        }
    }
}
