//! Probes of the policy, without search, so that a class can see what the network has learned.

use super::bitboard::Coord;
use super::board::Board;
use super::choose::percent;
use super::forward::Model;
use crate::game::{Cell, CellSet, Game, Position, Side, Size};

/// On a board with only one row of marks, the probability that the policy gives to the row's ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct RowProbe {
    pub marks: u8,
    /// In per cent: for the network's own row, and for a row of yours, which it would block.
    pub own: u8,
    pub yours: u8,
}

/// A probe for each length of row from two marks up to one short of a line.
pub(super) fn row_probes(model: &Model) -> Vec<RowProbe> {
    let probe = |marks| RowProbe {
        marks,
        own: probe_row(model, Side::First, marks),
        yours: probe_row(model, Side::Second, marks),
    };
    (2..model.size().line()).map(probe).collect()
}

/// The policy's probability for each considered cell, in per cent.
pub(super) fn heat(model: &Model, position: &Position) -> Vec<(Cell, u8)> {
    let (policy, _) = model.predict(&Board::of(position));
    let in_percent = |(coord, p): (Coord, f32)| (coord.cell(position.size()), percent(p));
    policy.into_iter().map(in_percent).collect()
}

/// An example position for the heat maps: the first side has a row two short of a line, and the
/// second, which is to move, has been playing far away.
pub fn threatening_row(size: Size) -> Game {
    let marks = i16::from(size.line()) - 2;
    let row: Vec<_> = (0..marks)
        .filter_map(|step| along_the_middle(size, marks, step))
        .collect();
    let mut far_away = size
        .cells()
        .iter()
        .step_by(2)
        .filter(|it| !row.contains(it));
    let moves = row.iter().flat_map(|&cell| [far_away.next(), Some(cell)]);
    Game::from_moves(size, moves.skip(1).flatten()).expect("so few marks end no game")
}

/// The probability, in per cent, that the first side plays at either end of `owner`'s row.
fn probe_row(model: &Model, owner: Side, marks: u8) -> u8 {
    let (size, marks) = (model.size(), i16::from(marks));
    let mut board = Board::empty(size);
    for cell in (0..marks).filter_map(|step| along_the_middle(size, marks, step)) {
        board.toggle(owner, Coord::of(size, cell));
    }
    let ends = [-1, marks].map(|step| along_the_middle(size, marks, step));
    let ends: CellSet = ends.into_iter().flatten().collect();
    let (policy, _) = model.predict(&board);
    let at_ends = policy.iter().filter(|it| ends.contains(it.0.cell(size)));
    percent(at_ends.map(|&(_, p)| p).sum())
}

/// The cell `step` cells into a row of `marks` that lies lengthwise in the middle of the board.
fn along_the_middle(size: Size, marks: i16, step: i16) -> Option<Cell> {
    let (width, height) = (i16::from(size.width()), i16::from(size.height()));
    if width >= height {
        size.cell_at((width - marks) / 2 + step, height / 2)
    } else {
        size.cell_at(width / 2, (height - marks) / 2 + step)
    }
}
