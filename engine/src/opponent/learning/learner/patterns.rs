//! Finding everywhere that a lesson matches: turned, mirrored and shifted.
//!
//! Each of a lesson's eight orientations requires some marks, such as "the square two to the right
//! is the attacker's". The requirements are stored in a trie, so a single missing mark rules out
//! every lesson that shares that prefix.

use std::sync::Arc;

use super::board::{Occupant, Offset, ScratchBoard, Square};
use crate::game::{Cell, CellSet, Symmetry};
use crate::opponent::learning::lessons::Suggestion;
use crate::opponent::{Lesson, LessonId, Placement};

/// The shapes of all the lessons in a memory. Clones share every branch that neither changes.
#[derive(Clone, Debug, Default)]
pub struct PatternTrie {
    /// Shapes measured from the first cell that the winner held.
    from_mark: TrieNode,
    /// Shapes that need no marks, as on a board where the first move wins: measured from the move.
    from_move: TrieNode,
}

#[derive(Clone, Debug, Default)]
struct TrieNode {
    /// Each mark leads to the branch of the same index. A list of their own is quicker to scan.
    marks: Vec<RequiredMark>,
    branches: Vec<Arc<TrieNode>>,
    /// The shapes that require exactly the marks on the path to this node.
    shapes: Vec<Shape>,
}

/// A mark that a shape requires. Sorting the nearest first makes more shapes share a prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct RequiredMark {
    distance: u16,
    offset: Offset,
}

/// A lesson in one orientation.
#[derive(Clone, Debug)]
struct Shape {
    lesson: LessonId,
    moves_to_win: u16,
    symmetry: Symmetry,
    /// The point, after the symmetry is applied, that the offsets are measured from.
    anchor: (i16, i16),
    winning_move: Offset,
    /// The cells that must be free or the attacker's, nearest first.
    open: Box<[Offset]>,
}

impl PatternTrie {
    pub fn add(&mut self, lesson: &Lesson) {
        for symmetry in Symmetry::all() {
            let (shape, marks) = Shape::of(lesson, symmetry);
            let root = if lesson.held.is_empty() {
                &mut self.from_move
            } else {
                &mut self.from_mark
            };
            let end = marks.into_iter().fold(root, TrieNode::grow);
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
        let end = marks.into_iter().try_fold(root, TrieNode::follow);
        end.is_some_and(|node| node.has(&shape))
    }

    /// Every way in which a lesson fits the attacker's marks.
    pub fn matches(&self, board: &ScratchBoard) -> Vec<Suggestion> {
        let mut found = Vec::new();
        for mark in board.live_marks() {
            (self.from_mark).search(board, board.square(mark), None, &mut found);
        }
        if !self.from_move.shapes.is_empty() {
            for cell in board.free() {
                (self.from_move).search(board, board.square(cell), None, &mut found);
            }
        }
        found
    }

    /// Only the matches that require the mark on `new`.
    pub fn matches_with(&self, board: &ScratchBoard, new: Cell) -> Vec<Suggestion> {
        let (mut found, point) = (Vec::new(), |cell| board.size().coordinates(cell));
        for mark in board.live_marks().take_while(|&mark| mark <= new) {
            let wanted = (mark != new).then(|| RequiredMark::between(point(mark), point(new)));
            (self.from_mark).search(board, board.square(mark), wanted, &mut found);
        }
        found
    }
}

impl TrieNode {
    fn has(&self, shape: &Shape) -> bool {
        let is_alike = |it: &Shape| it.winning_move == shape.winning_move && it.open == shape.open;
        self.shapes.iter().any(is_alike)
    }

    fn follow(&self, mark: RequiredMark) -> Option<&Self> {
        Some(&self.branches[self.index_of(mark)?])
    }

    fn grow(&mut self, mark: RequiredMark) -> &mut Self {
        let index = self.index_of(mark).unwrap_or_else(|| {
            // Most nodes never get a second branch.
            self.branches.reserve_exact(1);
            self.branches.push(Arc::default());
            self.marks.push(mark);
            self.marks.len() - 1
        });
        Arc::make_mut(&mut self.branches[index])
    }

    fn index_of(&self, mark: RequiredMark) -> Option<usize> {
        self.marks.iter().position(|&other| other == mark)
    }

    /// Adds the matching shapes to `found`. With `wanted`, only those that also require that mark.
    fn search(
        &self,
        board: &ScratchBoard,
        anchor: Square,
        wanted: Option<RequiredMark>,
        found: &mut Vec<Suggestion>,
    ) {
        if wanted.is_none() {
            let fitting = self.shapes.iter().filter(|it| it.has_room(board, anchor));
            found.extend(fitting.filter_map(|shape| shape.suggestion(board, anchor)));
        }
        for (&mark, branch) in self.marks.iter().zip(&self.branches) {
            if board.occupant(anchor + mark.offset) == Occupant::Attacker
                && wanted.is_none_or(|wanted| mark <= wanted)
            {
                branch.search(board, anchor, wanted.filter(|&it| it != mark), found);
            }
        }
    }
}

impl RequiredMark {
    /// Both points are a column and a row.
    fn between(anchor: (i16, i16), point: (i16, i16)) -> Self {
        Self {
            distance: (point.0.abs_diff(anchor.0)).max(point.1.abs_diff(anchor.1)),
            offset: Offset::between(anchor, point),
        }
    }
}

impl Shape {
    /// The shape, and the marks that it requires besides its anchor.
    fn of(lesson: &Lesson, symmetry: Symmetry) -> (Self, Vec<RequiredMark>) {
        let turned = |cell| symmetry.point(lesson.position.size().coordinates(cell));
        let held = lesson.held.iter().map(turned);
        let first_held = held.min_by_key(|&(column, row)| (row, column));
        let anchor = first_held.unwrap_or(turned(lesson.winning_move));
        let in_order = |cells: CellSet| {
            let others = cells.iter().map(turned).filter(|&point| point != anchor);
            let mut others = Vec::from_iter(others.map(|it| RequiredMark::between(anchor, it)));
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

    fn has_room(&self, board: &ScratchBoard, anchor: Square) -> bool {
        let is_open = |&offset| {
            matches!(
                board.occupant(anchor + offset),
                Occupant::Attacker | Occupant::Free
            )
        };
        board.occupant(anchor + self.winning_move) == Occupant::Free
            && self.open.iter().all(is_open)
    }

    fn suggestion(&self, board: &ScratchBoard, anchor: Square) -> Option<Suggestion> {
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
