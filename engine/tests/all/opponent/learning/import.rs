//! A memory survives export and import, and no file can add a false lesson.

use oncebitten_engine::game::{CellSet, Size, Verdict};
use oncebitten_engine::lab::{Sparring, Trainer};
use oncebitten_engine::opponent::learning::lessons::{HOLD_OUT, KNOWN_WIN};
use oncebitten_engine::opponent::{
    Contents, Defeat, DefeatId, FinalBoard, Flaw, GameOrigin, ImportBudget, Item, Lesson, LessonId,
    Matchbox, Memory, Opponent, Rng,
};

use super::merging::assert_consistent;
use super::naive::Minimax;
use super::{
    after_losing, any_of, assert_no_defeat_can_recur, assert_same_play, blank, cell, game,
    learners, taught_at_random,
};
use crate::game::{cells, unfinished_positions};

const LEARNER: Opponent = Opponent::LEARNER;

fn flaws(opponent: Opponent, contents: Contents) -> Vec<Flaw> {
    let skipped = blank(opponent).import(contents).1.0;
    skipped.into_iter().map(|(.., flaw)| flaw).collect()
}

#[test]
fn export_clear_import_gives_the_same_candidates_everywhere() {
    for opponent in learners() {
        for games in [8, 200] {
            let memory = taught_at_random(opponent, Size::CLASSIC, games, games.into());
            let mut copy = memory.cleared(99);
            let imported = copy.import(memory.contents());
            assert_eq!(imported.1.0, []);
            let added = imported.0.lessons + imported.0.final_boards + imported.0.matchboxes;
            assert_eq!(added, memory.lesson_count());
            let (defeats, lessons) = (copy.contents().defeats, copy.contents().lessons);
            assert!(defeats.iter().all(|it| it.origin == GameOrigin::Import));
            assert!(lessons.iter().all(|it| it.id.0 >= memory.next_id()));
            assert_consistent(&copy);
            assert_same_play(&copy, &memory);
        }
    }
}

#[test]
fn importing_into_a_memory_in_use_keeps_its_beads_and_order_and_adds_nothing_twice() {
    for opponent in learners() {
        let mut memory = taught_at_random(opponent, Size::CLASSIC, 20, 1);
        let before = memory.contents();
        let file = Contents {
            seed: 2,
            ..memory.contents()
        };
        let imported = memory.import(file);
        assert_eq!(memory.contents(), before);
        let expected = if opponent.description().reinforces {
            Flaw::MemoryInUse
        } else {
            Flaw::AlreadyKnown
        };
        let flaws: Vec<_> = imported.1.0.iter().map(|&(.., flaw)| flaw).collect();
        let things = before.row_count() + usize::from(before.data.is_some());
        assert_eq!(flaws, vec![expected; things]);
    }
}

#[test]
fn lost_games_alone_teach_their_lessons_again() {
    let memory = taught_at_random(LEARNER, Size::CLASSIC, 30, 1);
    let file = Contents {
        lessons: Vec::new(),
        ..memory.contents()
    };
    let mut copy = blank(LEARNER);
    assert!(copy.import(file).0.lessons > 0);
    assert_no_defeat_can_recur(&copy);
}

#[test]
fn each_kind_of_false_lesson_is_named() {
    let check = |tamper: fn(&mut Lesson), expected| {
        let mut file = after_losing(LEARNER, &["1,5,2,9,3"]).contents();
        tamper(&mut file.lessons[0]);
        let id = file.lessons[0].id.0;
        assert_eq!(
            blank(LEARNER).import(file).1.0,
            [(Item::Lesson, id, expected)]
        );
    };
    check(|lesson| lesson.defeat = DefeatId(77), Flaw::NotFromItsGame);
    check(
        |lesson| lesson.position = *game("1,5,2").position(),
        Flaw::NotFromItsGame,
    );
    check(|lesson| lesson.held = cells(&[1, 2, 300]), Flaw::Malformed);
    check(|lesson| lesson.held = CellSet::EMPTY, Flaw::Malformed);
    check(|lesson| lesson.open = cells(&[3, 5]), Flaw::Malformed);
    check(|lesson| lesson.winning_move = cell(361), Flaw::Malformed);
    check(|lesson| lesson.moves_to_win = 0, Flaw::Malformed);
    check(
        |lesson| (lesson.winning_move, lesson.open) = (cell(4), cells(&[3, 4])),
        Flaw::DoesNotHoldUp,
    );
}

#[test]
fn games_that_nobody_won_and_things_of_another_kind_are_left_out() {
    let defeats = ["1,5", "1,5,2,3,7,4,6,8,9"].map(|moves| Defeat {
        id: DefeatId(1),
        game: (&game(moves)).into(),
        origin: GameOrigin::Training,
    });
    let file = Contents {
        defeats: defeats.into(),
        ..Contents::default()
    };
    assert_eq!(flaws(LEARNER, file), [Flaw::NotAWin; 2]);

    let boards = after_losing(Opponent::CLASSIC, &["1,5,2,9,3"]).contents();
    assert_eq!(flaws(LEARNER, boards.clone()), [Flaw::WrongKind]);
    assert_eq!(
        flaws(Opponent::MENACE, boards.clone()),
        [Flaw::WrongKind; 2]
    );
    let mut larger = Memory::empty(LEARNER, Size::PRESETS[1], 0);
    larger.import(boards);
    assert!(larger.is_empty());
}

