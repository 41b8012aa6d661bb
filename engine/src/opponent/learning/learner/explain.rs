//! Explanation-based learning: finding the cells that a win depended on, so that it generalises.

use super::board::Role;
use super::generator::SearchContext;
use super::prover::{KnownWin, Prover};
use crate::game::{Cell, CellSet, Position, Size};
use crate::opponent::Lesson;
use crate::opponent::learning::lessons::{MoveAnalysis, Suggestion};

/// The node budget of each search that explains a lost game.
const EXPLAIN_POSITIONS: u32 = 1000;

/// What can be learned from the side to move taking `cell`.
pub fn explain(context: SearchContext, position: &Position, cell: Cell) -> MoveAnalysis {
    let mut prover = Prover::new(context, position, position.to_move());
    prover.set_budget(EXPLAIN_POSITIONS);
    let Ok(proof) = prover.prove(cell, Lesson::LONGEST) else {
        return MoveAnalysis::Unproved;
    };
    // Beyond 3×3 a search has a budget, and would often miss a slower or combined win. So the move
    // counts as known only if a single lesson wins as quickly.
    let is_small = position.size() == Size::CLASSIC;
    let as_quick = if is_small {
        Lesson::LONGEST
    } else {
        proof.moves
    };
    let is_lesson = |win: &KnownWin| !win.suggestion.is_combined;
    prover.set_budget(EXPLAIN_POSITIONS);
    if prover.known_win(as_quick).is_ok_and(|win| is_lesson(&win)) {
        return MoveAnalysis::AlreadyKnown;
    }
    prover.set_budget(EXPLAIN_POSITIONS);
    let cells = match prover.board().line_completed_by(cell) {
        Some(line) => line.cells().collect(),
        None => prover.with_mark(Role::Attacker, cell, |after| {
            cover(context.lessons, after, proof.moves - 1).with(cell)
        }),
    };
    MoveAnalysis::New {
        cells,
        moves_to_win: proof.moves,
    }
}

/// The cells of a few lessons that between them answer every reply, by greedy set cover.
///
/// It begins with the lesson that wins if the defender passes, which answers most replies. Then it
/// repeatedly adds the lesson that answers the most of those that are left.
fn cover(lessons: &[Lesson], prover: &mut Prover, depth: u16) -> CellSet {
    let Ok(threat) = prover.known_win(depth) else {
        return CellSet::EMPTY;
    };
    let replies = threat.proof.critical() & prover.board().free();
    let mut cells = threat.suggestion.cells(lessons);
    let mut unanswered = replies - answered_by(&threat.suggestion, replies, lessons, prover, depth);

    let mut answers = Vec::new();
    for reply in unanswered {
        if let Ok(win) = prover.with_mark(Role::Defender, reply, |after| after.known_win(depth)) {
            let answered = answered_by(&win.suggestion, unanswered, lessons, prover, depth);
            answers.push((win.suggestion.cells(lessons), answered.with(reply)));
        }
    }
    while let Some(&(lesson, answered)) = answers
        .iter()
        .filter(|(_, answered)| !answered.is_disjoint(&unanswered))
        .max_by_key(|(_, answered)| (*answered & unanswered).len())
    {
        cells |= lesson;
        unanswered = unanswered - answered;
    }
    cells
}

/// The replies after which this lesson still matches and its move still wins.
fn answered_by(
    suggestion: &Suggestion,
    replies: CellSet,
    lessons: &[Lesson],
    prover: &mut Prover,
    depth: u16,
) -> CellSet {
    let elsewhere = replies - suggestion.cells(lessons);
    let still_wins = |&reply: &Cell| {
        prover.with_mark(Role::Defender, reply, |after| {
            after.prove(suggestion.cell, depth).is_ok()
        })
    };
    elsewhere.into_iter().filter(still_wins).collect()
}
