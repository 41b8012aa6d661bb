//! Monte Carlo tree search with AlphaZero's PUCT rule: it visits most the moves that have a high
//! prior and a high mean value. As in MCTS-Solver, proven wins and losses are backed up too.

use foldhash::HashMap;

use super::bitboard::{Bitboard, Coord};
use super::board::{Board, CellFeatures, PositionKey};
use super::budget::{Budget, USUAL_BYTES};
use super::forward::{Activations, Model, softmax};
use super::tactics::{Tactic, Tactics};
use super::tree::{Edge, NodeId, Proven, Tree};
use crate::opponent::Rng;

/// Below the root, a move is left out if its logit is this much below the best one's.
const LOGIT_WINDOW: f32 = 7.0;
/// The policy learns from a search that it guides, and so grows too sure of itself. A softmax
/// temperature above 1 flattens it again.
const TEMPERATURE: f32 = 1.4;
/// Root noise: in training, this many random moves each have this much added to their prior.
const NOISY_MOVES: usize = 5;
const ROOT_NOISE: f32 = 0.03;
/// In play, the search asks after this many visits whether it should stop.
const VISITS_BETWEEN_CHECKS: u32 = 20;

pub struct SearchResult {
    /// The moves worth making with their visits, the best first. Never empty.
    pub moves: Vec<(Coord, u32)>,
    /// For the side to move, from −1 (lost) to 1 (won).
    pub value: f32,
    pub proven: Proven,
    /// Those of all the moves, even the ones that were proven to lose.
    pub visits: u32,
}

/// The tree is kept between searches, so each position of a game builds on the ones before.
pub struct Mcts<'a> {
    model: &'a Model,
    tree: Tree,
    transpositions: HashMap<PositionKey, NodeId>,
    tactics: Tactics,
    features: Vec<CellFeatures>,
    activations: Activations,
    moves: Vec<(Coord, f32)>,
}

