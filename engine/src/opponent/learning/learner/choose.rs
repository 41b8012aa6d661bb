//! Choosing a move by the lessons: a known win, or else a defence against the other side's.

use std::cmp::Reverse;

use super::board::Role;
use super::dead_ends::DeadEnds;
use super::generator::SearchContext;
use super::prover::{KnownWin, NoWin, Prover};
use crate::game::{Cell, Position};
use crate::opponent::learning::lessons::HOLD_OUT;
use crate::opponent::{Candidate, Choice, Lesson, Reason, Rule, Tone};

/// A lesson shows a win that the other side has ready, and this move spoils it.
pub const DEFEND: &Rule = &Rule::new("defend", 'd', Tone::Block);

/// The node budgets of one move: for finding a win, for finding the other side's threat, and for
/// all the defences together.
const ATTACK_POSITIONS: u32 = 150;
const THREAT_POSITIONS: u32 = 400;
const DEFENCE_POSITIONS: u32 = 1400;
/// With thousands of lessons, matching them takes far longer than the rest of a position. So in a
/// defence, this much of it counts as a position. Finding wins and threats is not charged, as
/// that makes the play much weaker.
const WORK_PER_POSITION: usize = 15;
/// Even the last defence to be tried gets enough nodes to show a quick loss.
const FEWEST_POSITIONS: u32 = 8;

/// How well a move meets a threat, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Defence {
    LosesIn(u16),
    Survives {
        priority: u32,
        /// False if the search was cut short before it found a loss.
        for_sure: bool,
    },
}

/// The quickest known wins, or else the safe cells, or else the cells that lose latest.
pub fn choose(
    position: &Position,
    context: SearchContext,
    dead_ends: &DeadEnds,
    priority: impl Fn(Cell) -> u32,
) -> Choice {
    let side = position.to_move();
    let prover = |side| Prover::new(context, position, side);
    attack(prover(side)).unwrap_or_else(|| {
        let choice = defend(position, prover(side.other()), priority)
            .unwrap_or_else(|| Choice::any_free_cell(position, Rule::GUESS));
        dead_ends.avoid(position, choice)
    })
}

fn attack(mut prover: Prover) -> Option<Choice> {
    prover.set_budget(ATTACK_POSITIONS);
    let quickest = prover.known_win(Lesson::LONGEST).ok()?;
    let wins = prover.suggestions().into_iter().filter(|suggestion| {
        suggestion.cell == quickest.suggestion.cell
            || prover.prove(suggestion.cell, quickest.proof.moves).is_ok()
    });
    Choice::new(wins.map(|suggestion| suggestion.as_win()))
}

/// The best defences against the win that the other side would have after a pass.
///
/// Without such a threat every cell is safe, since an extra mark never helps the other side.
fn defend(
    position: &Position,
    mut prover: Prover,
    priority: impl Fn(Cell) -> u32,
) -> Option<Choice> {
    prover.set_budget(THREAT_POSITIONS);
    let threat = prover.known_win(Lesson::LONGEST).ok()?;

    prover.charge_for_matching(WORK_PER_POSITION);
    let mut cells: Vec<_> = position.free().iter().map(|c| (priority(c), c)).collect();
    cells.sort_by_key(|&(priority, _)| Reverse(priority));
    let (mut best, mut answers) = (Defence::LosesIn(0), Vec::new());
    let mut positions_left = DEFENCE_POSITIONS;
    for (priority, cell) in cells {
        if matches!(best, Defence::Survives { priority: found, .. } if found > priority) {
            break;
        }
        let allowed = (positions_left / 2).max(FEWEST_POSITIONS);
        prover.set_budget(allowed);
        let (defence, reason) = assess_defence(position, cell, priority, &threat, &mut prover);
        positions_left = positions_left.saturating_sub(allowed - prover.positions_left());
        if defence > best {
            best = defence;
            answers.clear();
        }
        if defence == best {
            answers.push(Candidate::new(cell, reason));
        }
    }
    Choice::new(answers)
}

fn assess_defence(
    position: &Position,
    cell: Cell,
    priority: u32,
    threat: &KnownWin,
    prover: &mut Prover,
) -> (Defence, Reason) {
    let survives = |for_sure| {
        let reason = threat.suggestion.reason(DEFEND);
        (Defence::Survives { priority, for_sure }, reason)
    };
    let loses_to = |win: &KnownWin| {
        let reason = win.suggestion.reason(HOLD_OUT);
        (Defence::LosesIn(win.proof.moves), reason)
    };
    if position.completes_line(position.to_move(), cell) {
        return survives(true);
    }
    if !threat.proof.critical().contains(cell) {
        return loses_to(threat);
    }
    match prover.with_mark(Role::Defender, cell, |after| {
        after.known_win(Lesson::LONGEST)
    }) {
        Ok(win) => loses_to(&win),
        Err(no_win) => survives(no_win == NoWin::Refuted),
    }
}
