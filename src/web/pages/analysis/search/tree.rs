//! The part of a search tree that is on show: one row of moves for each position on one path.
//!
//! A row has nine columns, one for each cell, so that a move is always drawn in the same column.

use engine::game::{Cell, CellSet, Position, Size};
use engine::opponent::search::{Precision, Score, Trace, TraceNode, Window};
use serde::Serialize;

use super::story::{number, score_of};
use crate::web::draw::{Marks, Sketch};
use crate::web::http::{Locale, Phrase};
use crate::web::routes::Url;

/// The root has no cell of its own, and is drawn in the middle.
const ROOT_COLUMN: usize = 4;

/// A trace as it stood just after one step.
pub struct SearchTree<'a> {
    pub t: Locale,
    pub marks: Marks,
    pub trace: &'a Trace,
    pub step: usize,
    /// The page's address, to which a node is added to open it.
    pub url: Url,
}

pub struct TreeLevel {
    pub title: Phrase,
    pub slots: Vec<TreeSlot>,
}

/// One column of a row.
pub struct TreeSlot {
    /// Whether the line that joins the row to its parent leaves this column to either side.
    pub joins_left: bool,
    pub joins_right: bool,
    pub tree_move: Option<TreeMove>,
}

/// A move, and what the search has made of it so far.
pub struct TreeMove {
    pub sketch: Sketch,
    pub name: Phrase,
    /// `waiting`, `searching`, `scored` or `cut`.
    pub state: &'static str,
    pub score: String,
    /// Alpha and beta, for a position that has moves below it.
    pub window: Option<[String; 2]>,
    pub note: Option<Phrase>,
    pub link: Option<Url>,
    pub is_open: bool,
    pub is_current: bool,
}

/// A node at the end of the search. JSON has no infinity, so an open bound is `null`.
#[derive(Serialize)]
pub struct NodeData {
    number: usize,
    cell: Option<Cell>,
    score: Score,
    precision: Precision,
    alpha: Option<Score>,
    beta: Option<Score>,
    nodes: usize,
    cut: CellSet,
}

impl SearchTree<'_> {
    pub fn down_to(&self, opened: TraceNode<'_>) -> Vec<TreeLevel> {
        let Some(root) = self.trace.root() else {
            return Vec::new();
        };
        let mut path = root.path_to(opened.number());
        path.retain(|node| !node.is_leaf());
        let top = (0..9).map(|column| TreeSlot {
            joins_left: false,
            joins_right: false,
            tree_move: (column == ROOT_COLUMN).then(|| self.visited(root, &path)),
        });
        let top = TreeLevel {
            title: self.t.say("search-level-root"),
            slots: top.collect(),
        };
        let below = path.iter().map(|&parent| self.level(parent, &path));
        [top].into_iter().chain(below).collect()
    }

    fn level(&self, parent: TraceNode<'_>, path: &[TraceNode<'_>]) -> TreeLevel {
        let position = parent.position();
        let columns = || {
            let stem = parent.cell().map_or(ROOT_COLUMN, Cell::index);
            position.free().into_iter().map(Cell::index).chain([stem])
        };
        let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        let tree_move = |cell| match parent.children().find(|child| child.cell() == Some(cell)) {
            Some(child) if child.entered_at() <= self.step => Some(self.visited(child, path)),
            _ => self.unvisited(parent, cell),
        };
        let slot = |cell: Cell| TreeSlot {
            joins_left: (left + 1..=right).contains(&cell.index()),
            joins_right: (left..right).contains(&cell.index()),
            tree_move: tree_move(cell),
        };
        let key = if parent.maximises() {
            "search-level-highest"
        } else {
            "search-level-lowest"
        };
        let mover = self.marks.of(position.to_move()).letter();
        TreeLevel {
            title: self.t.say(key).with("mark", mover),
            slots: Size::CLASSIC.cells().iter().map(slot).collect(),
        }
    }

    fn visited(&self, node: TraceNode<'_>, path: &[TraceNode<'_>]) -> TreeMove {
        let is_scored = node.left_at() <= self.step;
        let Window { alpha, beta } = node.window_at(self.step);
        let chosen = self.trace.choice().cells();
        let is_chosen = self.step + 1 == self.trace.step_count()
            && node.depth() == 1
            && node.cell().is_some_and(|cell| chosen.contains(cell));
        let (t, below) = (self.t, node.subtree_size() - 1);
        let note = match node.cut() {
            _ if is_chosen => Some(t.say("search-chosen")),
            _ if !is_scored || node.is_leaf() => None,
            Some(cut) => Some(t.say("search-cuts").with("count", cut.cells.len())),
            None => Some(t.say("search-below").with("count", below)),
        };
        TreeMove {
            sketch: sketch(&node.position(), node.cell(), self.marks),
            name: self.name(&node.position(), node.cell()),
            state: if is_scored { "scored" } else { "searching" },
            score: if is_scored {
                score_of(node)
            } else {
                "?".to_owned()
            },
            window: (!node.is_leaf()).then(|| [alpha, beta].map(number)),
            note,
            link: (!node.is_leaf()).then(|| self.url.clone().with("node", node.number())),
            is_open: path.iter().any(|open| open.number() == node.number()),
            is_current: [node.entered_at(), node.left_at()].contains(&self.step),
        }
    }

    /// A move that the search has not tried yet, or never will. `None` if the cell is taken.
    fn unvisited(&self, parent: TraceNode<'_>, cell: Cell) -> Option<TreeMove> {
        let position = parent.position().play(cell).ok()?;
        let (state, word) = if parent.left_at() <= self.step {
            ("cut", "search-cut")
        } else {
            ("waiting", "search-waiting")
        };
        Some(TreeMove {
            sketch: sketch(&position, Some(cell), self.marks),
            name: self.name(&position, Some(cell)),
            state,
            score: self.t.say(word).to_string(),
            window: None,
            note: None,
            link: None,
            is_open: false,
            is_current: false,
        })
    }

    fn name(&self, after: &Position, cell: Option<Cell>) -> Phrase {
        let Some(cell) = cell else {
            return self.t.say("search-root");
        };
        let mark = self.marks.of(after.to_move().other()).letter();
        let phrase = self.t.say("search-move").with("mark", mark);
        phrase.with("cell", cell.number())
    }
}

/// A position, with the move that led to it shaded.
pub fn sketch(position: &Position, cell: Option<Cell>, marks: Marks) -> Sketch {
    Sketch::of(position, marks.0).shaded(cell.map_or(CellSet::EMPTY, CellSet::from))
}

impl From<TraceNode<'_>> for NodeData {
    fn from(node: TraceNode<'_>) -> Self {
        let finite = |bound: Score| (bound.abs() != Window::INFINITY).then_some(bound);
        Self {
            number: node.number(),
            cell: node.cell(),
            score: node.score(),
            precision: node.precision(),
            alpha: finite(node.on_exit().alpha),
            beta: finite(node.on_exit().beta),
            nodes: node.subtree_size(),
            cut: node.cut().map_or(CellSet::EMPTY, |cut| cut.cells),
        }
    }
}
