//! The search: it tries moves again and again, most often those that the weights like and that
//! have turned out well. This is AlphaZero's tree search, which here also proves wins and losses.

use std::ops::Range;

use super::board::{Board, Sight};
use super::forward::{Activity, Judge, into_shares};
use super::spots::{Spot, Spots};
use super::tactics::{Finding, Tactics};
use crate::opponent::Dice;

/// Below the root, only so many moves of a position are kept.
const BREADTH: usize = 16;
/// How much a move's being little tried counts, against how it has done.
const CURIOSITY_IN_PLAY: f32 = 1.2;
const CURIOSITY_IN_STUDY: f32 = 1.5;
/// A move that has not been tried is taken to be this much worse than its position.
const DOUBT: f32 = 0.15;
/// In study, so many random moves each get this much more than the weights would give them.
const WHIMS: usize = 5;
const WHIM: f32 = 0.03;

/// What is known for certain, for the side to move, with the moves of both sides until the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    None,
    Win(u16),
    Loss(u16),
}

/// What a search made of a position.
pub struct Conclusion {
    /// The moves worth making with their visits, the best first. Never empty.
    pub moves: Vec<(Spot, u32)>,
    /// For the side to move, from −1 (lost) to 1 (won).
    pub value: f32,
    pub proof: Proof,
}

/// Keeps its tree and lists between searches, to save allocating them.
pub struct Search<'a> {
    judge: &'a Judge,
    nodes: Vec<Node>,
    tactics: Tactics,
    sights: Vec<Sight>,
    activity: Activity,
    moves: Vec<(Spot, f32)>,
    curiosity: f32,
}

/// A position, reached by the move `spot`. Its values are for the side to move in it.
#[derive(Clone, Copy)]
struct Node {
    spot: Spot,
    /// The share that the weights gave to that move.
    prior: f32,
    visits: u32,
    mean: f32,
    proof: Proof,
    first_child: u32,
    children: u16,
    /// Every move that is not among its children is known to lose.
    is_complete: bool,
}

const ROOT: usize = 0;

impl<'a> Search<'a> {
    pub fn new(judge: &'a Judge) -> Self {
        Self {
            judge,
            nodes: Vec::new(),
            tactics: Tactics::default(),
            sights: Vec::new(),
            activity: Activity::default(),
            moves: Vec::new(),
            curiosity: 0.0,
        }
    }

    /// For playing well: it stops once the visits that are left could not change its move.
    pub fn decide(&mut self, board: &mut Board, visits: u32) -> Conclusion {
        self.curiosity = CURIOSITY_IN_PLAY;
        self.begin(board);
        for left in (0..visits).rev() {
            if self.is_settled() || (left % 32 == 0 && self.lead() > left) {
                break;
            }
            self.visit(board, ROOT);
        }
        self.conclude()
    }

    /// For learning: it gives a few random moves a chance, as the weights may be wrong about them.
    pub fn explore(&mut self, board: &mut Board, visits: u32, dice: &mut Dice) -> Conclusion {
        self.curiosity = CURIOSITY_IN_STUDY;
        self.begin(board);
        let children = self.children(ROOT);
        for _ in 0..WHIMS {
            self.nodes[children.start + dice.place_among(children.len())].prior += WHIM;
        }
        for _ in 0..visits {
            if self.is_settled() {
                break;
            }
            self.visit(board, ROOT);
        }
        self.conclude()
    }

    fn begin(&mut self, board: &mut Board) {
        self.nodes.clear();
        self.nodes.push(Node::new(Spot::default(), 1.0));
        self.visit(board, ROOT);
    }

    fn is_settled(&self) -> bool {
        self.nodes[ROOT].proof != Proof::None || self.nodes[ROOT].children == 1
    }

    /// How many more visits the favourite move has had than the next.
    fn lead(&self) -> u32 {
        let open = self.nodes[self.children(ROOT)]
            .iter()
            .filter(|it| it.is_open());
        let (first, second) = open.fold((0, 0), |(first, second), child| {
            (child.visits.max(first), child.visits.min(first).max(second))
        });
        first - second
    }

    fn conclude(&self) -> Conclusion {
        let root = self.nodes[ROOT];
        let mut children = self.nodes[self.children(ROOT)].to_vec();
        children.sort_by(|a, b| (b.rank().cmp(&a.rank())).then(b.prior.total_cmp(&a.prior)));
        let best = children[0];
        children.retain(|child| child.proof == best.proof);
        Conclusion {
            moves: (children.iter().map(|it| (it.spot, it.visits))).collect(),
            value: match root.proof {
                Proof::None if best.visits > 0 => -best.mean,
                _ => root.mean,
            },
            proof: root.proof,
        }
    }

    /// Goes down the tree to a position that it has not seen, and brings back its value.
    fn visit(&mut self, board: &mut Board, place: usize) -> f32 {
        let node = self.nodes[place];
        let value = if node.visits == 0 {
            self.expand(board, place)
        } else if node.proof != Proof::None || node.children == 0 {
            node.mean
        } else {
            self.descend(board, place)
        };
        self.nodes[place].record(value)
    }

    fn descend(&mut self, board: &mut Board, place: usize) -> f32 {
        let child = self.most_promising(place);
        let spot = self.nodes[child].spot;
        board.play(spot);
        let value = -self.visit(board, child);
        board.take_back(spot);
        self.nodes[place].proof = match self.nodes[child].proof {
            Proof::None => Proof::None,
            Proof::Loss(moves) => Proof::Win(moves + 1),
            Proof::Win(_) => self.loss(place).map_or(Proof::None, Proof::Loss),
        };
        value
    }

