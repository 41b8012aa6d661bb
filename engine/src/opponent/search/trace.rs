//! The record of a search on 3×3, made while the search chooses its move.

use super::node::NodeRecord;
use super::{
    AlphaBeta, Evaluator, Observer, Pruning, Score, Ties, ToTheEnd, TraceNode, TraceStep, Window,
};
use crate::game::{Cell, Position, Size};
use crate::opponent::{Choice, Rule};

/// Every position that a search visited, and the choice that came of it.
///
/// Unlike in the search, every score here is for the side that chooses at the root, as textbooks
/// draw it: that side wants high scores and raises alpha, the other wants low ones and lowers beta.
#[derive(Clone, Debug)]
pub struct Trace {
    position: Position,
    choice: Choice,
    counts: NodeCounts,
    records: Vec<NodeRecord>,
}

/// How many positions the same search visits with and without pruning, the root included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct NodeCounts {
    pub with_pruning: usize,
    pub without_pruning: usize,
}

impl Trace {
    /// The search as textbooks give it: scores are −1, 0 and 1, and one best move is enough.
    /// It prunes more than `perfect`, which also tells a quick win from a slow one and finds ties.
    pub fn textbook(position: &Position, pruning: Pruning) -> Option<Self> {
        Self::record(position, pruning, |position, pruning, recorder| {
            let best =
                AlphaBeta::new(&mut WinDrawLoss, pruning, recorder).best(position, Ties::First);
            Choice::among(best.cells, Rule::SEARCH).expect("an unfinished game has a best move")
        })
    }

    pub fn choice(&self) -> &Choice {
        &self.choice
    }

    pub fn counts(&self) -> NodeCounts {
        self.counts
    }

    /// The rule that chose the move before any search began: `lookahead`'s win or block.
    /// The trace then has no nodes and no steps.
    pub fn settled_without_search(&self) -> Option<&'static Rule> {
        let candidate = self.choice.candidates().first()?;
        self.records.is_empty().then_some(candidate.reason.rule)
    }

    pub fn root(&self) -> Option<TraceNode<'_>> {
        TraceNode::root(&self.records, self.position)
    }

    /// The node with this [`TraceNode::number`].
    pub fn node(&self, number: usize) -> Option<TraceNode<'_>> {
        self.root()?.path_to(number).pop()
    }

    /// Each node is entered in one step and left in another.
    pub fn step_count(&self) -> usize {
        2 * self.records.len()
    }

    /// What the search did at this step, counted from 0.
    pub fn step(&self, step: usize) -> Option<TraceStep<'_>> {
        self.root()?.find_step(step)
    }

    /// Records the search that `choose` runs. `None` for a finished game, or beyond 3×3.
    pub(crate) fn record(
        position: &Position,
        pruning: Pruning,
        choose: impl Fn(&Position, Pruning, &mut Recorder) -> Choice,
    ) -> Option<Self> {
        if position.size() != Size::CLASSIC || position.is_over() {
            return None;
        }
        let mut recorder = Recorder::with_records(Some(Vec::new()));
        let choice = choose(position, pruning, &mut recorder);
        let count = |wanted| {
            if wanted == pruning {
                return recorder.visited;
            }
            let mut counter = Recorder::with_records(None);
            choose(position, wanted, &mut counter);
            counter.visited
        };
        let counts = NodeCounts {
            with_pruning: count(Pruning::On),
            without_pruning: count(Pruning::Off),
        };
        let mut records = recorder.records?;
        records.shrink_to_fit();
        Some(Self {
            position: *position,
            choice,
            counts,
            records,
        })
    }
}

struct WinDrawLoss;

impl Evaluator for WinDrawLoss {
    fn score(&mut self, position: &Position, window: Window) -> Option<Score> {
        ToTheEnd.score(position, window).map(Score::signum)
    }
}

/// Records a search, or only counts its positions.
pub struct Recorder {
    visited: usize,
    /// `None` when only the count is wanted.
    records: Option<Vec<NodeRecord>>,
    /// The records entered and not yet left, from the root down.
    path: Vec<usize>,
}

impl Recorder {
    fn with_records(records: Option<Vec<NodeRecord>>) -> Self {
        Self {
            visited: 0,
            records,
            path: Vec::new(),
        }
    }
}

impl Observer for Recorder {
    fn enter(&mut self, cell: Option<Cell>, window: Window) {
        self.visited += 1;
        if let Some(records) = &mut self.records {
            self.path.push(records.len());
            records.push(NodeRecord {
                cell: cell.map_or(0, Cell::number),
                score: 0,
                on_entry: window,
                on_exit: window,
                subtree_size: 0,
            });
        }
    }

    fn leave(&mut self, score: Score, window: Window) {
        let (Some(records), Some(index)) = (&mut self.records, self.path.pop()) else {
            return;
        };
        let subtree_size = u32::try_from(records.len() - index).expect("the 3×3 tree is small");
        let record = &mut records[index];
        record.subtree_size = subtree_size;
        if self.path.len().is_multiple_of(2) {
            (record.score, record.on_exit) = (score, window);
        } else {
            // The other side moves here, and the search saw everything with the sign changed.
            (record.score, record.on_exit) = (-score, window.reversed());
            record.on_entry = record.on_entry.reversed();
        }
    }
}
