//! What a 3×3 memory knows, whatever the games that taught it, and their order.
//!
//! There every search runs to its end, so the moves depend only on which shapes are known.

use crate::game::{Cell, Size, Symmetry};
use crate::opponent::{Gist, Lesson};

pub fn of(lessons: &[Lesson]) -> Gist {
    let least = |lesson| Symmetry::all().map(|turn| shape(lesson, turn)).min();
    let mut shapes: Vec<_> = lessons.iter().filter_map(least).collect();
    shapes.sort_unstable();
    Gist(shapes.into())
}

/// A lesson turned one way and pushed into the top left corner: nine bits each for its held
/// cells, its open cells and its move.
fn shape(lesson: &Lesson, turn: Symmetry) -> u32 {
    let point = |cell: Cell| turn.point(Size::CLASSIC.coordinates(cell));
    let parts = [lesson.held, lesson.open, lesson.winning_move.into()];
    let points = parts.into_iter().flatten().map(point);
    let (left, top) = points.fold((i16::MAX, i16::MAX), |(left, top), (column, row)| {
        (left.min(column), top.min(row))
    });
    parts.into_iter().fold(0, |bits, cells| {
        let places = cells.into_iter().map(point);
        places.fold(bits << 9, |bits, (column, row)| {
            bits | 1 << (3 * (row - top) + column - left)
        })
    })
}
