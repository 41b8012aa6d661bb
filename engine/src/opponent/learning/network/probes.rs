//! Questions put to the weights alone, so that a class can see what they have learned.

use super::board::Board;
use super::choose::percent;
use super::forward::Judge;
use super::spots::Spot;
use crate::game::{Cell, CellSet, Game, Position, Side, Size};

/// Shown nothing but a row of marks, how much of its liking goes to the cells at the row's ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Care {
    pub marks: u8,
    /// In per cent: for a row of its own, which it would extend, and for one that it would block.
    pub own: u8,
    pub yours: u8,
}

/// For rows of two marks, up to one short of a line.
pub(super) fn cares(judge: &Judge) -> Vec<Care> {
    let care = |marks| Care {
        marks,
        own: care_for_row(judge, Side::First, marks),
        yours: care_for_row(judge, Side::Second, marks),
    };
    (2..judge.size().line()).map(care).collect()
}

/// Each considered cell's share of its liking, in per cent.
pub(super) fn heat(judge: &Judge, position: &Position) -> Vec<(Cell, u8)> {
    let (shares, _) = judge.glance(&Board::of(position));
    let warm = |(spot, share): (Spot, f32)| (spot.cell(position.size()), percent(share));
    shares.into_iter().map(warm).collect()
}

/// A position with something to notice: the first side has a row two short of a line, and the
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

/// The first side is to move.
fn care_for_row(judge: &Judge, owner: Side, marks: u8) -> u8 {
    let (size, marks) = (judge.size(), i16::from(marks));
    let mut board = Board::empty(size);
    for cell in (0..marks).filter_map(|step| along_the_middle(size, marks, step)) {
        board.toggle(owner, Spot::of(size, cell));
    }
    let ends = [-1, marks].map(|step| along_the_middle(size, marks, step));
    let ends: CellSet = ends.into_iter().flatten().collect();
    let (shares, _) = judge.glance(&board);
    let at_ends = shares.iter().filter(|it| ends.contains(it.0.cell(size)));
    percent(at_ends.map(|&(_, share)| share).sum())
}

/// The cell so many steps into a row of `marks` that lies in the middle of the board, lengthwise.
fn along_the_middle(size: Size, marks: i16, step: i16) -> Option<Cell> {
    let (width, height) = (i16::from(size.width()), i16::from(size.height()));
    if width >= height {
        size.cell_at((width - marks) / 2 + step, height / 2)
    } else {
        size.cell_at(width / 2, (height - marks) / 2 + step)
    }
}
