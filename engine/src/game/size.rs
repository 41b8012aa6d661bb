//! How large a board is, and how many marks in a row win on it.

use std::{ops::RangeInclusive, str::FromStr};

use derive_more::Display;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Cell, CellSet};

/// A board's width, height and winning line length, written `3x3x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, SerializeDisplay, DeserializeFromStr)]
#[display("{width}x{height}x{line}")]
pub struct Size {
    width: u8,
    height: u8,
    line: u8,
}

/// The text does not name a board that can be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a board: write width x height x line, like 7x7x4, \
     with sides of 3 to 19 and a line of 3 to 6 that fits"
)]
pub struct SizeError(pub String);

impl Size {
    /// Ordinary tic-tac-toe.
    pub const CLASSIC: Self = Self::square(3, 3);
    /// Five in a row.
    pub const GOMOKU: Self = Self::square(15, 5);
    /// Five in a row as the Gomocup protocol requires it. It is only for matches between engines,
    /// so it lies outside [`Self::SIDES`], and no text is read as it.
    pub const GOMOCUP: Self = Self::square(Self::LONGEST_SIDE, 5);
    /// The boards that the pages offer first.
    pub const PRESETS: [Self; 4] = [
        Self::CLASSIC,
        Self::square(4, 4),
        Self::square(7, 4),
        Self::GOMOKU,
    ];
    pub const SIDES: RangeInclusive<u8> = 3..=19;
    pub(crate) const LONGEST_SIDE: u8 = 20;
    pub const LINES: RangeInclusive<u8> = 3..=6;

    /// A line fits when it can be made along the board's longer side.
    pub fn new(width: u8, height: u8, line: u8) -> Result<Self, SizeError> {
        let size = Self {
            width,
            height,
            line,
        };
        let allowed = Self::SIDES.contains(&width)
            && Self::SIDES.contains(&height)
            && Self::LINES.contains(&line)
            && line <= width.max(height);
        if allowed {
            Ok(size)
        } else {
            Err(SizeError(size.to_string()))
        }
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    /// How many marks in a row win.
    pub fn line(self) -> u8 {
        self.line
    }

    pub fn cell_count(self) -> u16 {
        u16::from(self.width) * u16::from(self.height)
    }

    pub fn cells(self) -> CellSet {
        CellSet::first(self.cell_count())
    }

    /// The cell with this number (from 1), if the board has one.
    pub fn cell(self, number: u16) -> Option<Cell> {
        Cell::new(number).filter(|_| number <= self.cell_count())
    }

    /// The cell in this column and row (both from 0), if that is on the board.
    pub fn cell_at(self, column: i16, row: i16) -> Option<Cell> {
        let (width, height) = (i16::from(self.width), i16::from(self.height));
        let inside = (0..width).contains(&column) && (0..height).contains(&row);
        inside.then(|| Cell::from_index((row * width + column).unsigned_abs()))
    }

    /// The column and row of a cell, both from 0.
    pub fn coordinates(self, cell: Cell) -> (i16, i16) {
        let (index, width) = ((cell.number() - 1).cast_signed(), i16::from(self.width));
        (index % width, index / width)
    }

    const fn square(side: u8, line: u8) -> Self {
        Self {
            width: side,
            height: side,
            line,
        }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let mut numbers = text
            .split(['x', 'X', '×'])
            .map(|part| part.trim().parse().ok());
        match [(); 4].map(|()| numbers.next()) {
            [
                Some(Some(width)),
                Some(Some(height)),
                Some(Some(line)),
                None,
            ] => Self::new(width, height, line),
            _ => Err(SizeError(text.to_owned())),
        }
    }
}
