//! The cells to mark on the board when a move is explained.

use super::{human_like, pairs, tactics};
use crate::{
    game::{Cell, CellSet, Line, Position, Side, Size},
    opponent::Rule,
};

impl Rule {
    /// The cells that show why this rule chose `played`, which is one of them: the line won or
    /// blocked, the pair, both lines of a fork.
    ///
    /// Empty where there is nothing to show. Anyone can write an address, so that includes a rule
    /// that does not fit the position and a move that is not legal in it.
    pub fn cells_concerned(self, before: &Position, played: Cell) -> CellSet {
        if before.play(played).is_err() {
            return CellSet::EMPTY;
        }
        let side = before.to_move();
        let classic = before.size() == Size::CLASSIC;
        let cells = match self {
            Self::Win => tactics::lines_lacking(before, side, played, 1),
            Self::Block => tactics::lines_lacking(before, side.other(), played, 1),
            Self::Fork if tactics::is_fork(before, played) => {
                tactics::lines_lacking(before, side, played, 2)
            }
            Self::Pair if classic => pairs::open_pairs(before)
                .find_map(|(pair, gap)| (gap == played).then_some(pair))
                .unwrap_or_default(),
            Self::Guard if classic => human_like::trick(before).unwrap_or_default(),
            Self::OpenLines => tactics::open_lines_through(before, side, played)
                .flat_map(Line::cells)
                .collect(),
            Self::BestWin | Self::Threats => fullest_lines(before, &[side], played),
            Self::Score => fullest_lines(before, &Side::BOTH, played),
            _ => CellSet::EMPTY,
        };
        if cells.is_empty() {
            cells
        } else {
            cells.with(played)
        }
    }
}

/// The lines through `cell` that any of `sides` has begun and is nearest to completing.
fn fullest_lines(position: &Position, sides: &[Side], cell: Cell) -> CellSet {
    let lacking = |missing| -> CellSet {
        sides
            .iter()
            .flat_map(|&side| tactics::lines_lacking(position, side, cell, missing))
            .collect()
    };
    (1..usize::from(position.size().line()))
        .map(lacking)
        .find(|cells| !cells.is_empty())
        .unwrap_or_default()
}
