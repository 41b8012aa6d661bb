//! What the rules alone say of a position: a line to complete, a forced block, or a chain of
//! forced blocks that ends in a win. Whatever is found here is certain.

use super::board::{Board, Sight};
use super::patterns::Urgency;
use super::spots::{Spot, Spots};
use crate::game::Side;

/// How many threats one look for a chain may try.
const THREATS_TRIED: u32 = 40;

/// For the side to move.
pub enum Finding {
    /// This begins a win that takes so many moves of both sides.
    Win(Spot, u16),
    /// This blocks one of two lines, and the other will be completed.
    Loss(Spot),
    /// The only move that does not lose at once.
    Block(Spot),
    /// The other side has a chain ready, which wins after any move but these.
    Danger(Spots),
    Quiet,
}

/// Keeps its lists between positions, to save allocating them.
#[derive(Default)]
pub struct Tactics {
    own_threats: Vec<Spot>,
    other_threats: Vec<Spot>,
    /// The threats to try at each depth of a chain, one depth after another.
    stack: Vec<Spot>,
    /// The cells where one more of the defender's marks might break the chain that was found.
    answers: Spots,
    tries_left: u32,
}

/// The different cells where a side could complete a line. Two are as good as more.
#[derive(Clone, Copy)]
enum Gaps {
    None,
    One(Spot),
    Two(Spot, Spot),
}

impl Tactics {
    pub fn examine(&mut self, board: &mut Board, sights: &[Sight]) -> Finding {
        let mut blocks = Gaps::None;
        self.own_threats.clear();
        self.other_threats.clear();
        for &Sight { spot, patterns } in sights {
            let urgency = Urgency::of(patterns);
            if urgency.is_calm() {
                continue;
            } else if urgency.has(Urgency::WINS) {
                return Finding::Win(spot, 1);
            }
            let if_it = |does| urgency.has(does).then_some(spot);
            blocks.extend(if_it(Urgency::OTHER_WINS));
            self.own_threats.extend(if_it(Urgency::THREATENS));
            self.other_threats.extend(if_it(Urgency::OTHER_THREATENS));
        }
        match blocks {
            Gaps::Two(block, _) => Finding::Loss(block),
            Gaps::One(block) => Finding::Block(block),
            Gaps::None => self.look_for_chains(board),
        }
    }

    fn look_for_chains(&mut self, board: &mut Board) -> Finding {
        let side = board.to_move();
        self.answers = Spots::default();
        self.stack.clone_from(&self.own_threats);
        self.tries_left = THREATS_TRIED;
        if let Some((spot, moves)) = self.chain(board, side, 0) {
            return Finding::Win(spot, moves);
        }
        self.stack.clone_from(&self.other_threats);
        self.tries_left = THREATS_TRIED;
        if self.chain(board, side.other(), 0).is_none() {
            return Finding::Quiet;
        }
        self.answers.extend(self.own_threats.iter().copied());
        Finding::Danger(self.answers)
    }

    /// A win that begins with one of the threats on the stack from `start`, and its length.
    fn chain(&mut self, board: &mut Board, attacker: Side, start: usize) -> Option<(Spot, u16)> {
        let end = self.stack.len();
        for &threat in &self.stack[start..] {
            if let Gaps::Two(one, another) = Gaps::after(board, attacker, threat) {
                self.answers.extend([threat, one, another]);
                return Some((threat, 3));
            }
        }
        (start..end).find_map(|place| {
            let threat = self.stack[place];
            let moves = self.follow(board, attacker, threat);
            self.stack.truncate(end);
            Some((threat, moves? + 2))
        })
    }

    /// Plays a threat and its block, and gives the length of a win from there.
    fn follow(&mut self, board: &mut Board, attacker: Side, threat: Spot) -> Option<u16> {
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
    fn after(board: &Board, side: Side, spot: Spot) -> Self {
        let mut gaps = Self::None;
        board.wins_after(side, spot, &mut gaps);
        gaps
    }
}

impl Extend<Spot> for Gaps {
    fn extend<I: IntoIterator<Item = Spot>>(&mut self, spots: I) {
        for spot in spots {
            *self = match *self {
                Self::None => Self::One(spot),
                Self::One(first) if first != spot => Self::Two(first, spot),
                known => known,
            };
        }
    }
}

/// A list that takes every spot but one.
struct Except<'a>(Spot, &'a mut Vec<Spot>);

impl Extend<Spot> for Except<'_> {
    fn extend<I: IntoIterator<Item = Spot>>(&mut self, spots: I) {
        (self.1).extend(spots.into_iter().filter(|&spot| spot != self.0));
    }
}
