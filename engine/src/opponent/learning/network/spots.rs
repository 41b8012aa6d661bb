//! Cells by column and row, which is how the network's board wants them.

use std::ops::{BitOr, Sub};

use crate::game::{Cell, Size};

/// The longest side of any board.
pub const SIDE: usize = 19;

/// A cell's row and column, both from 0. Spots are in the same order as cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub row: u8,
    pub column: u8,
}

/// A set of spots: a word for each row, and in it a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots([u32; SIDE]);

impl Spot {
    pub fn of(size: Size, cell: Cell) -> Self {
        let (column, row) = size.coordinates(cell);
        let narrow = |place| u8::try_from(place).expect("no side is that long");
        Self {
            column: narrow(column),
            row: narrow(row),
        }
    }

    pub fn cell(self, size: Size) -> Cell {
        let cell = size.cell_at(self.column.into(), self.row.into());
        cell.expect("a spot is on its board")
    }
}

impl Spots {
    pub fn contains(&self, spot: Spot) -> bool {
        self.0[usize::from(spot.row)] >> spot.column & 1 == 1
    }

    pub fn insert(&mut self, spot: Spot) {
        self.0[usize::from(spot.row)] |= 1 << spot.column;
    }

    pub fn toggle(&mut self, spot: Spot) {
        self.0[usize::from(spot.row)] ^= 1 << spot.column;
    }

    /// These, and all within two steps of one of them. Some may be off the board.
    pub fn surroundings(&self) -> Self {
        let mut widened = [0; SIDE + 4];
        for (wide, bits) in widened[2..].iter_mut().zip(self.0) {
            *wide = bits << 2 | bits << 1 | bits | bits >> 1 | bits >> 2;
        }
        let five_rows = |row| widened[row..row + 5].iter().fold(0, BitOr::bitor);
        Self(std::array::from_fn(five_rows))
    }

    pub fn within(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = Spot> {
        let (mut row, mut left) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while left == 0 {
                row += 1;
                left = *self.0.get(usize::from(row))?;
            }
            let column = left.trailing_zeros().to_le_bytes()[0];
            left &= left - 1;
            Some(Spot { column, row })
        })
    }
}

impl Sub for Spots {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}

impl Extend<Spot> for Spots {
    fn extend<I: IntoIterator<Item = Spot>>(&mut self, spots: I) {
        spots.into_iter().for_each(|spot| self.insert(spot));
    }
}
