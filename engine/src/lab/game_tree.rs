//! Every 3×3 position and the moves between them, laid out once so that walks over them are quick.

use std::{collections::HashMap, sync::LazyLock};

use crate::game::{Cell, Position, Size};
use crate::opponent::Opponent;

pub(super) static TREE: LazyLock<GameTree> = LazyLock::new(GameTree::grow);

pub(super) struct GameTree {
    nodes: Vec<TreeNode>,
    by_position: HashMap<Position, usize>,
}

pub(super) struct TreeNode {
    pub position: Position,
    /// The node's index in [`GameTree::nodes`].
    pub index: usize,
    canonical: usize,
    children: Vec<(Cell, usize)>,
}

/// A memo table with one value for each position.
pub(super) struct NodeValues<T> {
    values: Vec<Option<T>>,
    /// Symmetric positions share a value when the opponent treats them alike.
    shares_symmetric: bool,
}

impl GameTree {
    pub fn root(&self) -> &TreeNode {
        &self.nodes[0]
    }

    pub fn nodes(&self) -> &[TreeNode] {
        &self.nodes
    }

    /// `None` for a position on a larger board.
    pub fn find(&self, position: &Position) -> Option<&TreeNode> {
        self.nodes.get(*self.by_position.get(position)?)
    }

    fn grow() -> Self {
        let mut tree = Self {
            nodes: Vec::new(),
            by_position: HashMap::new(),
        };
        tree.add(Position::empty(Size::CLASSIC));
        for node in &mut tree.nodes {
            node.canonical = tree.by_position[&node.position.canonical().0];
        }
        tree
    }

    fn add(&mut self, position: Position) -> usize {
        if let Some(&index) = self.by_position.get(&position) {
            return index;
        }
        let index = self.nodes.len();
        self.by_position.insert(position, index);
        self.nodes.push(TreeNode {
            position,
            index,
            canonical: index,
            children: Vec::new(),
        });
        let successors = position.successors();
        let children = successors.map(|(cell, after)| (cell, self.add(after)));
        self.nodes[index].children = children.collect();
        index
    }
}

impl TreeNode {
    /// Every legal move, with where it leads.
    pub fn children(&self) -> impl Iterator<Item = (Cell, &'static Self)> {
        let children = self.children.iter();
        children.map(|&(cell, index)| (cell, &TREE.nodes[index]))
    }

    pub fn child(&self, cell: Cell) -> Option<&'static Self> {
        let found = self.children().find(|&(other, _)| other == cell);
        found.map(|(_, child)| child)
    }
}

impl<T: Copy> NodeValues<T> {
    pub fn new(opponent: Opponent) -> Self {
        Self {
            values: vec![None; TREE.nodes.len()],
            shares_symmetric: opponent.description().ignores_orientation,
        }
    }

    pub fn get(&self, node: &TreeNode) -> Option<T> {
        self.values[self.slot(node)]
    }

    pub fn set(&mut self, node: &TreeNode, value: T) -> T {
        let slot = self.slot(node);
        *self.values[slot].insert(value)
    }

    fn slot(&self, node: &TreeNode) -> usize {
        if self.shares_symmetric {
            node.canonical
        } else {
            node.index
        }
    }
}
