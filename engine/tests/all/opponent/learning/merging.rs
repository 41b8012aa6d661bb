//! Storing, clearing and joining memories.

use std::collections::HashSet;

use oncebitten_engine::game::Size;
use oncebitten_engine::opponent::{Memory, Opponent, Rule};

use super::{
    Lookup, after_losing, assert_no_defeat_can_recur, assert_same_play, blank, check, choice, game,
    learners, lose, restored, taught_at_random, teach_at_random,
};

const LEARNER: Opponent = Opponent::LEARNER;

/// Ids are unique, in order and below the next one, and whatever names a defeat can find it.
#[track_caller]
pub fn assert_consistent(memory: &Memory) {
    let contents = memory.contents();
    let lists: [Vec<_>; 3] = [
        contents.lessons.iter().map(|it| it.id.0).collect(),
        contents.defeats.iter().map(|it| it.id.0).collect(),
        contents.boards.iter().map(|it| it.id.0).collect(),
    ];
    let mut seen = HashSet::new();
    for ids in lists {
        assert!(ids.is_sorted());
        assert!(
            ids.iter()
                .all(|&id| id < memory.next_id() && seen.insert(id))
        );
    }
    for lesson in &contents.lessons {
        let game = memory.defeat(lesson.defeat).unwrap().replay();
        assert_eq!(
            *game.up_to(lesson.position.played()).position(),
            lesson.position
        );
    }
    let mut named = contents.boards.iter().filter_map(|board| board.defeat);
    assert!(named.all(|id| memory.defeat(id).is_some()));
}

#[test]
fn a_restored_memory_plays_as_before() {
    for opponent in learners() {
        let memory = taught_at_random(opponent, Size::CLASSIC, 40, 1);
        let restored = restored(&memory, memory.contents());
        assert_eq!(restored.contents(), memory.contents());
        assert_same_play(&restored, &memory);
    }
}

#[test]
fn a_clone_does_not_learn_with_its_original() {
    let mut memory = blank(LEARNER);
    let clone = memory.clone();
    lose(&mut memory, &game("1,5,2,9,3"));
    assert!(clone.is_empty() && !memory.is_empty());
    check(&clone, "1,5,2", &[3, 4, 6, 7, 8, 9], Rule::GUESS);
}

#[test]
fn undo_straight_after_a_clear_brings_everything_back() {
    for opponent in learners() {
        let memory = taught_at_random(opponent, Size::CLASSIC, 40, 1);
        let cleared = memory.cleared(2);
        assert!(cleared.is_empty());
        let reunited = memory.merge_after_undo(&cleared);
        assert_eq!(reunited.contents(), memory.contents());
    }
}

#[test]
fn undo_keeps_the_ids_of_what_was_learned_since_and_reviews_the_defeats() {
    let older = after_losing(LEARNER, &["1,2,5,9,7,3,4"]);
    let mut newer = older.cleared(0);
    lose(&mut newer, &game("1,2,5,3,9"));
    let reunited = older.merge_after_undo(&newer);
    for lesson in [older.contents().lessons, newer.contents().lessons].concat() {
        assert_eq!(reunited.lesson(lesson.id), Some(lesson.clone()));
    }
    assert_no_defeat_can_recur(&reunited);
}

#[test]
fn what_both_memories_hold_is_kept_once() {
    for opponent in learners().filter(|&opponent| !opponent.description().reinforces) {
        let older = taught_at_random(opponent, Size::CLASSIC, 30, 1);
        let mut newer = older.cleared(2);
        teach_at_random(&mut newer, 30, 1);
        let reunited = older.merge_after_undo(&newer);
        assert_eq!(reunited.lesson_count(), older.lesson_count());
        assert_eq!(
            reunited.contents().defeats.len(),
            older.contents().defeats.len()
        );
        assert_eq!(reunited.next_id(), newer.next_id());
    }
}

#[test]
fn beads_are_merged_as_differences() {
    let (menace, defeat) = (Opponent::MENACE, "5,1,4,2,6");
    let corner_beads = |memory| choice(&memory, "5").candidates()[0].weight;
    let (once, twice) = (
        after_losing(menace, &[defeat]),
        after_losing(menace, &[defeat; 2]),
    );
    assert_eq!(corner_beads(once.merge_after_undo(&once)), 2);
    assert_eq!(corner_beads(twice.rebase(&once, &twice)), 1);
}

#[test]
fn work_rebased_onto_an_unchanged_memory_is_taken_as_it_is() {
    for opponent in learners() {
        let base = taught_at_random(opponent, Size::CLASSIC, 5, 1);
        let mut worked = base.clone();
        teach_at_random(&mut worked, 40, 2);
        let rebased = base.rebase(&base, &worked);
        assert_eq!(rebased.contents(), worked.contents());
    }
}

#[test]
fn joined_memories_forget_no_defeat_of_either() {
    for opponent in [LEARNER, Opponent::ROTE, Opponent::PLANNER] {
        for seed in 0..15 {
            let base = taught_at_random(opponent, Size::CLASSIC, 2, seed);
            let (mut current, mut worked, mut newer) =
                (base.clone(), base.clone(), base.cleared(0));
            teach_at_random(&mut current, 12, seed + 100);
            teach_at_random(&mut worked, 12, seed + 200);
            teach_at_random(&mut newer, 12, seed + 200);
            let rebased = current.rebase(&base, &worked);
            for lesson in current.contents().lessons {
                assert_eq!(rebased.lesson(lesson.id), Some(lesson));
            }
            for joined in [rebased, base.merge_after_undo(&newer)] {
                for defeat in worked.contents().defeats {
                    assert!(joined.defeat_id(&defeat.replay()).is_some());
                }
                assert_consistent(&joined);
                assert_no_defeat_can_recur(&joined);
            }
        }
    }
}
