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
    /// Sorted. Each mark leads to the branch of the same index. A list of their own is quicker to scan.
    marks: Vec<Offset>,
    /// A Bloom filter of `marks`.
    filter: u64,
    branches: Vec<Arc<TrieNode>>,
    /// The shapes that require exactly the marks on the path to this node.
    shapes: Vec<Shape>,
}

#[derive(Default)]
pub struct Matches<'a> {
    /// Each with the cells that the defender must not take.
    pub whole: Vec<(Suggestion, CellSet)>,
    pub partial: Vec<PartialMatch<'a>>,
    /// How many nodes and shapes were looked at to find them.
    pub work: usize,
}

/// A node whose marks are all on the board, and which one more mark might lead on from.
pub struct PartialMatch<'a> {
    node: &'a TrieNode,
    anchor: Square,
    /// A copy of the node's, which saves visiting it.
    filter: u64,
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
        self.walk(board, &mut |node, anchor| {
            found.extend(
                node.shapes
                    .iter()
                    .filter_map(|it| it.suggestion(board, anchor)),
            );
        });
        found
    }

    /// The same, with all that is needed to keep them up to date during a search.
    pub fn matches_to_keep(&self, board: &ScratchBoard) -> Matches<'_> {
        let mut found = Matches::default();
        self.walk(board, &mut |node, anchor| found.add(board, node, anchor));
        found
    }

    /// Only those that require the mark on `new`. `earlier` are the partial matches without it.
    pub fn matches_with<'a: 'b, 'b>(
        &'a self,
        board: &ScratchBoard,
        new: Cell,
        earlier: impl Iterator<Item = &'b PartialMatch<'a>>,
    ) -> Matches<'a> {
        let (mut found, square) = (Matches::default(), board.square(new));
        let add = &mut |node, anchor| found.add(board, node, anchor);
        for partial in earlier {
            let offset = square - partial.anchor;
            if partial.filter & offset.bit() != 0
                && let Some(branch) = partial.node.follow(offset)
            {
                branch.walk(board, partial.anchor, add);
            }
        }
        if board.is_live(new) {
            self.from_mark.walk(board, square, add);
        }
        found
    }

    fn walk<'a>(&'a self, board: &ScratchBoard, visit: &mut impl FnMut(&'a TrieNode, Square)) {
        for mark in board.live_marks() {
            self.from_mark.walk(board, board.square(mark), visit);
        }
        if !self.from_move.shapes.is_empty() {
            for cell in board.free() {
                self.from_move.walk(board, board.square(cell), visit);
            }
        }
    }
}

impl<'a> Matches<'a> {
    fn add(&mut self, board: &ScratchBoard, node: &'a TrieNode, anchor: Square) {
        self.work += 1 + node.shapes.len();
        for shape in &node.shapes {
            if let Some(suggestion) = shape.suggestion(board, anchor) {
                let open = shape.open.iter().filter_map(|&it| board.cell(anchor + it));
                self.whole.push((suggestion, open.collect()));
            }
        }
        if let filter @ 1.. = node.filter {
            self.partial.push(PartialMatch {
                node,
                anchor,
                filter,
            });
        }
    }
}

impl TrieNode {
    fn has(&self, shape: &Shape) -> bool {
        let is_alike = |it: &Shape| it.winning_move == shape.winning_move && it.open == shape.open;
        self.shapes.iter().any(is_alike)
    }

    fn follow(&self, mark: Offset) -> Option<&Self> {
        Some(&self.branches[self.marks.binary_search(&mark).ok()?])
    }

    fn grow(&mut self, mark: Offset) -> &mut Self {
        let index = self.marks.binary_search(&mark).unwrap_or_else(|index| {
            // Most nodes never get a second branch.
            self.branches.reserve_exact(1);
            self.branches.insert(index, Arc::default());
            self.marks.insert(index, mark);
            self.filter |= mark.bit();
            index
        });
        Arc::make_mut(&mut self.branches[index])
    }

    /// Visits this node, and each below it whose marks the attacker holds.
    fn walk<'a>(
        &'a self,
        board: &ScratchBoard,
        anchor: Square,
        visit: &mut impl FnMut(&'a Self, Square),
    ) {
        visit(self, anchor);
        for (&mark, branch) in self.marks.iter().zip(&self.branches) {
            if board.occupant(anchor + mark) == Occupant::Attacker {
                branch.walk(board, anchor, visit);
            }
        }
    }
}

impl Shape {
    /// The shape, and the marks that it requires besides its anchor.
    fn of(lesson: &Lesson, symmetry: Symmetry) -> (Self, Vec<Offset>) {
        let turned = |cell| symmetry.point(lesson.position.size().coordinates(cell));
        let held = lesson.held.iter().map(turned);
        let first_held = held.min_by_key(|&(column, row)| (row, column));
        let anchor = first_held.unwrap_or(turned(lesson.winning_move));
        // With the nearest marks first, more shapes share a prefix.
        let in_order = |cells: CellSet| {
            let others = cells.iter().map(turned).filter(|&point| point != anchor);
            let distance = |(x, y): (i16, i16)| x.abs_diff(anchor.0).max(y.abs_diff(anchor.1));
            let mut others =
                Vec::from_iter(others.map(|it| (distance(it), Offset::between(anchor, it))));
            others.sort_unstable();
            Vec::from_iter(others.into_iter().map(|(_, offset)| offset))
        };
        let open = in_order(lesson.open - lesson.winning_move.into());
        let shape = Self {
            lesson: lesson.id,
            moves_to_win: lesson.moves_to_win,
            symmetry,
            anchor,
            winning_move: Offset::between(anchor, turned(lesson.winning_move)),
            open: open.into(),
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
        if !self.has_room(board, anchor) {
            return None;
        }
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