    /// How long the side to move can hold out, if every move loses.
    fn loss(&self, place: usize) -> Option<u16> {
        let mut children = self.nodes[self.children(place)].iter();
        let longest = children.try_fold(0, |longest, child| match child.proof {
            Proof::Win(moves) => Some(longest.max(moves + 1)),
            _ => None,
        });
        longest.filter(|_| self.nodes[place].is_complete)
    }

    /// A move's promise is how it has done, and a bonus for being liked and little tried.
    fn most_promising(&self, place: usize) -> usize {
        let (parent, children) = (&self.nodes[place], self.children(place));
        let bonus = self.curiosity * (parent.visits as f32).sqrt();
        let untried = parent.mean - DOUBT;
        let mut best = (children.start, f32::MIN);
        for (place, child) in children.clone().zip(&self.nodes[children]) {
            let promise = if child.visits == 0 {
                untried + bonus * child.prior
            } else if child.is_open() {
                bonus * child.prior / (child.visits + 1) as f32 - child.mean
            } else {
                continue;
            };
            if promise > best.1 {
                best = (place, promise);
            }
        }
        best.0
    }

    /// Gives a new position its children and its first value. The rules speak before the weights.
    fn expand(&mut self, board: &mut Board, place: usize) -> f32 {
        board.look(&mut self.sights);
        if self.sights.is_empty() {
            return 0.0;
        }
        let (only_move, proof) = match self.tactics.examine(board, &self.sights) {
            Finding::Win(spot, moves) => (spot, Proof::Win(moves)),
            Finding::Loss(spot) => (spot, Proof::Loss(2)),
            Finding::Block(spot) => (spot, Proof::None),
            Finding::Danger(answers) => return self.ask_weights(board, place, Some(answers)),
            Finding::Quiet => return self.ask_weights(board, place, None),
        };
        self.moves.clear();
        self.moves.push((only_move, 1.0));
        self.adopt_moves(place, true);
        self.nodes[place].proof = proof;
        match proof {
            Proof::None => self.descend(board, place),
            Proof::Win(_) => 1.0,
            Proof::Loss(_) => -1.0,
        }
    }

    fn ask_weights(&mut self, board: &Board, place: usize, answers: Option<Spots>) -> f32 {
        self.judge.judge(&self.sights, &mut self.activity);
        let spots = self.sights.iter().map(|sight| sight.spot);
        self.moves.clear();
        let is_complete = if let Some(answers) = answers {
            let cells = spots.zip(&self.activity.cells);
            let cells = cells.filter(|&(spot, _)| answers.contains(spot));
            (self.moves).extend(cells.map(|(spot, cell)| (spot, cell.dot(&self.activity.wish))));
            let least = self.moves.iter().map(|it| it.1).fold(f32::MAX, f32::min);
            let unseen = answers - board.considered();
            self.moves.extend(unseen.iter().map(|spot| (spot, least)));
            true
        } else {
            self.moves.extend(spots.zip(self.activity.likings()));
            if place != ROOT && self.moves.len() > BREADTH {
                (self.moves).select_nth_unstable_by(BREADTH, |a, b| b.1.total_cmp(&a.1));
                self.moves.truncate(BREADTH);
            }
            self.moves.len() == usize::from(board.free_count())
        };
        into_shares(&mut self.moves);
        self.adopt_moves(place, is_complete);
        self.activity.value
    }

    fn adopt_moves(&mut self, place: usize, is_complete: bool) {
        self.nodes[place] = Node {
            first_child: u32::try_from(self.nodes.len()).expect("a search is bounded"),
            children: u16::try_from(self.moves.len()).expect("no board has that many cells"),
            is_complete,
            ..self.nodes[place]
        };
        let children = self.moves.iter();
        (self.nodes).extend(children.map(|&(spot, prior)| Node::new(spot, prior)));
    }

    fn children(&self, place: usize) -> Range<usize> {
        let first = self.nodes[place].first_child as usize;
        first..first + usize::from(self.nodes[place].children)
    }
}

impl Node {
    fn new(spot: Spot, prior: f32) -> Self {
        Self {
            spot,
            prior,
            visits: 0,
            mean: 0.0,
            proof: Proof::None,
            first_child: 0,
            children: 0,
            is_complete: false,
        }
    }

    fn is_open(&self) -> bool {
        self.proof == Proof::None
    }

    /// Counts a visit, and gives the value to pass up: a proof overrules every estimate.
    fn record(&mut self, value: f32) -> f32 {
        self.visits += 1;
        self.mean = match self.proof {
            Proof::None => self.mean + (value - self.mean) / self.visits as f32,
            Proof::Win(_) => 1.0,
            Proof::Loss(_) => -1.0,
        };
        if self.is_open() { value } else { self.mean }
    }

    /// For whoever moves here: a quick win is best, then a move much visited, then a slow defeat.
    fn rank(&self) -> (u8, u32) {
        match self.proof {
            Proof::Loss(moves) => (2, u32::from(u16::MAX - moves)),
            Proof::None => (1, self.visits),
            Proof::Win(moves) => (0, moves.into()),
        }
    }
}
