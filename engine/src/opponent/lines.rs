//! The lines through a cell: which are open, and how near to full.

use crate::game::{Cell, CellSet, Line, Position, Side};

pub fn line_won(position: &Position, cell: Cell) -> CellSet {
    lines_lacking(position, position.to_move(), cell, 1)
}

pub fn line_blocked(position: &Position, cell: Cell) -> CellSet {
    lines_lacking(position, position.to_move().other(), cell, 1)
}

/// The lines in which `cell` makes two threats at once, or none if it does not.
///
/// Threats are counted by their gaps: two lines that one mark would block are only one threat.
pub fn lines_forked(position: &Position, cell: Cell) -> CellSet {
    let threatened = lines_lacking(position, position.to_move(), cell, 2);
    let gaps = threatened - position.taken().with(cell);
    if gaps.len() >= 2 {
        threatened
    } else {
        CellSet::EMPTY
    }
}

/// The lines through `cell` that any of `sides` has begun and is nearest to completing.
pub fn fullest_lines(position: &Position, sides: &[Side], cell: Cell) -> CellSet {
    let lacking = |missing| -> CellSet {
        let lines = |&side| lines_lacking(position, side, cell, missing);
        sides.iter().flat_map(lines).collect()
    };
    (1..usize::from(position.size().line()))
        .map(lacking)
        .find(|cells| !cells.is_empty())
        .unwrap_or_default()
}

pub fn own_fullest_lines(position: &Position, cell: Cell) -> CellSet {
    fullest_lines(position, &[position.to_move()], cell)
}

/// The cells of each line through `cell` that `side` could complete with just `missing` more marks.
fn lines_lacking(position: &Position, side: Side, cell: Cell, missing: usize) -> CellSet {
    let (marks, length) = (position.marks(side), usize::from(position.size().line()));
    open_lines_through(position, side, cell)
        .filter(|line| line.count(&marks) + missing == length)
        .flat_map(Line::cells)
        .collect()
}

/// The lines through `cell` that are still open to `side`.
pub fn open_lines_through(
    position: &Position,
    side: Side,
    cell: Cell,
) -> impl Iterator<Item = Line> {
    let lines = position.size().lines_through(cell).iter().copied();
    lines.filter(move |&line| is_open(position, side, line))
}

/// A line is open to a side until the other side puts a mark in it.
pub fn is_open(position: &Position, side: Side, line: Line) -> bool {
    let blockers = position.marks(side.other());
    !line.cells().any(|cell| blockers.contains(cell))
}
