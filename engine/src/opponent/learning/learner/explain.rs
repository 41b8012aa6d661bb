//! Working out why a winning move won, which is what lets a lesson apply elsewhere.

use super::board::Role;
use super::habits::Advice;
use super::playout::{KnownWin, Playout};
use crate::game::{Cell, CellSet, Position, Size};
use crate::opponent::Lesson;
use crate::opponent::learning::lessons::{Finding, Suggestion};

/// How many positions each question about a lost game may look at.
const STUDY_POSITIONS: u32 = 1000;

/// What the side to move teaches by taking `cell`.
pub fn examine(advice: Advice, position: &Position, cell: Cell) -> Finding {
    let mut playout = Playout::new(advice, position, position.to_move());
    playout.allow(STUDY_POSITIONS);
    let Ok(proof) = playout.holds_up(cell, Lesson::LONGEST) else {
        return Finding::Unproved;
    };
    // Where searches are cut short, a slower or pieced-together win is no substitute for a lesson:
    // it would be missed in the middle of a longer search.
    let is_small = position.size() == Size::CLASSIC;
    let as_quick = if is_small {
        Lesson::LONGEST
    } else {
        proof.moves
    };
    let is_lesson = |win: &KnownWin| !win.suggestion.is_combined;
    playout.allow(STUDY_POSITIONS);
    if playout.known_win(as_quick).is_ok_and(|win| is_lesson(&win)) {
        return Finding::AlreadyKnown;
    }
    playout.allow(STUDY_POSITIONS);
    let cells = match playout.board().line_completed_by(cell) {
        Some(line) => line.cells().collect(),
        None => playout.with_mark(Role::Attacker, cell, |after| {
            cover(advice.lessons, after, proof.moves - 1).with(cell)
        }),
    };
    Finding::New {
        cells,
        moves_to_win: proof.moves,
    }
}

/// The cells of a few lessons that between them answer every reply.
///
/// The lesson that wins if the defender passes answers most replies. For the rest, it keeps taking
/// the lesson that answers the most of those still unanswered.
fn cover(lessons: &[Lesson], playout: &mut Playout, depth: u16) -> CellSet {
    let Ok(threat) = playout.known_win(depth) else {
        return CellSet::EMPTY;
    };
    let replies = threat.proof.critical() & playout.board().free();
    let mut cells = threat.suggestion.cells(lessons);
    let mut unanswered =
        replies - answered_by(&threat.suggestion, replies, lessons, playout, depth);

    let mut answers = Vec::new();
    for reply in unanswered {
        if let Ok(win) = playout.with_mark(Role::Defender, reply, |after| after.known_win(depth)) {
            let answered = answered_by(&win.suggestion, unanswered, lessons, playout, depth);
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

/// Those of the replies after which this lesson still matches and its move still holds up.
fn answered_by(
    suggestion: &Suggestion,
    replies: CellSet,
    lessons: &[Lesson],
    playout: &mut Playout,
    depth: u16,
) -> CellSet {
    let elsewhere = replies - suggestion.cells(lessons);
    let still_wins = |&reply: &Cell| {
        playout.with_mark(Role::Defender, reply, |after| {
            after.holds_up(suggestion.cell, depth).is_ok()
        })
    };
    elsewhere.into_iter().filter(still_wins).collect()
}
