//! Importing lessons. A file may be mistaken or forged, so every lesson is proved again.

use std::mem::take;

use super::{LessonIndex, Lessons, review};
use crate::game::Size;
use crate::opponent::{Contents, DefeatId, Flaw, ImportBudget, Item, Lesson, LessonId, Skips};

/// The node budget for one lesson. It exceeds the first proof's, as more moves are now suggested.
const CHECK_POSITIONS: u32 = 4_000;
/// Each cell of a lesson counts as this many positions, for the room that it takes in the index.
const POSITIONS_PER_CELL: usize = 4;

pub fn import(
    memory: &mut Lessons<impl LessonIndex>,
    file: &mut Contents,
    budget: ImportBudget,
    skips: &mut Skips,
) {
    let (first_id, mut positions_left) = (memory.games.next_id(), budget.0);
    let is_copy = memory.games.all().is_empty() && !file.lessons.is_empty();
    let ids = memory.add_games(|games| games.import(take(&mut file.defeats), skips));
    // A file lists its lessons oldest first, so each can be proved from those before it.
    for lesson in take(&mut file.lessons) {
        let defeat = ids.get(&lesson.defeat).copied();
        let outcome = add_checked(memory, &lesson, defeat, &mut positions_left);
        skips.note(Item::Lesson, lesson.id.0, outcome);
    }
    // Beyond 3×3 a memory has not reviewed all its games, so an exact copy must not either.
    let is_exact_copy = is_copy && skips.0.is_empty() && memory.games.size() != Size::CLASSIC;
    if memory.games.next_id() > first_id && !is_exact_copy {
        review::review_again(memory);
    }
}

fn add_checked<I: LessonIndex>(
    memory: &mut Lessons<I>,
    lesson: &Lesson,
    defeat: Option<DefeatId>,
    positions_left: &mut u64,
) -> Result<(), Flaw> {
    let defeat = defeat
        .and_then(|id| memory.games.get(id))
        .ok_or(Flaw::NotFromItsGame)?;
    let (mut steps, defeat) = (defeat.winning_steps(), defeat.id);
    Flaw::NotFromItsGame.unless(steps.any(|(position, _)| position == lesson.position))?;
    Flaw::Malformed.unless(I::fits(lesson) && could_win(lesson))?;
    Flaw::AlreadyKnown.unless(!memory.index.knows(lesson))?;

    let room = (lesson.held | lesson.open).len() * POSITIONS_PER_CELL;
    *positions_left = positions_left.saturating_sub(room as u64);
    Flaw::TooMuchWork.unless(*positions_left >= CHECK_POSITIONS.into())?;
    let mut unused = CHECK_POSITIONS;
    let moves_to_win = memory.index.confirm(&memory.all, lesson, &mut unused);
    *positions_left -= u64::from(CHECK_POSITIONS - unused);

    let moves_to_win = moves_to_win.ok_or(Flaw::DoesNotHoldUp)?;
    let id = LessonId(memory.games.fresh_id());
    memory.add(Lesson {
        id,
        defeat,
        moves_to_win,
        ..*lesson
    });
    Ok(())
}

/// Whether the lesson's move is legal, and its cells have room for the win that it claims.
fn could_win(lesson: &Lesson) -> bool {
    let (size, cells) = (lesson.position.size(), lesson.held | lesson.open);
    let has_room = size.lines().iter().any(|line| {
        let missing = usize::from(size.line()) - line.count(&lesson.held);
        line.is_within(&cells) && missing <= usize::from(lesson.moves_to_win)
    });
    let is_playable = (lesson.open & lesson.position.free()).contains(lesson.winning_move);
    has_room && is_playable && lesson.moves_to_win <= Lesson::LONGEST
}
