//! `classic` follows the final boards of its defeats, as the PHP program did.

use oncebitten_engine::game::{Side, Size};
use oncebitten_engine::lab::{Sparring, Trainer, ways_to_win};
use oncebitten_engine::opponent::learning::classic::STORED_BOARD;
use oncebitten_engine::opponent::{Opponent, Rule};

use super::{after_losing, blank, check, taught_at_random};

const CLASSIC: Opponent = Opponent::CLASSIC;

#[test]
fn it_takes_the_lowest_free_cell_that_the_winner_held() {
    let memory = after_losing(CLASSIC, &["1,5,2,9,3"]);
    check(&memory, "3", &[1], STORED_BOARD);
    check(&memory, "1,5,2", &[3], STORED_BOARD);
}

#[test]
fn a_board_must_agree_with_every_mark_in_play() {
    let memory = after_losing(CLASSIC, &["1,5,2,9,3"]);
    check(&memory, "1,4,2", &[3, 5, 6, 7, 8, 9], Rule::GUESS);
    check(&memory, "7,5,4", &[1, 2, 3, 6, 8, 9], Rule::GUESS);
}

#[test]
fn fewest_marks_come_first_and_then_the_oldest() {
    let memory = after_losing(CLASSIC, &["1,4,2,5,9,7,3", "1,2,5,3,9", "1,2,4,3,7"]);
    check(&memory, "1", &[5], STORED_BOARD);
}

#[test]
fn a_board_is_stored_once_and_there_is_no_limit_of_127() {
    let memory = after_losing(CLASSIC, &["1,5,2,9,3", "3,9,2,5,1"]);
    assert_eq!(memory.lesson_count(), 1);
    let boards = taught_at_random(CLASSIC, Size::CLASSIC, 500, 0)
        .contents()
        .boards;
    assert!(boards.len() > 127);
}

#[test]
fn it_never_becomes_unbeatable() {
    let mut trainer = Trainer::new(blank(CLASSIC), Sparring::Hunter, 0).unwrap();
    for _ in 0..400 {
        trainer.play_in(Side::Second);
    }
    assert!(trainer.tally().losses > 380, "{:?}", trainer.tally());
    assert!(ways_to_win(trainer.memory(), Side::First) > Some(0));
}
