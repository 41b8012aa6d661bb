//! `learner` on 3×3: what one loss teaches, and that it never believes or repeats a mistake.

use std::collections::HashMap;

use oncebitten_engine::game::{Side, Size, Symmetry, Verdict};
use oncebitten_engine::opponent::learning::learner::DEFEND;
use oncebitten_engine::opponent::learning::lessons::{HOLD_OUT, KNOWN_WIN};
use oncebitten_engine::opponent::{Evidence, GameOrigin, Opponent, Placement, Rule};
use proptest::prelude::*;

use super::naive::{Minimax, NaiveLearner};
use super::{
    Lookup, after_losing, assert_no_defeat_can_recur, assert_same_play, blank, cell, check, choice,
    game, learners, lose, losses_to_hunter, restored, taught_at_random,
};
use crate::game::{cells, seeded, unfinished_positions};

const LEARNER: Opponent = Opponent::LEARNER;
const TOP_ROW: &str = "1,5,2,9,3";

#[test]
fn with_an_empty_memory_it_neither_blocks_nor_wins() {
    check(&blank(LEARNER), "1,4,2,5", &[3, 6, 7, 8, 9], Rule::GUESS);
}

#[test]
fn the_last_move_teaches_its_line() {
    let memory = after_losing(LEARNER, &[TOP_ROW]);
    let [lesson] = &memory.contents().lessons[..] else {
        panic!("one lesson was expected");
    };
    assert_eq!(lesson.position, *game("1,5,2,9").position());
    assert_eq!((lesson.held, lesson.open), (cells(&[1, 2]), cells(&[3])));
    assert_eq!((lesson.winning_move, lesson.moves_to_win), (cell(3), 1));
    assert_eq!(
        memory.defeat(lesson.defeat).unwrap().replay(),
        game(TOP_ROW)
    );
}

#[test]
fn one_loss_blocks_the_trick_turned_mirrored_and_shifted() {
    let memory = after_losing(LEARNER, &[TOP_ROW]);
    for (moves, pair, block) in [
        ("1,9,2", [1, 2], 3),
        ("7,9,4", [7, 4], 1),
        ("4,9,5", [4, 5], 6),
    ] {
        check(&memory, moves, &[block], DEFEND);
        let reason = choice(&memory, moves).candidates()[0].reason;
        let Evidence::Lesson(id, placement) = reason.evidence else {
            panic!("no lesson was named");
        };
        let lesson = memory.lesson(id).unwrap();
        assert_eq!(placement.cells(Size::CLASSIC, lesson.held), cells(&pair));
        assert_eq!(placement.cells(Size::CLASSIC, lesson.open), cells(&[block]));
    }
}

#[test]
fn a_shape_it_has_not_lost_to_is_met_with_a_guess() {
    let memory = after_losing(LEARNER, &[TOP_ROW]);
    check(&memory, "1,9,3", &[2, 4, 5, 6, 7, 8], Rule::GUESS);
    check(&memory, "1,2,5", &[3, 4, 6, 7, 8, 9], Rule::GUESS);
}

#[test]
fn it_wins_with_your_trick_rather_than_block_it() {
    let memory = after_losing(LEARNER, &[TOP_ROW]);
    check(&memory, "1,4,2,5,9", &[6], KNOWN_WIN);
}

#[test]
fn when_every_move_loses_it_holds_out() {
    let memory = after_losing(LEARNER, &[TOP_ROW]);
    check(&memory, "2,6,4,8,1", &[3, 5, 7, 9], HOLD_OUT);
}

#[test]
fn a_new_lesson_makes_an_older_defeat_teach_more() {
    let (fork, diagonal) = (game("1,2,5,9,7,3,4"), game("1,2,5,3,9"));
    let mut memory = blank(LEARNER);
    lose(&mut memory, &fork);
    let first_new = memory.next_id();
    lose(&mut memory, &diagonal);
    assert_no_defeat_can_recur(&memory);

    let mut unreviewed = memory.contents();
    let older = memory.defeat_id(&fork).unwrap();
    (unreviewed.lessons).retain(|lesson| lesson.id.0 < first_new || lesson.defeat != older);
    let unreviewed = restored(&memory, unreviewed);
    assert!(unreviewed.might_play(&fork, Side::Second));
}

