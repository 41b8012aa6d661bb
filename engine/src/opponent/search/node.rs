//! Walking a recorded search: down the tree, or forwards and back in time.

use std::iter::successors;

use super::{Precision, Score, Window};
use crate::game::{Cell, CellSet, Position};

/// A position that the search visited. Its scores are for the side that chooses at the root.
#[derive(Clone, Copy, Debug)]
pub struct TraceNode<'a> {
    /// This node's record, then those of all the nodes below it.
    subtree: &'a [NodeRecord],
    number: usize,
    depth: usize,
    position: Position,
}

/// One visit, in 16 bytes. Records are stored in pre-order, so each is followed by the rest of its
/// subtree, and its position, depth and children can all be worked out.
#[derive(Clone, Copy, Debug)]
pub(super) struct NodeRecord {
    /// The number of the cell just played, or 0 at the root.
    pub cell: u16,
    pub score: Score,
    pub on_entry: Window,
    pub on_exit: Window,
    pub subtree_size: u32,
}

/// One moment of the search.
#[derive(Clone, Copy, Debug)]
pub enum TraceStep<'a> {
    Enter(TraceNode<'a>),
    /// The node now has its score, and any [`Cut`] is made.
    Leave(TraceNode<'a>),
}

/// The moves of a node that the search did not need to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Cut {
    pub cells: CellSet,
    pub by: Bound,
}

/// The bound that a node's score reached, and what that bound stood at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bound {
    /// The score fell to alpha: the side that wants high scores has as good a move elsewhere.
    Alpha(Score),
    /// The score rose to beta: the side that wants low scores has as good a move elsewhere.
    Beta(Score),
}

impl<'a> TraceNode<'a> {
    /// The node's index in pre-order, from 0 at the root.
    pub fn number(self) -> usize {
        self.number
    }

    /// How many moves below the root the node lies.
    pub fn depth(self) -> usize {
        self.depth
    }

    /// The move that led here. The root has none.
    pub fn cell(self) -> Option<Cell> {
        Cell::new(self.record().cell)
    }

    pub fn position(self) -> Position {
        self.position
    }

    /// Whether the side to move here wants the highest score, as at the root, or the lowest.
    pub fn maximises(self) -> bool {
        self.depth.is_multiple_of(2)
    }

    pub fn score(self) -> Score {
        self.record().score
    }

    /// Whether plain minimax is sure to give the same score, or the score is only a bound on it.
    pub fn precision(self) -> Precision {
        if self.is_leaf() {
            Precision::Exact
        } else {
            self.on_entry().precision(self.score())
        }
    }

    pub fn on_entry(self) -> Window {
        self.record().on_entry
    }

    pub fn on_exit(self) -> Window {
        self.record().on_exit
    }

    /// Alpha and beta as they stood just after this step.
    pub fn window_at(self, step: usize) -> Window {
        // A child is entered with the window as its earlier siblings left it.
        let unfinished = self.children().find(|child| step < child.left_at());
        unfinished.map_or(self.on_exit(), Self::on_entry)
    }

    /// The step at which the search came here.
    pub fn entered_at(self) -> usize {
        // Every earlier node has been entered and left, except its ancestors, which are still open.
        2 * self.number - self.depth
    }

    /// The step at which the node got its score.
    pub fn left_at(self) -> usize {
        self.entered_at() + 2 * self.subtree_size() - 1
    }

    /// The number of visited nodes from here down, this one included.
    pub fn subtree_size(self) -> usize {
        self.subtree.len()
    }

    /// Whether the node was scored without search, because the game or the search ends here.
    pub fn is_leaf(self) -> bool {
        self.subtree_size() == 1
    }

    /// The moves that were tried, in order.
    pub fn children(self) -> impl Iterator<Item = Self> {
        successors(self.child_at(1), move |child| {
            self.child_at(child.number - self.number + child.subtree_size())
        })
    }

    pub fn cut(self) -> Option<Cut> {
        let tried: CellSet = self.children().filter_map(Self::cell).collect();
        let cells = self.position.free() - tried;
        let by = if self.maximises() {
            Bound::Beta(self.on_entry().beta)
        } else {
            Bound::Alpha(self.on_entry().alpha)
        };
        (!self.is_leaf() && !cells.is_empty()).then_some(Cut { cells, by })
    }

    /// The nodes from this one down to the one with this number. Empty if it is not in the subtree.
    pub fn path_to(self, number: usize) -> Vec<Self> {
        let leads_there =
            |node: &Self| (node.number..node.number + node.subtree_size()).contains(&number);
        let start = Some(self).filter(leads_there);
        successors(start, |node| node.children().find(leads_there)).collect()
    }

    pub(super) fn root(records: &'a [NodeRecord], position: Position) -> Option<Self> {
        (!records.is_empty()).then_some(Self {
            subtree: records,
            number: 0,
            depth: 0,
            position,
        })
    }

    pub(super) fn find_step(self, step: usize) -> Option<TraceStep<'a>> {
        if step == self.entered_at() {
            Some(TraceStep::Enter(self))
        } else if step == self.left_at() {
            Some(TraceStep::Leave(self))
        } else {
            let child = self.children().find(|child| step <= child.left_at())?;
            child.find_step(step)
        }
    }

    fn record(self) -> NodeRecord {
        self.subtree[0]
    }

    fn child_at(self, offset: usize) -> Option<Self> {
        let record = self.subtree.get(offset)?;
        Some(Self {
            subtree: &self.subtree[offset..][..record.subtree_size as usize],
            number: self.number + offset,
            depth: self.depth + 1,
            position: self.position.after(Cell::new(record.cell)?),
        })
    }
}

impl<'a> TraceStep<'a> {
    pub fn node(self) -> TraceNode<'a> {
        match self {
            Self::Enter(node) | Self::Leave(node) => node,
        }
    }
}
