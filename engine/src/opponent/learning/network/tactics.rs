//! What the rules alone say of a position: a line to complete, a forced block, or a chain of
//! threats that wins by force (in gomoku, "victory by continuous fours"). Every result is certain.

use super::bitboard::{Bitboard, Coord};
use super::board::{Board, CellFeatures};
use super::patterns::ThreatFlags;
use crate::game::Side;

/// How many threats one search for a chain may try.
const THREATS_TRIED: u32 = 40;

/// What the tactical search found for the side to move.
pub enum Tactic {
    /// This move begins a win that takes this many moves by both sides.
    Win(Coord, u16),
    /// This move blocks one of two lines, and the other side will complete the second.
    Loss(Coord),
    /// The only move that does not lose at once.
    Block(Coord),
    /// The other side has a chain ready, which wins after any move but these.
    Threatened(Bitboard),
    Quiet,
}

/// The tactical search. It keeps its buffers between positions, to save allocations.
#[derive(Default)]
pub struct Tactics {
    own_threats: Vec<Coord>,
    other_threats: Vec<Coord>,
    /// The threats to try at each depth of a chain, one depth after another.
    stack: Vec<Coord>,
    /// The cells where one more of the defender's marks might break the chain that was found.
    answers: Bitboard,
    tries_left: u32,
}

impl Tactics {
    pub fn examine(&mut self, board: &mut Board, features: &[CellFeatures]) -> Tactic {
        let (mut block, mut blocks) = (Coord::default(), 0);
        self.own_threats.clear();
        self.other_threats.clear();
        for &CellFeatures {
            coord, patterns, ..
        } in features
        {
            let flags = ThreatFlags::of(patterns);
            if flags.is_empty() {
                continue;
            } else if flags.has(ThreatFlags::WINS) {
                return Tactic::Win(coord, 1);
            }
            if flags.has(ThreatFlags::OTHER_WINS) {
                (block, blocks) = (coord, blocks + 1);
            }
            let when = |flag| flags.has(flag).then_some(coord);
            self.own_threats.extend(when(ThreatFlags::THREATENS));
            (self.other_threats).extend(when(ThreatFlags::OTHER_THREATENS));
        }
        match blocks {
            0 => self.look_for_chains(board),
            1 => Tactic::Block(block),
            _ => Tactic::Loss(block),
        }
    }

    fn look_for_chains(&mut self, board: &mut Board) -> Tactic {
        let side = board.to_move();
        self.answers = Bitboard::default();
        self.stack.clone_from(&self.own_threats);
        self.tries_left = THREATS_TRIED;
        if let Some((coord, moves)) = self.chain(board, side, 0) {
            return Tactic::Win(coord, moves);
        }
        self.stack.clone_from(&self.other_threats);
        self.tries_left = THREATS_TRIED;
        if self.chain(board, side.other(), 0).is_none() {
            return Tactic::Quiet;
        }
        self.answers.extend(self.own_threats.iter().copied());
        Tactic::Threatened(self.answers)
    }

    /// A win that begins with one of the threats on the stack from `start`, and its length.
    fn chain(&mut self, board: &mut Board, attacker: Side, start: usize) -> Option<(Coord, u16)> {
        let end = self.stack.len();
        for &threat in &self.stack[start..] {
            let [wins, _] = board.follow_ups(attacker, threat);
            if wins.has_several() {
                self.answers.extend(wins.take(2).chain([threat]));
                return Some((threat, 3));
            }
        }
        (start..end).find_map(|index| {
            let threat = self.stack[index];
            let moves = self.follow(board, attacker, threat);
            self.stack.truncate(end);
            Some((threat, moves? + 2))
        })
    }

    /// Plays a threat and its block, and gives the length of a win from there.
    fn follow(&mut self, board: &mut Board, attacker: Side, threat: Coord) -> Option<u16> {
        let [mut wins, next_threats] = board.follow_ups(attacker, threat);
        let (block, defender, start) = (wins.next()?, attacker.other(), self.stack.len());
        self.tries_left = self.tries_left.checked_sub(1)?;
        self.stack.extend(next_threats.filter(|&it| it != block));
        if self.stack.len() == start {
            return None;
        }
        board.toggle(attacker, threat);
        // A block may be a threat itself, which leaves the attacker one move or none.
        let [counter_wins, counter_threats] = board.follow_ups(defender, block);
        if !counter_wins.is_empty() {
            self.stack.truncate(start);
            self.stack
                .extend(counter_wins.filter(|_| !counter_wins.has_several()));
        }
        board.toggle(defender, block);
        let win = self.chain(board, attacker, start);
        board.toggle(defender, block);
        board.toggle(attacker, threat);
        let (_, moves) = win?;
        self.answers.extend(counter_threats.chain([threat, block]));
        Some(moves)
    }
}
