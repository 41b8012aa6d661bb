//! The eight ways to turn or mirror a board.

use std::{array, sync::LazyLock};

use super::{Cell, CellSet, Size};

/// A rotation or reflection, as three flags: transpose, mirror the columns, mirror the rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry(u8);

const MIRROR_COLUMNS: u8 = 1;
const MIRROR_ROWS: u8 = 2;
const SWAP: u8 = 4;

/// A lookup table of each symmetry's image of the 512 sets of 3×3 cells, to speed up proofs.
static CLASSIC: LazyLock<[Vec<u16>; 8]> = LazyLock::new(|| {
    let mut symmetries = Symmetry::all();
    array::from_fn(|_| {
        let symmetry = symmetries.next().unwrap_or_default();
        (0..512)
            .map(|bits| {
                symmetry
                    .each(Size::CLASSIC, CellSet::from_low_bits(bits))
                    .low_bits()
            })
            .collect()
    })
});

/// For each pair of sets of 3×3 cells, the symmetry that gives their canonical (least) form.
static LEAST: LazyLock<Vec<Symmetry>> = LazyLock::new(|| {
    let pairs = (0..512).flat_map(|first| (0..512).map(move |second| [first, second]));
    let least = |pair: [usize; 2]| {
        let turned = |symmetry: &Symmetry| pair.map(|bits| CLASSIC[usize::from(symmetry.0)][bits]);
        let is_possible = pair[0] & pair[1] == 0;
        is_possible.then(|| Symmetry::all().min_by_key(turned))?
    };
    pairs.map(|pair| least(pair).unwrap_or_default()).collect()
});

impl Symmetry {
    pub const IDENTITY: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// The symmetry's index in [`Self::all`].
    pub fn index(self) -> u8 {
        self.0
    }

    /// Moves a point around the origin, for shapes that are tied to no board.
    pub fn point(self, (column, row): (i16, i16)) -> (i16, i16) {
        let (column, row) = if self.has(SWAP) {
            (row, column)
        } else {
            (column, row)
        };
        let sign = |mirror| if self.has(mirror) { -1 } else { 1 };
        (column * sign(MIRROR_COLUMNS), row * sign(MIRROR_ROWS))
    }

    /// Where a cell lands.
    ///
    /// # Panics
    ///
    /// May panic if this is not one of [`Size::symmetries`].
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let (column, row) = self.point(size.coordinates(cell));
        let shift = |mirror, side: u8| {
            if self.has(mirror) {
                i16::from(side) - 1
            } else {
                0
            }
        };
        let column = column + shift(MIRROR_COLUMNS, size.width());
        let row = row + shift(MIRROR_ROWS, size.height());
        size.cell_at(column, row)
            .expect("a board's own symmetry keeps its cells on it")
    }

    pub fn cells(self, size: Size, cells: CellSet) -> CellSet {
        if size == Size::CLASSIC {
            CellSet::from_low_bits(CLASSIC[usize::from(self.0)][usize::from(cells.low_bits())])
        } else {
            self.each(size, cells)
        }
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        // Only the two quarter turns are not their own inverse: each undoes the other.
        let quarter_turn = self.has(SWAP) && self.has(MIRROR_COLUMNS) != self.has(MIRROR_ROWS);
        if quarter_turn {
            Self(self.0 ^ MIRROR_COLUMNS ^ MIRROR_ROWS)
        } else {
            self
        }
    }

    /// The first symmetry that puts the two sides' marks on a 3×3 board in canonical form.
    pub(super) fn least_for(marks: [CellSet; 2]) -> Self {
        let [first, second] = marks.map(|marks| usize::from(marks.low_bits()));
        LEAST[first * 512 + second]
    }

    fn each(self, size: Size, cells: CellSet) -> CellSet {
        cells
            .into_iter()
            .map(|cell| self.cell(size, cell))
            .collect()
    }

    fn has(self, step: u8) -> bool {
        self.0 & step != 0
    }
}

impl Size {
    /// The symmetries that map this board onto itself: eight if it is square, else four.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> + Clone {
        Symmetry::all().filter(move |symmetry| !symmetry.has(SWAP) || self.width() == self.height())
    }
}
