//! `rote` memorises: it repeats itself until a loss changes it, and a lesson fits one position.

use std::collections::HashSet;

use oncebitten_engine::game::{Side, Size};
use oncebitten_engine::opponent::learning::lessons::KNOWN_WIN;
use oncebitten_engine::opponent::learning::rote::{AVOID, COPY, HABIT};
use oncebitten_engine::opponent::{Evidence, Memory, Opponent};

use super::{Lookup, after_losing, check, choice, game, losses_to_hunter, taught_at_random};
use crate::game::unfinished_positions;

const ROTE: Opponent = Opponent::ROTE;

#[test]
fn it_has_one_move_up_to_symmetry_and_the_seed_decides_which() {
    let replies = (0..20).map(|seed| {
        let choice = choice(&Memory::empty(ROTE, Size::CLASSIC, seed), "5");
        assert_eq!(choice.candidates()[0].reason.rule, HABIT);
        choice.cells().iter().map(|cell| cell.number()).collect()
    });
    let expected = [vec![1, 3, 7, 9], vec![2, 4, 6, 8]];
    assert_eq!(replies.collect::<HashSet<Vec<_>>>(), expected.into());
}

#[test]
fn it_copies_the_winner_in_the_same_position_turned_but_not_shifted() {
    let memory = after_losing(ROTE, &["1,5,2,9,3"]);
    check(&memory, "1,5,2", &[3], COPY);
    check(&memory, "7,5,4", &[1], COPY);
    let shifted = choice(&memory, "4,8,5");
    assert_eq!(shifted.candidates()[0].reason.rule, HABIT);
}

#[test]
fn it_uses_a_lesson_when_the_whole_position_comes_round() {
    let memory = after_losing(ROTE, &["1,5,2,9,3"]);
    check(&memory, "9,5,6,1", &[3], KNOWN_WIN);
    let reason = choice(&memory, "9,5,6,1").candidates()[0].reason;
    let Evidence::Lesson(id, placement) = reason.evidence else {
        panic!("no lesson was named");
    };
    let held = placement.cells(Size::CLASSIC, memory.lesson(id).unwrap().held);
    assert_eq!(held, game("9,5,6,1").position().marks(Side::First));
}

#[test]
fn a_cell_that_it_says_it_avoids_is_not_the_one_it_plays() {
    let (memory, blank) = (
        taught_at_random(ROTE, Size::CLASSIC, 200, 3),
        Memory::empty(ROTE, Size::CLASSIC, 3),
    );
    let mut avoided = 0;
    for position in unfinished_positions() {
        let (now, at_first) = (memory.choose(&position), blank.choose(&position));
        match now.candidates()[0].reason.rule {
            rule if rule == HABIT => assert_eq!(now.cells(), at_first.cells()),
            rule if rule == AVOID => {
                assert!(now.cells().is_disjoint(&at_first.cells()));
                avoided += 1;
            }
            _ => {}
        }
    }
    assert!(avoided > 0);
}

#[test]
fn hunter_makes_it_unbeatable_within_130_losses() {
    let losses = losses_to_hunter(ROTE, Side::Second);
    assert!(losses[49] <= 130, "{losses:?}");
}
