//! `planner` is `learner` with a heuristic that prefers promising lines.

use oncebitten_engine::game::Side;
use oncebitten_engine::opponent::learning::learner::DEFEND;
use oncebitten_engine::opponent::learning::planner::PLAN;
use oncebitten_engine::opponent::{Opponent, Rule};

use super::{after_losing, blank, check, losses_to_hunter};

const PLANNER: Opponent = Opponent::PLANNER;

#[test]
fn with_an_empty_memory_it_is_aimless() {
    check(&blank(PLANNER), "1,4,2,5", &[3, 6, 7, 8, 9], Rule::GUESS);
}

#[test]
fn it_counts_only_the_kinds_of_line_that_it_has_lost_to() {
    let straight = after_losing(PLANNER, &["1,5,2,9,3"]);
    check(&straight, "1", &[2, 3, 4, 7], PLAN);
    let diagonal = after_losing(PLANNER, &["1,2,5,3,9"]);
    check(&diagonal, "1", &[5], PLAN);
}

#[test]
fn a_lesson_comes_before_a_plan() {
    let memory = after_losing(PLANNER, &["1,5,2,9,3"]);
    check(&memory, "1,9,2", &[3], DEFEND);
}

#[test]
fn hunter_makes_it_unbeatable_within_five_losses() {
    for seat in Side::BOTH {
        let losses = losses_to_hunter(PLANNER, seat);
        assert!(losses[49] <= 5, "{seat:?}: {losses:?}");
    }
}
