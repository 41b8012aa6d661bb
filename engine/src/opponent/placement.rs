//! Laying a lesson on the board somewhere other than where it was learned.

use crate::game::{Cell, CellSet, Size, Symmetry};

/// Where a lesson lies on the board: each of its points is turned, then shifted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placement {
    pub symmetry: Symmetry,
    /// In columns and rows, each from -18 to 36.
    pub shift: (i16, i16),
}

impl Placement {
    /// Where one of a lesson's cells lies, unless it falls off the board.
    pub fn cell(self, size: Size, cell: Cell) -> Option<Cell> {
        let (column, row) = self.symmetry.point(size.coordinates(cell));
        size.cell_at(
            column.checked_add(self.shift.0)?,
            row.checked_add(self.shift.1)?,
        )
    }

    /// Where a lesson's cells lie. Those that fall off the board are dropped.
    pub fn cells(self, size: Size, cells: CellSet) -> CellSet {
        cells
            .into_iter()
            .filter_map(|cell| self.cell(size, cell))
            .collect()
    }

    /// Turns or mirrors the whole board onto itself.
    pub fn whole_board(size: Size, symmetry: Symmetry) -> Self {
        let far_corner = (i16::from(size.width()) - 1, i16::from(size.height()) - 1);
        let (column, row) = symmetry.point(far_corner);
        Self {
            symmetry,
            shift: ((-column).max(0), (-row).max(0)),
        }
    }
}
