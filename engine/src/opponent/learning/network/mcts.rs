//! Monte Carlo tree search with AlphaZero's PUCT rule: it visits most the moves that have a high
//! prior and a high mean value. As in MCTS-Solver, proven wins and losses are backed up too.

use std::ops::Range;

use super::bitboard::{Bitboard, Coord};
use super::board::{Board, CellFeatures};
use super::forward::{Activations, Model, softmax};
use super::tactics::{Tactic, Tactics};
use crate::opponent::Rng;

/// Below the root, only this many moves of a position are kept.
const BREADTH: usize = 16;
/// PUCT's exploration constant: how much a move's prior and few visits count against its value.
const EXPLORATION_IN_PLAY: f32 = 1.2;
const EXPLORATION_IN_TRAINING: f32 = 1.5;
/// First-play urgency: an unvisited move is valued this much below its parent.
const FIRST_PLAY_REDUCTION: f32 = 0.15;
/// Root noise: in training, this many random moves each have this much added to their prior.
const NOISY_MOVES: usize = 5;
const ROOT_NOISE: f32 = 0.03;

/// A proven result for the side to move, with the number of moves by both sides until the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proven {
    None,
    Win(u16),
    Loss(u16),
}

pub struct SearchResult {
    /// The moves worth making with their visits, the best first. Never empty.
    pub moves: Vec<(Coord, u32)>,
    /// For the side to move, from −1 (lost) to 1 (won).
    pub value: f32,
    pub proven: Proven,
}

/// Keeps its tree and buffers between searches, to save allocations.
pub struct Mcts<'a> {
    model: &'a Model,
    nodes: Vec<MctsNode>,
    tactics: Tactics,
    features: Vec<CellFeatures>,
    activations: Activations,
    moves: Vec<(Coord, f32)>,
    exploration: f32,
}

/// A position, reached by the move `coord`. Its values are for the side to move in it.
#[derive(Clone, Copy)]
struct MctsNode {
    coord: Coord,
    /// The probability that the policy gave to that move.
    prior: f32,
    visits: u32,
    mean: f32,
    proven: Proven,
    first_child: u32,
    children: u16,
    /// Whether every move that is not among the children is known to lose.
    is_complete: bool,
}

const ROOT: usize = 0;

