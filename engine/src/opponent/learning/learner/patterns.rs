//! Finding everywhere that a lesson matches: turned, mirrored and shifted.
//!
//! Each lesson, turned each of the eight ways, needs some marks, such as "the square two to the
//! right is the attacker's". These needs are merged into one tree, so a single missing mark rules
//! out every lesson that begins the same way.

use std::sync::Arc;

use super::board::{Occupant, Offset, ScratchBoard, Spot};
use crate::game::{Cell, CellSet, Symmetry};
use crate::opponent::learning::lessons::Suggestion;
use crate::opponent::{Lesson, LessonId, Placement};

/// The shapes of all the lessons in a memory. A copy shares every branch that it does not change.
#[derive(Clone, Debug, Default)]
pub struct Patterns {
    /// Shapes measured from the first cell that the winner held.
    from_mark: PatternNode,
    /// Shapes that need no marks, as on a board where the first move wins: measured from the move.
    from_move: PatternNode,
}

#[derive(Clone, Debug, Default)]
struct PatternNode {
    /// Each leads to the branch of the same index. Kept apart, they are quick to scan.
    marks: Vec<Held>,
    branches: Vec<Arc<PatternNode>>,
    /// Those that need no more marks than the ones that led here.
    shapes: Vec<Shape>,
}

/// A mark that a shape needs. With the nearest first, more shapes begin alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Held {
    distance: u16,
    offset: Offset,
}

/// A lesson turned one way.
#[derive(Clone, Debug)]
struct Shape {
    lesson: LessonId,
    moves_to_win: u16,
    symmetry: Symmetry,
    /// The turned point that its cells are measured from.
    anchor: (i16, i16),
    winning_move: Offset,
    /// The cells that must be free or the attacker's, nearest first.
    open: Box<[Offset]>,
}

impl Patterns {
    pub fn add(&mut self, lesson: &Lesson) {
        for symmetry in Symmetry::all() {
            let (shape, marks) = Shape::of(lesson, symmetry);
            let root = if lesson.held.is_empty() {
                &mut self.from_move
            } else {
                &mut self.from_mark
            };
            let end = marks.into_iter().fold(root, PatternNode::grow);
            if !end.has(&shape) {
                end.shapes.reserve_exact(1);
                end.shapes.push(shape);
            }
        }
    }

    /// Whether some lesson has the same shape as this one, wherever each was learned.
    pub fn contains(&self, lesson: &Lesson) -> bool {
        let (shape, marks) = Shape::of(lesson, Symmetry::IDENTITY);
        let root = if lesson.held.is_empty() {
            &self.from_move
        } else {
            &self.from_mark
        };
        let end = marks.into_iter().try_fold(root, PatternNode::follow);
        end.is_some_and(|node| node.has(&shape))
    }

    /// Every way in which a lesson fits the attacker's marks.
    pub fn matches(&self, board: &ScratchBoard) -> Vec<Suggestion> {
        let mut found = Vec::new();
        for mark in board.live_marks() {
            (self.from_mark).search(board, board.spot(mark), None, &mut found);
        }
        if !self.from_move.shapes.is_empty() {
            for cell in board.free() {
                (self.from_move).search(board, board.spot(cell), None, &mut found);
            }
        }
        found
    }

    /// Only those that need this mark.
    pub fn matches_with(&self, board: &ScratchBoard, new: Cell) -> Vec<Suggestion> {
        let (mut found, point) = (Vec::new(), |cell| board.size().coordinates(cell));
        for mark in board.live_marks().take_while(|&mark| mark <= new) {
            let wanted = (mark != new).then(|| Held::between(point(mark), point(new)));
            (self.from_mark).search(board, board.spot(mark), wanted, &mut found);
        }
        found
    }
}

impl PatternNode {
    fn has(&self, shape: &Shape) -> bool {
        let is_alike = |it: &Shape| it.winning_move == shape.winning_move && it.open == shape.open;
        self.shapes.iter().any(is_alike)
    }

    fn follow(&self, mark: Held) -> Option<&Self> {
        Some(&self.branches[self.index_of(mark)?])
    }

    fn grow(&mut self, mark: Held) -> &mut Self {
        let index = self.index_of(mark).unwrap_or_else(|| {
            // Most nodes never get a second branch.
            self.branches.reserve_exact(1);
            self.branches.push(Arc::default());
            self.marks.push(mark);
            self.marks.len() - 1
        });
        Arc::make_mut(&mut self.branches[index])
    }

    fn index_of(&self, mark: Held) -> Option<usize> {
        self.marks.iter().position(|&other| other == mark)
    }

    /// With `wanted`, it finds only the shapes that go on to need that mark.
    fn search(
        &self,
        board: &ScratchBoard,
        anchor: Spot,
        wanted: Option<Held>,
        found: &mut Vec<Suggestion>,
    ) {
        if wanted.is_none() {
            let fitting = self.shapes.iter().filter(|it| it.has_room(board, anchor));
            found.extend(fitting.filter_map(|shape| shape.suggestion(board, anchor)));
        }
        for (&mark, branch) in self.marks.iter().zip(&self.branches) {
            if board.square(anchor + mark.offset) == Occupant::Attacker
                && wanted.is_none_or(|wanted| mark <= wanted)
            {
                branch.search(board, anchor, wanted.filter(|&it| it != mark), found);
            }
        }
    }
}

impl Held {
    /// Both points are a column and a row.
    fn between(anchor: (i16, i16), point: (i16, i16)) -> Self {
        Self {
            distance: (point.0.abs_diff(anchor.0)).max(point.1.abs_diff(anchor.1)),
            offset: Offset::between(anchor, point),
        }
    }
}

impl Shape {
    /// With the marks that it needs beside its anchor.
    fn of(lesson: &Lesson, symmetry: Symmetry) -> (Self, Vec<Held>) {
        let turned = |cell| symmetry.point(lesson.position.size().coordinates(cell));
        let held = lesson.held.iter().map(turned);
        let first_held = held.min_by_key(|&(column, row)| (row, column));
        let anchor = first_held.unwrap_or(turned(lesson.winning_move));
        let in_order = |cells: CellSet| {
            let others = cells.iter().map(turned).filter(|&point| point != anchor);
            let mut others: Vec<_> = others.map(|point| Held::between(anchor, point)).collect();
            others.sort_unstable();
            others
        };
        let open = in_order(lesson.open - lesson.winning_move.into());
        let shape = Self {
            lesson: lesson.id,
            moves_to_win: lesson.moves_to_win,
            symmetry,
            anchor,
            winning_move: Offset::between(anchor, turned(lesson.winning_move)),
            open: open.iter().map(|cell| cell.offset).collect(),
        };
        (shape, in_order(lesson.held))
    }

    fn has_room(&self, board: &ScratchBoard, anchor: Spot) -> bool {
        let is_open = |&offset| {
            matches!(
                board.square(anchor + offset),
                Occupant::Attacker | Occupant::Free
            )
        };
        board.square(anchor + self.winning_move) == Occupant::Free && self.open.iter().all(is_open)
    }

    fn suggestion(&self, board: &ScratchBoard, anchor: Spot) -> Option<Suggestion> {
        let (column, row) = anchor.coordinates();
        Some(Suggestion {
            cell: board.cell(anchor + self.winning_move)?,
            lesson: self.lesson,
            placement: Placement {
                symmetry: self.symmetry,
                shift: (column - self.anchor.0, row - self.anchor.1),
            },
            is_combined: false,
            crossing: None,
            moves_to_win: self.moves_to_win,
        })
    }
}