impl<'a> Mcts<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            tree: Tree::default(),
            transpositions: HashMap::default(),
            tactics: Tactics::default(),
            features: Vec::new(),
            activations: Activations::default(),
            moves: Vec::new(),
        }
    }

    /// The search for play. It stops once the visits that are left could not change the best move.
    pub fn decide(&mut self, board: &mut Board, budget: Budget) -> SearchResult {
        let (root, mut visits) = (self.expand(board, f32::INFINITY), 0);
        while !self.is_settled(root) {
            self.simulate(board, root);
            visits += 1;
            let is_check = visits % VISITS_BETWEEN_CHECKS == 0;
            if is_check && self.lead(root) >= budget.visits_left(visits, self.tree.bytes()) {
                break;
            }
        }
        self.result(root)
    }

    /// The search for training. Root noise makes it try moves that the policy may be wrong about.
    pub fn explore(&mut self, board: &mut Board, visits: u32, rng: &mut Rng) -> SearchResult {
        if self.tree.bytes() > USUAL_BYTES {
            *self = Self::new(self.model);
        }
        let root = self.expand(board, f32::INFINITY);
        let edges = self.tree.edges_mut(root);
        for _ in 0..NOISY_MOVES {
            edges[rng.index_below(edges.len())].prior += ROOT_NOISE;
        }
        for _ in 0..visits {
            if self.is_settled(root) {
                break;
            }
            self.simulate(board, root);
        }
        self.result(root)
    }

    /// Whether there is nothing left to choose.
    fn is_settled(&self, root: NodeId) -> bool {
        let edges = self.tree.edges(root);
        self.tree[root].is_final() || edges.len() == 1 || edges.iter().all(Edge::is_refuted)
    }

    /// How many more visits the most visited move has than the second.
    fn lead(&self, root: NodeId) -> u32 {
        let open = self.tree.edges(root).iter().filter(|it| !it.is_refuted());
        let (first, second) = open.fold((0, 0), |(first, second), edge| {
            (edge.visits.max(first), edge.visits.min(first).max(second))
        });
        first - second
    }

    fn result(&self, root: NodeId) -> SearchResult {
        // A quick win is best, then the most visits, then a slow loss.
        let rank = |edge: &Edge| match self.tree.proven_after(edge) {
            Proven::Loss(moves) => (2, u32::from(u16::MAX - moves)),
            Proven::None => (1, edge.visits),
            Proven::Win(moves) => (0, moves.into()),
        };
        let mut edges = self.tree.edges(root).to_vec();
        edges.sort_by(|a, b| (rank(b).cmp(&rank(a))).then(b.prior.total_cmp(&a.prior)));
        let (best, root) = (edges[0], self.tree[root]);
        let visits = edges.iter().map(|it| it.visits).sum();
        edges.retain(|edge| self.tree.proven_after(edge) == self.tree.proven_after(&best));
        SearchResult {
            moves: edges.iter().map(|it| (it.coord, it.visits)).collect(),
            value: best
                .child()
                .map_or(root.mean, |child| -self.tree[child].mean),
            proven: match self.tree.proven_after(&best) {
                // It may have been proven by way of a transposition, unknown to the root.
                Proven::Loss(moves) => Proven::Win(moves + 1),
                _ => root.proven,
            },
            visits,
        }
    }

    /// One simulation: descends to a new position, adds it to the tree, and backs up its value.
    fn simulate(&mut self, board: &mut Board, node: NodeId) -> f32 {
        if self.tree[node].is_final() {
            return self.tree[node].mean;
        }
        let edge = self.tree.select(node);
        let (coord, child) = (self.tree[edge].coord, self.tree[edge].child());
        board.play(coord);
        let (child, value) = match child.or_else(|| self.transpositions.get(&board.key()).copied())
        {
            Some(child) => (child, self.simulate(board, child)),
            None => {
                let child = self.expand(board, LOGIT_WINDOW);
                self.transpositions.insert(board.key(), child);
                (child, self.tree[child].mean)
            }
        };
        board.take_back(coord);
        self.tree.back_up(node, edge, child, -value)
    }

    /// Makes a node, with its moves and its first value by tactics or else by the network.
    fn expand(&mut self, board: &mut Board, window: f32) -> NodeId {
        board.extract_features(&mut self.features);
        if self.features.is_empty() {
            return self.tree.add(Some(0.0), &[], true);
        }
        let (only_move, proven) = match self.tactics.examine(board, &self.features) {
            Tactic::Win(coord, moves) => (coord, Proven::Win(moves)),
            Tactic::Loss(coord) => (coord, Proven::Loss(2)),
            Tactic::Block(coord) => (coord, Proven::None),
            Tactic::Threatened(answers) => return self.evaluate_answers(answers),
            Tactic::Quiet => return self.evaluate(board, window),
        };
        let node = self.tree.add(None, &[(only_move, 1.0)], true);
        self.tree.prove(node, proven);
        // A forced block is worth what the position after it is.
        self.simulate(board, node);
        node
    }

    fn evaluate(&mut self, board: &Board, window: f32) -> NodeId {
        self.model.forward(&self.features, &mut self.activations);
        let least = self.activations.logits(&self.features, &mut self.moves) - window;
        // This is `retain` without a branch, which the processor could not predict.
        let (moves, mut kept) = (&mut self.moves[..], 0);
        for index in 0..moves.len() {
            let entry = moves[index];
            moves[kept] = entry;
            kept += usize::from(entry.1 >= least);
        }
        self.moves.truncate(kept);
        self.add_node(kept == usize::from(board.free_count()))
    }

    /// Under threat, only the `answers` are moves. Those far from any mark come last.
    fn evaluate_answers(&mut self, answers: Bitboard) -> NodeId {
        self.model.forward(&self.features, &mut self.activations);
        self.moves.clear();
        self.moves.extend(answers.iter().map(|coord| {
            let index = self.features.binary_search_by_key(&coord, |it| it.coord);
            (
                coord,
                index.map_or(f32::MIN, |it| self.activations.logit(it)),
            )
        }));
        self.add_node(true)
    }

    fn add_node(&mut self, is_complete: bool) -> NodeId {
        (self.moves.iter_mut()).for_each(|(_, logit)| *logit /= TEMPERATURE);
        softmax(&mut self.moves);
        (self.tree).add(Some(self.activations.value), &self.moves, is_complete)
    }
}
