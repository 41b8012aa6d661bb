//! Choosing a move by the lessons: a win of its own, or else an answer to the other side's.

use std::cmp::Reverse;

use super::board::Role;
use super::dead_ends::DeadEnds;
use super::habits::Advice;
use super::playout::{KnownWin, NoWin, Playout};
use crate::game::{Cell, Position};
use crate::opponent::learning::lessons::HOLD_OUT;
use crate::opponent::{Candidate, Choice, Lesson, Reason, Rule, Tone};

/// A lesson shows a win that the other side has ready, and this move spoils it.
pub const DEFEND: &Rule = &Rule::new("defend", 'd', Tone::Block);

/// How many positions one move may look at: for a win of its own, for the other side's, and for
/// all its defences together.
const ATTACK_POSITIONS: u32 = 150;
const THREAT_POSITIONS: u32 = 400;
const DEFENCE_POSITIONS: u32 = 1400;
/// Even the last defence to be tried gets enough to show a quick loss.
const FEWEST_POSITIONS: u32 = 8;

/// How well a move meets a threat, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    LosesIn(u16),
    Survives {
        liking: u32,
        /// False if the search was cut short before it found a loss.
        for_sure: bool,
    },
}

/// Its quickest known wins; else the cells that leave the other side none; else those that hold
/// out longest.
pub fn choose(
    position: &Position,
    advice: Advice,
    dead_ends: &DeadEnds,
    liking: impl Fn(Cell) -> u32,
) -> Choice {
    let side = position.to_move();
    attack(Playout::new(advice, position, side)).unwrap_or_else(|| {
        let theirs = Playout::new(advice, position, side.other());
        let choice = defend(position, theirs, liking)
            .unwrap_or_else(|| Choice::any_free_cell(position, Rule::GUESS));
        dead_ends.steer_clear(position, choice)
    })
}

fn attack(mut playout: Playout) -> Option<Choice> {
    playout.allow(ATTACK_POSITIONS);
    let quickest = playout.known_win(Lesson::LONGEST).ok()?;
    let wins = playout.suggestions().into_iter().filter(|suggestion| {
        suggestion.cell == quickest.suggestion.cell
            || playout
                .holds_up(suggestion.cell, quickest.proof.moves)
                .is_ok()
    });
    Choice::new(wins.map(|suggestion| suggestion.as_win()))
}

/// Its best answers to the win that the other side would have if it passed.
///
/// With no such threat every cell is safe, since a mark of its own never helps the other side.
fn defend(
    position: &Position,
    mut playout: Playout,
    liking: impl Fn(Cell) -> u32,
) -> Option<Choice> {
    playout.allow(THREAT_POSITIONS);
    let threat = playout.known_win(Lesson::LONGEST).ok()?;

    let mut cells: Vec<_> = position.free().iter().map(|c| (liking(c), c)).collect();
    cells.sort_by_key(|&(liking, _)| Reverse(liking));
    let (mut best, mut answers) = (Prospect::LosesIn(0), Vec::new());
    let mut positions_left = DEFENCE_POSITIONS;
    for (liking, cell) in cells {
        if matches!(best, Prospect::Survives { liking: found, .. } if found > liking) {
            break;
        }
        let allowed = (positions_left / 2).max(FEWEST_POSITIONS);
        playout.allow(allowed);
        let (prospect, reason) = judge(position, cell, liking, &threat, &mut playout);
        positions_left = positions_left.saturating_sub(allowed - playout.positions_left());
        if prospect > best {
            best = prospect;
            answers.clear();
        }
        if prospect == best {
            answers.push(Candidate::new(cell, reason));
        }
    }
    Choice::new(answers)
}

fn judge(
    position: &Position,
    cell: Cell,
    liking: u32,
    threat: &KnownWin,
    playout: &mut Playout,
) -> (Prospect, Reason) {
    let survives = |for_sure| {
        let reason = threat.suggestion.reason(DEFEND);
        (Prospect::Survives { liking, for_sure }, reason)
    };
    let loses_to = |win: &KnownWin| {
        let reason = win.suggestion.reason(HOLD_OUT);
        (Prospect::LosesIn(win.proof.moves), reason)
    };
    if position.completes_line(position.to_move(), cell) {
        return survives(true);
    }
    if !threat.proof.critical().contains(cell) {
        return loses_to(threat);
    }
    match playout.with_mark(Role::Defender, cell, |after| {
        after.known_win(Lesson::LONGEST)
    }) {
        Ok(win) => loses_to(&win),
        Err(no_win) => survives(no_win == NoWin::Refuted),
    }
}
