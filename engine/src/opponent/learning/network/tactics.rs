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

/// The different cells where a side could complete a line. Two already win, so no more are kept.
#[derive(Clone, Copy)]
enum Gaps {
    None,
    One(Coord),
    Two(Coord, Coord),
}

impl Tactics {
    pub fn examine(&mut self, board: &mut Board, features: &[CellFeatures]) -> Tactic {
        let mut blocks = Gaps::None;
        self.own_threats.clear();
        self.other_threats.clear();
        for &CellFeatures { coord, patterns } in features {
            let flags = ThreatFlags::of(patterns);
            if flags.is_empty() {
                continue;
            } else if flags.has(ThreatFlags::WINS) {
                return Tactic::Win(coord, 1);
            }
            let when = |flag| flags.has(flag).then_some(coord);
            blocks.extend(when(ThreatFlags::OTHER_WINS));
            self.own_threats.extend(when(ThreatFlags::THREATENS));
            (self.other_threats).extend(when(ThreatFlags::OTHER_THREATENS));
        }
        match blocks {
            Gaps::Two(block, _) => Tactic::Loss(block),
            Gaps::One(block) => Tactic::Block(block),
            Gaps::None => self.look_for_chains(board),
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
            if let Gaps::Two(one, another) = Gaps::after(board, attacker, threat) {
                self.answers.extend([threat, one, another]);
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
        let Gaps::One(block) = Gaps::after(board, attacker, threat) else {
            return None;
        };
        self.tries_left = self.tries_left.checked_sub(1)?;
        let (defender, start) = (attacker.other(), self.stack.len());
        let mut next = Except(block, &mut self.stack);
        board.threats_after(attacker, threat, &mut next);
        board.toggle(attacker, threat);
        // A block may be a threat itself, which leaves the attacker one move or none.
        match Gaps::after(board, defender, block) {
            Gaps::None => {}
            Gaps::One(forced) => drop(self.stack.splice(start.., [forced])),
            Gaps::Two(..) => self.stack.truncate(start),
        }
        board.toggle(defender, block);
        let win = self.chain(board, attacker, start);
        board.toggle(defender, block);
        if win.is_some() {
            self.answers.extend([threat, block]);
            board.threats_after(defender, block, &mut self.answers);
        }
        board.toggle(attacker, threat);
        win.map(|(_, moves)| moves)
    }
}

impl Gaps {
    fn after(board: &Board, side: Side, coord: Coord) -> Self {
        let mut gaps = Self::None;
        board.wins_after(side, coord, &mut gaps);
        gaps
    }
}

impl Extend<Coord> for Gaps {
    fn extend<I: IntoIterator<Item = Coord>>(&mut self, coords: I) {
        for coord in coords {
            *self = match *self {
                Self::None => Self::One(coord),
                Self::One(first) if first != coord => Self::Two(first, coord),
                known => known,
            };
        }
    }
}

/// Appends to a list every cell but one.
struct Except<'a>(Coord, &'a mut Vec<Coord>);

impl Extend<Coord> for Except<'_> {
    fn extend<I: IntoIterator<Item = Coord>>(&mut self, coords: I) {
        (self.1).extend(coords.into_iter().filter(|&coord| coord != self.0));
    }
}
