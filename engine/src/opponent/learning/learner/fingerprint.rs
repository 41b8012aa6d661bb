//! A key for what a 3×3 memory knows, independent of the games that taught it and of their order.
//!
//! On 3×3 every search runs to its end, so the moves depend only on which shapes are known.

use crate::game::{Cell, Size, Symmetry};
use crate::opponent::{Fingerprint, Lesson};

pub fn of(lessons: &[Lesson]) -> Fingerprint {
    let least = |lesson| Symmetry::all().map(|it| shape(lesson, it)).min();
    let mut shapes: Vec<_> = lessons.iter().filter_map(least).collect();
    shapes.sort_unstable();
    Fingerprint(shapes.into())
}

/// A lesson in one orientation, shifted to the top left corner: nine bits each for its held
/// cells, its open cells and its move.
fn shape(lesson: &Lesson, symmetry: Symmetry) -> u32 {
    let point = |cell: Cell| symmetry.point(Size::CLASSIC.coordinates(cell));
    let parts = [lesson.held, lesson.open, lesson.winning_move.into()];
    let points = parts.into_iter().flatten().map(point);
    let (left, top) = points.fold((i16::MAX, i16::MAX), |(left, top), (column, row)| {
        (left.min(column), top.min(row))
    });
    parts.into_iter().fold(0, |bits, cells| {
        let points = cells.into_iter().map(point);
        points.fold(bits << 9, |bits, (column, row)| {
            bits | 1 << (3 * (row - top) + column - left)
        })
    })
}