impl<'a> Mcts<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            nodes: Vec::new(),
            tactics: Tactics::default(),
            features: Vec::new(),
            activations: Activations::default(),
            moves: Vec::new(),
            exploration: 0.0,
        }
    }

    /// The search for play. It stops once the remaining visits could not change the best move.
    pub fn decide(&mut self, board: &mut Board, visits: u32) -> SearchResult {
        self.exploration = EXPLORATION_IN_PLAY;
        self.begin(board);
        for left in (0..visits).rev() {
            if self.is_settled() || (left % 32 == 0 && self.lead() > left) {
                break;
            }
            self.simulate(board, ROOT);
        }
        self.result()
    }

    /// The search for training. Root noise makes it try moves that the policy may be wrong about.
    pub fn explore(&mut self, board: &mut Board, visits: u32, rng: &mut Rng) -> SearchResult {
        self.exploration = EXPLORATION_IN_TRAINING;
        self.begin(board);
        let children = self.children(ROOT);
        for _ in 0..NOISY_MOVES {
            self.nodes[children.start + rng.index_below(children.len())].prior += ROOT_NOISE;
        }
        for _ in 0..visits {
            if self.is_settled() {
                break;
            }
            self.simulate(board, ROOT);
        }
        self.result()
    }

    fn begin(&mut self, board: &mut Board) {
        self.nodes.clear();
        self.nodes.push(MctsNode::new(Coord::default(), 1.0));
        self.simulate(board, ROOT);
    }

    fn is_settled(&self) -> bool {
        self.nodes[ROOT].proven != Proven::None || self.nodes[ROOT].children == 1
    }

    /// How many more visits the most visited move has than the second.
    fn lead(&self) -> u32 {
        let unproven = self.nodes[self.children(ROOT)]
            .iter()
            .filter(|it| it.is_unproven());
        let (first, second) = unproven.fold((0, 0), |(first, second), child| {
            (child.visits.max(first), child.visits.min(first).max(second))
        });
        first - second
    }

    fn result(&self) -> SearchResult {
        let root = self.nodes[ROOT];
        let mut children = self.nodes[self.children(ROOT)].to_vec();
        children.sort_by(|a, b| (b.rank().cmp(&a.rank())).then(b.prior.total_cmp(&a.prior)));
        let best = children[0];
        children.retain(|child| child.proven == best.proven);
        SearchResult {
            moves: (children.iter().map(|it| (it.coord, it.visits))).collect(),
            value: match root.proven {
                Proven::None if best.visits > 0 => -best.mean,
                _ => root.mean,
            },
            proven: root.proven,
        }
    }

    /// One simulation: descends to a leaf, expands it, and backs up its value.
    fn simulate(&mut self, board: &mut Board, index: usize) -> f32 {
        let node = self.nodes[index];
        let value = if node.visits == 0 {
            self.expand(board, index)
        } else if node.proven != Proven::None || node.children == 0 {
            node.mean
        } else {
            self.descend(board, index)
        };
        self.nodes[index].back_up(value)
    }

    fn descend(&mut self, board: &mut Board, index: usize) -> f32 {
        let child = self.select_child(index);
        let coord = self.nodes[child].coord;
        board.play(coord);
        let value = -self.simulate(board, child);
        board.take_back(coord);
        self.nodes[index].proven = match self.nodes[child].proven {
            Proven::None => Proven::None,
            Proven::Loss(moves) => Proven::Win(moves + 1),
            Proven::Win(_) => self.proven_loss(index).map_or(Proven::None, Proven::Loss),
        };
        value
    }

    /// How long the side to move can hold out, if every move loses.
    fn proven_loss(&self, index: usize) -> Option<u16> {
        let mut children = self.nodes[self.children(index)].iter();
        let longest = children.try_fold(0, |longest, child| match child.proven {
            Proven::Win(moves) => Some(longest.max(moves + 1)),
            _ => None,
        });
        longest.filter(|_| self.nodes[index].is_complete)
    }

    /// PUCT selection: the child with the highest mean value plus exploration bonus.
    fn select_child(&self, index: usize) -> usize {
        let (parent, children) = (&self.nodes[index], self.children(index));
        let bonus = self.exploration * (parent.visits as f32).sqrt();
        let unvisited = parent.mean - FIRST_PLAY_REDUCTION;
        let mut best = (children.start, f32::MIN);
        for (index, child) in children.clone().zip(&self.nodes[children]) {
            let puct = if child.visits == 0 {
                unvisited + bonus * child.prior
            } else if child.is_unproven() {
                bonus * child.prior / (child.visits + 1) as f32 - child.mean
            } else {
                continue;
            };
            if puct > best.1 {
                best = (index, puct);
            }
        }
        best.0
    }

    /// Gives a leaf its children and its first value, by tactics or else by the network.
    fn expand(&mut self, board: &mut Board, index: usize) -> f32 {
        board.extract_features(&mut self.features);
        if self.features.is_empty() {
            return 0.0;
        }
        let (only_move, proven) = match self.tactics.examine(board, &self.features) {
            Tactic::Win(coord, moves) => (coord, Proven::Win(moves)),
            Tactic::Loss(coord) => (coord, Proven::Loss(2)),
            Tactic::Block(coord) => (coord, Proven::None),
            Tactic::Threatened(answers) => return self.evaluate(board, index, Some(answers)),
            Tactic::Quiet => return self.evaluate(board, index, None),
        };
        self.moves.clear();
        self.moves.push((only_move, 1.0));
        self.add_children(index, true);
        self.nodes[index].proven = proven;
        match proven {
            Proven::None => self.descend(board, index),
            Proven::Win(_) => 1.0,
            Proven::Loss(_) => -1.0,
        }
    }

    /// Runs the network on a leaf. If the leaf is under threat, only the `answers` become children.
    fn evaluate(&mut self, board: &Board, index: usize, answers: Option<Bitboard>) -> f32 {
        self.model.forward(&self.features, &mut self.activations);
        let coords = self.features.iter().map(|it| it.coord);
        let (moves, query) = (&mut self.moves, &self.activations.query);
        moves.clear();
        let is_complete = if let Some(answers) = answers {
            let cells = coords.zip(&self.activations.cells);
            let cells = cells.filter(|&(coord, _)| answers.contains(coord));
            moves.extend(cells.map(|(coord, cell)| (coord, cell.dot(query))));
            let least = moves.iter().map(|it| it.1).fold(f32::MAX, f32::min);
            let unconsidered = answers - board.considered();
            moves.extend(unconsidered.iter().map(|coord| (coord, least)));
            true
        } else {
            moves.extend(coords.zip(self.activations.logits()));
            if index != ROOT && moves.len() > BREADTH {
                moves.select_nth_unstable_by(BREADTH, |a, b| b.1.total_cmp(&a.1));
                moves.truncate(BREADTH);
            }
            moves.len() == usize::from(board.free_count())
        };
        softmax(moves);
        self.add_children(index, is_complete);
        self.activations.value
    }

    fn add_children(&mut self, index: usize, is_complete: bool) {
        self.nodes[index] = MctsNode {
            first_child: u32::try_from(self.nodes.len()).expect("a search is bounded"),
            children: u16::try_from(self.moves.len()).expect("no board has that many cells"),
            is_complete,
            ..self.nodes[index]
        };
        let children = self.moves.iter();
        (self.nodes).extend(children.map(|&(coord, prior)| MctsNode::new(coord, prior)));
    }

    fn children(&self, index: usize) -> Range<usize> {
        let first = self.nodes[index].first_child as usize;
        first..first + usize::from(self.nodes[index].children)
    }
}

impl MctsNode {
    fn new(coord: Coord, prior: f32) -> Self {
        Self {
            coord,
            prior,
            visits: 0,
            mean: 0.0,
            proven: Proven::None,
            first_child: 0,
            children: 0,
            is_complete: false,
        }
    }

    fn is_unproven(&self) -> bool {
        self.proven == Proven::None
    }

    /// Counts a visit, and returns the value to back up. A proven result overrules every estimate.
    fn back_up(&mut self, value: f32) -> f32 {
        self.visits += 1;
        self.mean = match self.proven {
            Proven::None => self.mean + (value - self.mean) / self.visits as f32,
            Proven::Win(_) => 1.0,
            Proven::Loss(_) => -1.0,
        };
        if self.is_unproven() { value } else { self.mean }
    }

    /// The order of preference at the root: a quick win, then the most visits, then a slow loss.
    fn rank(&self) -> (u8, u32) {
        match self.proven {
            Proven::Loss(moves) => (2, u32::from(u16::MAX - moves)),
            Proven::None => (1, self.visits),
            Proven::Win(moves) => (0, moves.into()),
        }
    }
}
