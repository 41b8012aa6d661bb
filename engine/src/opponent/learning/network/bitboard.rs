//! Cells as a column and a row, and bitboards of them, which the network's board works with.

use std::ops::{BitOr, Sub};

use crate::game::{Cell, Size};

pub const SIDE: usize = Size::LONGEST_SIDE as usize;

/// A cell's row and column, both from 0. These sort in the same order as cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coord {
    pub row: u8,
    pub column: u8,
}

/// A set of cells: a word for each row, and in it a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard([u32; SIDE]);

impl Coord {
    pub fn of(size: Size, cell: Cell) -> Self {
        let (column, row) = size.coordinates(cell);
        let narrow = |number| u8::try_from(number).expect("no side is that long");
        Self {
            column: narrow(column),
            row: narrow(row),
        }
    }

    pub fn cell(self, size: Size) -> Cell {
        let cell = size.cell_at(self.column.into(), self.row.into());
        cell.expect("a coordinate is on its board")
    }
}

impl Bitboard {
    pub fn contains(&self, coord: Coord) -> bool {
        self.0[usize::from(coord.row)] >> coord.column & 1 == 1
    }

    pub fn insert(&mut self, coord: Coord) {
        self.0[usize::from(coord.row)] |= 1 << coord.column;
    }

    pub fn toggle(&mut self, coord: Coord) {
        self.0[usize::from(coord.row)] ^= 1 << coord.column;
    }

    /// These cells, and all within two steps of one of them. Some may be off the board.
    #[inline(always)]
    pub fn neighbourhood(&self) -> Self {
        let mut widened = [0; SIDE + 4];
        for (wide, bits) in widened[2..].iter_mut().zip(self.0) {
            *wide = bits << 2 | bits << 1 | bits | bits >> 1 | bits >> 2;
        }
        let five_rows = |row| widened[row..row + 5].iter().fold(0, BitOr::bitor);
        Self(std::array::from_fn(five_rows))
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    /// Row by row.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Coord> {
        let (mut row, mut left) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while left == 0 {
                row += 1;
                left = *self.0.get(usize::from(row))?;
            }
            let column = left.trailing_zeros().to_le_bytes()[0];
            left &= left - 1;
            Some(Coord { column, row })
        })
    }
}

impl Sub for Bitboard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}

impl Extend<Coord> for Bitboard {
    fn extend<I: IntoIterator<Item = Coord>>(&mut self, coords: I) {
        coords.into_iter().for_each(|coord| self.insert(coord));
    }
}
