//! `learner`: knows only the rules and the lessons of its defeats, and uses them for both sides.

use super::{
    Keeps, Memory, Method,
    playout::{DEPTH, KnownWin, NoWin, Playout, Role},
    review::Reading,
};
use crate::{
    game::{Cell, Position},
    opponent::{Candidate, Choice, EVERY_BOARD, Mind, Opponent, Profile, Reason, Rule},
};

impl Opponent {
    pub const LEARNER: Self = Self(&Profile {
        name: "learner",
        most_cells: EVERY_BOARD,
        mind: Mind::Learning(Method {
            choose,
            keeps: Keeps::Lessons(Reading::Shapes),
        }),
    });
}

/// How many positions a move may look at: for a win of its own, for the other side's, and for
/// all its defences together. On 3×3 none of these is ever reached.
const ATTACK_POSITIONS: u32 = 400;
const THREAT_POSITIONS: u32 = 400;
const DEFENCE_POSITIONS: u32 = 1200;

pub(super) fn choose(position: &Position, memory: &Memory) -> Choice {
    attack(position, memory).unwrap_or_else(|| {
        let choice = defend(position, memory);
        let choice = choice.unwrap_or_else(|| Choice::any_free_cell(position, Rule::Guess));
        memory.dead_ends.steer_clear(position, choice)
    })
}

/// Its quickest known wins.
fn attack(position: &Position, memory: &Memory) -> Option<Choice> {
    let mut playout = Playout::new(memory, position, position.to_move(), ATTACK_POSITIONS);
    let quickest = playout.known_win(DEPTH).ok()?;
    let hints = memory.patterns.hints(playout.board());
    let wins = hints.into_iter().filter(|hint| {
        hint.cell == quickest.hint.cell || playout.holds_up(hint.cell, quickest.proof.moves).is_ok()
    });
    Choice::new(wins.map(|hint| candidate(hint.cell, hint.reason(Rule::KnownWin))))
}

/// How well a move meets a threat, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    LosesIn(u16),
    /// The search was cut short before it found a loss.
    Unclear,
    Safe,
}

/// Its best answers to the win that the other side would have if it passed.
///
/// With no such threat every cell is safe, since a mark of its own never helps the other side.
fn defend(position: &Position, memory: &Memory) -> Option<Choice> {
    let side = position.to_move();
    let mut playout = Playout::new(memory, position, side.other(), THREAT_POSITIONS);
    let threat = playout.known_win(DEPTH).ok()?;

    let critical = threat.proof.critical() & position.free();
    let share = DEFENCE_POSITIONS / u32::try_from(critical.len()).ok()?.max(1);
    let judge = |cell| {
        if position.completes_line(side, cell) {
            (Prospect::Safe, threat.hint.reason(Rule::Defend))
        } else if critical.contains(cell) {
            playout.allow(playout.positions_left() + share);
            try_defence(&mut playout, cell, &threat)
        } else {
            holding_out(&threat)
        }
    };
    let judged: Vec<_> = position.free().iter().map(judge).collect();
    let best = judged.iter().map(|&(prospect, _)| prospect).max()?;
    let cells = position.free().into_iter().zip(judged);
    Choice::new(
        cells
            .filter(|&(_, (prospect, _))| prospect == best)
            .map(|(cell, (_, reason))| candidate(cell, reason)),
    )
}

fn try_defence(playout: &mut Playout, cell: Cell, threat: &KnownWin) -> (Prospect, Reason) {
    let defending = threat.hint.reason(Rule::Defend);
    match playout.with_mark(Role::Defender, cell, |playout| playout.known_win(DEPTH)) {
        Ok(win) => holding_out(&win),
        Err(NoWin::CutShort) => (Prospect::Unclear, defending),
        Err(NoWin::Refuted) => (Prospect::Safe, defending),
    }
}

fn holding_out(against: &KnownWin) -> (Prospect, Reason) {
    let reason = against.hint.reason(Rule::HoldOut);
    (Prospect::LosesIn(against.proof.moves), reason)
}

pub(super) fn candidate(cell: Cell, reason: Reason) -> Candidate {
    Candidate {
        cell,
        weight: 1,
        reason,
    }
}