#[test]
fn a_final_board_must_be_a_finished_win() {
    let check = |winner: &[u16], loser: &[u16]| {
        let boards = vec![FinalBoard {
            id: LessonId(1),
            defeat: None,
            winner: cells(winner),
            loser: cells(loser),
        }];
        flaws(
            Opponent::CLASSIC,
            Contents {
                boards,
                ..Contents::default()
            },
        )
    };
    assert_eq!(check(&[1, 2, 3], &[4, 5]), []);
    assert_eq!(check(&[1, 2, 3], &[4, 5, 9]), []);
    for (winner, loser) in [
        (&[1, 2, 4][..], &[3, 5][..]),
        (&[1, 2, 3], &[4, 5, 6]),
        (&[1, 2, 3], &[4]),
        (&[1, 2, 3], &[3, 4]),
        (&[1, 2, 3], &[4, 10]),
        (&[4, 5], &[1, 2, 3]),
        (&[], &[]),
    ] {
        assert_eq!(
            check(winner, loser),
            [Flaw::NotAWin],
            "{winner:?} {loser:?}"
        );
    }
}

#[test]
fn a_matchbox_must_have_beads_for_its_own_moves() {
    let check = |moves, beads: &[(u16, u32)]| {
        let boxes = vec![Matchbox {
            position: *game(moves).position(),
            beads: beads
                .iter()
                .map(|&(number, count)| (cell(number), count))
                .collect(),
        }];
        flaws(
            Opponent::MENACE,
            Contents {
                boxes,
                ..Contents::default()
            },
        )
    };
    assert_eq!(check("5", &[(2, u32::MAX), (1, 0)]), []);
    assert_eq!(check("5", &[(1, 0), (2, 0)]), [Flaw::Malformed]);
    assert_eq!(check("5", &[(1, 4), (5, 4)]), [Flaw::Malformed]);
    assert_eq!(check("5", &[(1, 4), (2, 4), (200, 4)]), [Flaw::Malformed]);
    assert_eq!(check("1,5,2,9,3", &[]), [Flaw::Malformed]);
}

/// Claims a win for any move at all, from each of the winner's turns in each lost game.
fn lies(defeats: &[Defeat], rng: &mut Rng) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    for defeat in defeats {
        let steps: Vec<_> = defeat.game.steps().collect();
        lessons.extend(steps.iter().rev().step_by(2).map(|(position, _)| Lesson {
            id: LessonId(1),
            defeat: defeat.id,
            position: *position,
            winning_move: any_of(position.free(), rng),
            held: position.marks(position.to_move()),
            open: position.free(),
            moves_to_win: 5,
        }));
    }
    lessons
}

#[test]
fn a_lying_file_plants_no_false_belief() {
    let (mut truth, positions) = (Minimax::default(), unfinished_positions());
    for opponent in [LEARNER, Opponent::ROTE, Opponent::PLANNER] {
        for seed in 0..3 {
            let mut file = taught_at_random(opponent, Size::CLASSIC, 100, seed).contents();
            file.lessons
                .extend(lies(&file.defeats, &mut Rng::seeded(seed)));
            let mut memory = blank(opponent);
            let skipped = memory.import(file).1.0;
            assert!(
                skipped
                    .iter()
                    .any(|&(.., flaw)| flaw == Flaw::DoesNotHoldUp)
            );
            assert_consistent(&memory);
            for lesson in memory.contents().lessons {
                assert!(truth.wins(&lesson.position, lesson.winning_move));
            }
            for position in &positions {
                let candidate = memory.choose(position).candidates()[0];
                match candidate.reason.rule {
                    rule if rule == KNOWN_WIN => assert!(truth.wins(position, candidate.cell)),
                    rule if rule == HOLD_OUT => assert_eq!(truth.value(position), Verdict::Loss),
                    _ => {}
                }
            }
        }
    }
}

fn trained(memory: Memory, games: u32, seed: u64) -> Memory {
    let mut trainer = Trainer::new(memory, Sparring::Fixed(Opponent::SCORER), seed).unwrap();
    (0..games).for_each(|_| drop(trainer.play()));
    trainer.memory().clone()
}

/// Exports and imports a memory that was trained in one go, and one that an undo has merged.
fn check_copies(opponent: Opponent, board: &str, games: u32, seed: u64) {
    let size = board.parse().unwrap();
    let grown = trained(Memory::empty(opponent, size, seed), games, seed);
    let joined = grown.merge_after_undo(&trained(grown.cleared(1), games, seed + 1));
    for memory in [grown, joined] {
        let (mut copy, original) = (Memory::empty(opponent, size, 0), memory.contents());
        let skipped = copy
            .import_within(original.clone(), ImportBudget::UNLIMITED)
            .1
            .0;
        assert_eq!(skipped, [], "{opponent} on {board}, seed {seed}");
        let unnumbered = |lessons: Vec<Lesson>| {
            let (id, defeat) = (LessonId(0), DefeatId(0));
            Vec::from_iter(lessons.into_iter().map(|it| Lesson { id, defeat, ..it }))
        };
        let is_same = unnumbered(copy.contents().lessons) == unnumbered(original.lessons);
        assert!(is_same, "{opponent} on {board}, seed {seed}");
        let latest = original.defeats.iter().rev().take(2);
        for (position, _) in latest.flat_map(|it| it.game.steps()) {
            assert_eq!(
                copy.choose(&position).cells(),
                memory.choose(&position).cells()
            );
        }
    }
}

#[test]
fn beyond_3x3_a_copy_has_the_same_lessons_and_makes_the_same_moves() {
    for opponent in [LEARNER, Opponent::PLANNER] {
        for board in ["4x4x3", "7x7x4"] {
            check_copies(opponent, board, 10, 5);
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn beyond_3x3_a_copy_has_the_same_lessons_after_long_training_too() {
    for opponent in [LEARNER, Opponent::PLANNER] {
        for board in [
            "4x4x3", "5x4x4", "6x6x4", "7x7x4", "9x9x5", "15x15x5", "19x19x6",
        ] {
            (0..4).for_each(|seed| check_copies(opponent, board, 120, seed));
        }
    }
}
