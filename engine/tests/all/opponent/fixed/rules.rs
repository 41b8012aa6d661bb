//! Each opponent's rules on drawn boards, and the cells that explain them.

use oncebitten_engine::opponent::fixed::deep::THREATS;
use oncebitten_engine::opponent::fixed::first_free::FIRST_FREE;
use oncebitten_engine::opponent::fixed::human_like::{CENTRE, GUARD};
use oncebitten_engine::opponent::fixed::lookahead::OPEN_LINES;
use oncebitten_engine::opponent::fixed::pairs::PAIR;
use oncebitten_engine::opponent::fixed::perfect::{BEST_DRAW, BEST_LOSS, BEST_WIN};
use oncebitten_engine::opponent::fixed::scorer::SCORE;
use oncebitten_engine::opponent::learning::learner::DEFEND;
use oncebitten_engine::opponent::{Opponent, Rule};

use super::{Drawing, check};
use crate::game::cells;

#[test]
fn random_does_not_even_take_a_win() {
    check(Opponent::RANDOM, "XX* OO* ***", Rule::ANY);
}

#[test]
fn first_free_reads_down_the_columns() {
    check(Opponent::FIRST_FREE, "X.. *.. ...", FIRST_FREE);
    check(Opponent::FIRST_FREE, "X*. O.. X..", FIRST_FREE);
}

#[test]
fn pairs_may_block_when_it_could_win() {
    check(Opponent::PAIRS, "OO* XX. ...", PAIR);
    check(Opponent::PAIRS, "XO* *** ***", Rule::ANY);
}

#[test]
fn blocker_wins_before_it_blocks() {
    check(Opponent::BLOCKER, "OO. XX* ...", Rule::WIN);
    check(Opponent::BLOCKER, "XX* XOO *..", Rule::BLOCK);
    check(Opponent::BLOCKER, "XO* *X* **O", Rule::ANY);
}

#[test]
fn forker_makes_two_threats_unless_it_must_block() {
    check(Opponent::FORKER, "XO. *X. *.O", Rule::FORK);
    check(Opponent::FORKER, "X.O .O. *.X", Rule::BLOCK);
    check(Opponent::FORKER, "4: O.....O ....... .*XX*..", Rule::FORK);
}

#[test]
fn two_lines_with_the_same_gap_are_not_a_fork() {
    check(Opponent::FORKER, "4: XX**XX O*O**O **O***", Rule::ANY);
}

#[test]
fn human_like_looks_at_columns_first_and_knows_one_trick() {
    check(Opponent::HUMAN_LIKE, "XX. XOO *O.", Rule::WIN);
    check(Opponent::HUMAN_LIKE, "XX. XOO *..", Rule::BLOCK);
    check(Opponent::HUMAN_LIKE, "O.. .X. *.X", GUARD);
    check(Opponent::HUMAN_LIKE, "X.. .*. ...", CENTRE);
    check(Opponent::HUMAN_LIKE, "*.. .X. ...", FIRST_FREE);
}

#[test]
fn lookahead_opens_at_5_and_then_answers_8_with_1() {
    check(Opponent::LOOKAHEAD, "... .*. ...", OPEN_LINES);
    check(Opponent::LOOKAHEAD, "*.. .X. .O.", OPEN_LINES);
}

#[test]
fn lookahead_takes_the_highest_win_or_block() {
    check(Opponent::LOOKAHEAD, "XX. XOO *O.", Rule::WIN);
    check(Opponent::LOOKAHEAD, "XX. XOO *..", Rule::BLOCK);
}

#[test]
fn perfect_takes_an_immediate_win_before_a_slower_one() {
    // 4, 5 and 7 would fork, and win two moves later.
    check(Opponent::PERFECT, "XX* ..O .O.", BEST_WIN);
}

#[test]
fn perfect_offers_every_move_that_draws() {
    check(Opponent::PERFECT, "*** *** ***", BEST_DRAW);
    check(Opponent::PERFECT, "*.* .X. *.*", BEST_DRAW);
}

#[test]
fn perfect_still_moves_when_every_move_loses_and_loses_latest() {
    check(Opponent::PERFECT, "XO. .X. ..*", BEST_LOSS);
    check(Opponent::PERFECT, "XX* XOO ***", BEST_LOSS);
}

#[test]
fn scorer_takes_the_cells_within_a_tenth_of_the_best() {
    check(Opponent::SCORER, "... .*. ...", SCORE);
    check(Opponent::SCORER, "*.* .X. *.*", SCORE);
    // 5 scores 7.5 + 6 + 1 + 1 = 15.5 and 9 and 7 score 14.5, but 3 scores only 9.5.
    check(Opponent::SCORER, "X.. .*. *O*", SCORE);
    check(Opponent::SCORER, "XO. *X. *.O", Rule::FORK);
}

/// The rule explains a move to the starred cell by marking these cells.
#[track_caller]
fn explains(rule: &'static Rule, drawing: &str, marked: &[u16]) {
    let Drawing { position, starred } = Drawing::read(drawing);
    let played = starred.into_iter().next().unwrap();
    assert_eq!(rule.cells_concerned(&position, played), cells(marked));
}

#[test]
fn a_rule_marks_the_cells_that_made_it_apply() {
    explains(Rule::WIN, "OO. XX* ...", &[4, 5, 6]);
    explains(Rule::BLOCK, "OO* X.. .X.", &[1, 2, 3]);
    explains(PAIR, "OO* XX. ...", &[1, 2, 3]);
    explains(Rule::FORK, "XO. *X. ..O", &[1, 4, 5, 6, 7]);
    explains(GUARD, "O.. .X. *.X", &[5, 7, 9]);
    explains(OPEN_LINES, "*.. ... X..", &[1, 2, 3, 5, 9]);
    explains(SCORE, "*.. .X. ...", &[1, 5, 9]);
    explains(BEST_WIN, "XX* ..O .O.", &[1, 2, 3]);
    explains(THREATS, "4: O...O ..... XX*..", &[11, 12, 13, 14]);
}

#[test]
fn a_rule_that_does_not_fit_marks_nothing() {
    explains(Rule::WIN, "OO* XX. ...", &[]);
    explains(Rule::BLOCK, "OO. XX* ...", &[]);
    explains(Rule::FORK, "XO* .X. ..O", &[]);
    explains(PAIR, "3: XX*. O... ....", &[]);
    explains(GUARD, "X.. .O. *.X", &[]);
    explains(DEFEND, "OO* X.. .X.", &[]);
}
