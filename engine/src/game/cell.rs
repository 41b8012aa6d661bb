//! Cells, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use derive_more::Display;
use serde::Serialize;

use super::Size;

/// A square of the board, numbered from 1, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Display)]
pub struct Cell(u16);

/// A set of cells, one bit each. It iterates from the lowest number up.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; WORDS]);

const MOST_CELLS: u16 = (Size::LONGEST_SIDE as u16).pow(2);
const WORDS: usize = (MOST_CELLS as usize).div_ceil(64);

impl Cell {
    /// The cell with this number, if the largest board has one.
    pub const fn new(number: u16) -> Option<Self> {
        if number >= 1 && number <= MOST_CELLS {
            Some(Self(number))
        } else {
            None
        }
    }

    pub const fn number(self) -> u16 {
        self.0
    }

    /// The cell's index in an array that has an entry for each cell.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(super) const fn from_index(index: u16) -> Self {
        Self(index + 1)
    }
}

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    #[must_use]
    pub fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    pub fn is_disjoint(&self, other: &Self) -> bool {
        (*self & *other).is_empty()
    }

    pub fn iter(&self) -> Cells {
        Cells {
            left: *self,
            word: 0,
        }
    }

    /// The first sixteen cells, one bit each: enough to look a small board up in a table.
    pub(crate) fn low_bits(&self) -> u16 {
        (self.0[0] & 0xFFFF) as u16
    }

    pub(super) fn from_low_bits(bits: u16) -> Self {
        let mut set = Self::EMPTY;
        set.0[0] = bits.into();
        set
    }

    /// The cells numbered 1 to `count`.
    pub(super) fn first(count: u16) -> Self {
        Self(std::array::from_fn(|word| {
            match usize::from(count).saturating_sub(word * 64) {
                64.. => u64::MAX,
                bits => (1 << bits) - 1,
            }
        }))
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| {
            operation(self.0[word], other.0[word])
        }))
    }
}

/// The cells of a [`CellSet`], in order.
#[derive(Clone)]
pub struct Cells {
    left: CellSet,
    word: u16,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        loop {
            let bits = self.left.0.get_mut(usize::from(self.word))?;
            if *bits != 0 {
                #[expect(clippy::cast_possible_truncation, reason = "a word has 64 bits")]
                let lowest = bits.trailing_zeros() as u16;
                *bits &= *bits - 1;
                return Some(Cell::from_index(self.word * 64 + lowest));
            }
            self.word += 1;
        }
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set()
            .entries(self.iter().map(Cell::number))
            .finish()
    }
}

impl serde::Serialize for CellSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
