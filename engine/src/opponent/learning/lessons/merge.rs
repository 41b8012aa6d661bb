//! Merging two memories that have diverged. Both are trusted: a file goes through `import`.

use std::mem::take;

use super::{LessonIndex, Lessons, review};
use crate::game::Size;
use crate::opponent::{DefeatId, IdPolicy, Lesson, LessonId};

/// Where both hold the same lesson or game, `memory` keeps its own.
pub fn merge<I: LessonIndex>(
    memory: &mut Lessons<I>,
    base: &Lessons<I>,
    grown: &Lessons<I>,
    ids: IdPolicy,
) {
    let has_moved = memory.games.next_id() > base.games.next_id();
    let lessons = grown.all.iter().map(|lesson| lesson.id.0);
    let gains = memory.games.gains(&base.games, &grown.games, lessons, ids);
    for &id in &gains {
        if let Some(defeat) = grown.games.get(DefeatId(id)) {
            memory.add_games(|games| games.copy(defeat, ids));
        } else if let Some(lesson) = LessonId(id).among(&grown.all)
            && !memory.index.knows(lesson)
            && let Some(defeat) = memory.games.same_as(&grown.games, lesson.defeat)
        {
            let id = LessonId(memory.games.id_for(id, ids));
            memory.add(Lesson {
                id,
                defeat,
                ..*lesson
            });
        }
    }
    // Clears can be undone in any order, but an index must be built oldest record first.
    if memory.games.put_in_order() || !memory.all.is_sorted_by_key(|lesson| lesson.id) {
        memory.all.sort_by_key(|lesson| lesson.id);
        *memory = Lessons::new(memory.seed, memory.games.clone(), take(&mut memory.all));
    }
    // On 3×3, reviewing is cheap and is what stops a defeat from recurring. On a larger board it is
    // slow, and `DeadEnds` does that job.
    if has_moved && !gains.is_empty() && memory.games.size() == Size::CLASSIC {
        review::review_again(memory);
    }
}