#[test]
fn only_a_new_defeat_changes_the_memory() {
    for opponent in learners().filter(|&opponent| !opponent.description().reinforces) {
        let mut memory = blank(opponent);
        let mut learn = |moves, seat| memory.learn(&game(moves), seat, GameOrigin::Training);
        assert!(!learn(TOP_ROW, Side::First), "a win");
        assert!(!learn("1,5,2,3,7,4,6,8,9", Side::Second), "a draw");
        assert!(!learn("1,5,2", Side::Second), "an unfinished game");
        assert!(learn(TOP_ROW, Side::Second));
        assert!(!learn(TOP_ROW, Side::Second), "the same defeat");
        assert!(!opponent.learns_from(Verdict::Draw));
        assert_eq!(memory.contents().defeats.len(), 1);
    }
}

#[test]
fn a_placement_off_the_board_drops_its_cells() {
    let placed = |shift| {
        let symmetry = Symmetry::IDENTITY;
        Placement { symmetry, shift }.cells(Size::CLASSIC, cells(&[1, 2, 3]))
    };
    assert_eq!(placed((1, 1)), cells(&[5, 6]));
    assert_eq!(placed((i16::MAX, i16::MIN)), cells(&[]));
}

#[test]
fn a_lesson_that_suggests_every_cell_makes_it_a_perfect_player() {
    let mut contents = after_losing(LEARNER, &[TOP_ROW]).contents();
    contents.lessons[0].held = cells(&[]);
    let memory = restored(&blank(LEARNER), contents);
    for position in unfinished_positions().iter().step_by(7) {
        let [chosen, best] = [&memory, &blank(Opponent::PERFECT)].map(|it| it.choose(position));
        assert_eq!(chosen.cells(), best.cells(), "in {position:?}");
    }
}

#[test]
fn hunter_makes_it_unbeatable_in_under_two_dozen_losses() {
    for seat in Side::BOTH {
        let losses = losses_to_hunter(LEARNER, seat);
        assert!(losses[25] <= 18 && losses[49] <= 24, "{seat:?}: {losses:?}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn what_it_believes_is_true(seed: u64, games in 1..150_u32) {
        let (mut truth, positions) = (Minimax::default(), unfinished_positions());
        for opponent in [LEARNER, Opponent::ROTE, Opponent::PLANNER] {
            let memory = taught_at_random(opponent, Size::CLASSIC, games, seed);
            for position in &positions {
                for candidate in memory.choose(position).candidates() {
                    match candidate.reason.rule {
                        rule if rule == KNOWN_WIN => prop_assert!(truth.wins(position, candidate.cell)),
                        rule if rule == HOLD_OUT => prop_assert_eq!(truth.value(position), Verdict::Loss),
                        _ => {}
                    }
                }
            }
        }
    }

    #[test]
    fn the_pruned_prover_chooses_like_the_naive_one(seed: u64, games in 1..150_u32) {
        let memory = taught_at_random(LEARNER, Size::CLASSIC, games, seed);
        let mut naive = NaiveLearner::new(&memory);
        for position in unfinished_positions() {
            let quick = memory.choose(&position).cells();
            prop_assert_eq!(quick, naive.candidates(&position), "in {:?}", position);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_lost_game_can_be_lost_again(seed: u64, games in 1..80_u32) {
        for opponent in [LEARNER, Opponent::ROTE, Opponent::PLANNER] {
            let memory = taught_at_random(opponent, Size::CLASSIC, games, seed);
            assert_no_defeat_can_recur(&memory);
        }
    }
}

#[test]
fn memories_with_one_fingerprint_play_alike() {
    let (mut first_with, mut compared) = (HashMap::new(), 0);
    for seed in 0..600 {
        let memory = taught_at_random(LEARNER, Size::CLASSIC, 1 + (seed % 12) as u32, seed);
        let fingerprint = memory.strategy().fingerprint().unwrap();
        if let Some(other) = first_with.insert(fingerprint, memory.clone()) {
            // The few one-line lessons come up again and again, and forks seldom.
            if memory.lesson_count() > 4 || seed < 60 {
                assert_same_play(&memory, &other);
                compared += 1;
            }
        }
    }
    assert!(
        compared > 40 && first_with.len() > 40,
        "{compared} of {}",
        first_with.len()
    );

    let fingerprint = |games| after_losing(LEARNER, games).strategy().fingerprint();
    assert_eq!(fingerprint(&["1,4,2,5,3"]), fingerprint(&["8,1,5,3,2"]));
    assert_ne!(fingerprint(&["1,4,2,5,3"]), fingerprint(&["1,4,3,5,2"]));
}
