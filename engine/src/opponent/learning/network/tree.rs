//! The search's statistics. Moves made in another order can reach the same position (a
//! transposition), which then has one node, so strictly this is a graph rather than a tree.

use std::hint::select_unpredictable;
use std::ops::{Index, Range};

use super::bitboard::Coord;

/// PUCT's exploration constant: how much a move's prior and few visits count against its value.
const EXPLORATION: f32 = 1.5;
/// First-play urgency: an unvisited move is valued this much below its position.
const FIRST_PLAY_REDUCTION: f32 = 0.03;

/// A proven result for the side to move, with the number of moves by both sides until the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proven {
    None,
    Win(u16),
    Loss(u16),
}

#[derive(Clone, Copy)]
pub struct NodeId(u32);

#[derive(Clone, Copy)]
pub struct EdgeId(usize);

/// A position. Its values are for the side to move in it.
#[derive(Clone, Copy)]
pub struct Node {
    pub visits: u32,
    pub mean: f32,
    pub proven: Proven,
    first_edge: u32,
    edges: u16,
    /// How many edges have been visited. They come first, and then the best of the others.
    tried: u16,
    /// Whether every move that has no edge is known to lose.
    is_complete: bool,
}

/// A move. Its values are for the side that makes it.
#[derive(Clone, Copy)]
pub struct Edge {
    pub coord: Coord,
    /// The probability that the policy gave to the move.
    pub prior: f32,
    pub visits: u32,
    /// As of its latest visit. Minus infinity once the move is proven to lose.
    mean: f32,
    child: NodeId,
}

#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

impl Tree {
    /// Adds a position with its moves and their priors. A `value` counts as its first visit.
    pub fn add(&mut self, value: Option<f32>, moves: &[(Coord, f32)], is_complete: bool) -> NodeId {
        let id = NodeId(u32::try_from(self.nodes.len()).expect("a search is bounded"));
        self.nodes.push(Node {
            visits: value.is_some().into(),
            mean: value.unwrap_or_default(),
            proven: Proven::None,
            first_edge: u32::try_from(self.edges.len()).expect("a search is bounded"),
            edges: u16::try_from(moves.len()).expect("no board has that many cells"),
            tried: 0,
            is_complete,
        });
        self.edges.extend(moves.iter().map(|&(coord, prior)| Edge {
            coord,
            prior,
            visits: 0,
            mean: 0.0,
            child: id,
        }));
        id
    }

    pub fn edges(&self, id: NodeId) -> &[Edge] {
        &self.edges[self[id].edge_range()]
    }

    pub fn edges_mut(&mut self, id: NodeId) -> &mut [Edge] {
        let range = self[id].edge_range();
        &mut self.edges[range]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.nodes) + size_of_val(&*self.edges)
    }

    /// PUCT selection: the move with the highest mean value plus exploration bonus.
    pub fn select(&mut self, id: NodeId) -> EdgeId {
        let node = self[id];
        let (tried, edges) = (usize::from(node.tried), self.edges_mut(id));
        if tried == 0 {
            bring_best_forward(edges);
        }
        let bonus = EXPLORATION * (node.visits as f32).sqrt();
        let mut best = match edges.get(tried) {
            Some(untried) => (
                tried,
                node.mean - FIRST_PLAY_REDUCTION + bonus * untried.prior,
            ),
            None => (0, f32::MIN),
        };
        for (index, edge) in edges[..tried].iter().enumerate() {
            let puct = edge.mean + bonus * edge.prior / (edge.visits + 1) as f32;
            best = select_unpredictable(puct > best.1, (index, puct), best);
        }
        if best.0 == tried {
            bring_best_forward(&mut edges[tried + 1..]);
            self.node_mut(id).tried += 1;
        }
        EdgeId(node.edge_range().start + best.0)
    }

    /// Counts a visit that went along `edge` to `child`, and returns the value to back up further.
    pub fn back_up(&mut self, id: NodeId, edge: EdgeId, child: NodeId, value: f32) -> f32 {
        let Node { mean, proven, .. } = self[child];
        let edge = &mut self.edges[edge.0];
        (edge.child, edge.visits, edge.mean) = (child, edge.visits + 1, -mean);
        match proven {
            Proven::None => {}
            Proven::Loss(moves) => return self.prove(id, Proven::Win(moves + 1)),
            Proven::Win(_) => {
                edge.mean = f32::NEG_INFINITY;
                if let Some(moves) = self.longest_defence(id) {
                    return self.prove(id, Proven::Loss(moves));
                }
            }
        }
        let node = self.node_mut(id);
        node.visits += 1;
        node.mean += (value - node.mean) / node.visits as f32;
        value
    }

    /// A proven result overrules every estimate. Returns its value.
    pub fn prove(&mut self, id: NodeId, proven: Proven) -> f32 {
        let node = self.node_mut(id);
        node.proven = proven;
        node.mean = match proven {
            Proven::None => node.mean,
            Proven::Win(_) => 1.0,
            Proven::Loss(_) => -1.0,
        };
        node.mean
    }

    /// What is proven of the position after a move, for the side that answers it.
    pub fn proven_after(&self, edge: &Edge) -> Proven {
        edge.child()
            .map_or(Proven::None, |child| self[child].proven)
    }

    /// How long the side to move can hold out, if every move loses.
    fn longest_defence(&self, id: NodeId) -> Option<u16> {
        let mut edges = self[id].is_complete.then(|| self.edges(id).iter())?;
        edges.try_fold(0, |longest, edge| match self.proven_after(edge) {
            Proven::Win(moves) => Some(longest.max(moves + 1)),
            _ => None,
        })
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl Index<EdgeId> for Tree {
    type Output = Edge;

    fn index(&self, id: EdgeId) -> &Edge {
        &self.edges[id.0]
    }
}

impl Node {
    /// Whether the result is known: it is proven, or the board is full.
    pub fn is_final(&self) -> bool {
        self.proven != Proven::None || self.edges == 0
    }

    fn edge_range(&self) -> Range<usize> {
        let first = self.first_edge as usize;
        first..first + usize::from(self.edges)
    }
}

impl Edge {
    /// Where the move leads, once it has been visited.
    pub fn child(&self) -> Option<NodeId> {
        (self.visits > 0).then_some(self.child)
    }

    pub fn is_refuted(&self) -> bool {
        self.mean == f32::NEG_INFINITY
    }
}

/// One step of a selection sort by prior. Most moves are never tried, and so are never sorted.
fn bring_best_forward(edges: &mut [Edge]) {
    let mut best = (0, 0);
    for (index, edge) in edges.iter().enumerate() {
        // Positive numbers are ordered as their bits are, which are quicker to compare.
        let prior = edge.prior.to_bits();
        best = select_unpredictable(prior > best.1, (index, prior), best);
    }
    if best.0 > 0 {
        edges.swap(0, best.0);
    }
}
