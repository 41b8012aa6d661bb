//! Each activity's point really appears, with the budget that pupils get.

use engine::lab::experiments::{CardMarks, DataTrial, RewardTrial, Schedule, tournament};
use engine::opponent::{Card, Cards, Memory, Rewards, Rng};
use oncebitten::game::{Size, Verdict};

use super::UNBEATABLE;

#[track_caller]
fn holds_for_19_of_20_seeds(point: &str, holds: impl Fn(u64) -> bool) {
    let failures: Vec<_> = (1..=20).filter(|&seed| !holds(seed)).collect();
    assert!(failures.len() <= 1, "{point}: not for {failures:?}");
}

fn trained(trainers: &str, seed: u64) -> DataTrial {
    let schedule: Schedule = trainers.parse().unwrap();
    assert_eq!(schedule.games(), Schedule::BUDGET);
    DataTrial::run(
        Memory::empty(DataTrial::LEARNER, Size::CLASSIC, seed),
        schedule,
    )
}

fn unseen_openings(trial: &DataTrial) -> usize {
    let cells = Size::CLASSIC.cells().into_iter();
    cells.filter(|&cell| trial.openings.of(cell) == 0).count()
}

#[test]
fn a_narrow_trainer_gives_the_better_training_score_and_the_worse_exam() {
    for narrow in ["first-free:200", "human-like:200"] {
        holds_for_19_of_20_seeds(narrow, |seed| {
            let (narrow, varied) = (trained(narrow, seed), trained("blocker:200", seed));
            let (exam, better_exam) = (narrow.examine(), varied.examine());
            narrow.tally().score() > varied.tally().score()
                && narrow.tally().score() >= exam.tally.score() + 20
                && exam.tally.score() < better_exam.tally.score()
        });
    }
}

#[test]
fn the_proof_finds_more_ways_to_win_where_fewer_games_were_lost() {
    holds_for_19_of_20_seeds("first-free and random", |seed| {
        let (narrow, varied) = (trained("first-free:200", seed), trained("random:200", seed));
        narrow.tally().losses < varied.tally().losses
            && narrow.examine().ways.total() > varied.examine().ways.total()
    });
}

#[test]
fn the_map_shows_the_gaps_and_filling_them_raises_the_exam_score() {
    for repaired in [
        "random:100,blocker:100",
        "first-free:50,human-like:50,random:50,blocker:50",
    ] {
        holds_for_19_of_20_seeds(repaired, |seed| {
            let (before, after) = (trained("first-free:200", seed), trained(repaired, seed));
            (unseen_openings(&before), unseen_openings(&after)) == (5, 0)
                && after.examine().tally.score() >= before.examine().tally.score() + 10
        });
    }
}

#[test]
fn each_ending_comes_most_often_when_it_alone_is_rewarded() {
    for (rewards, ending) in [
        ("3,0,0", Verdict::Win),
        ("0,3,0", Verdict::Draw),
        ("0,0,3", Verdict::Loss),
    ] {
        holds_for_19_of_20_seeds(rewards, |seed| {
            let newborn = Memory::empty(RewardTrial::LEARNER, Size::CLASSIC, seed);
            RewardTrial::run(newborn, rewards.parse().unwrap())
                .endings
                .ends_mostly_in(ending)
        });
    }
}

#[test]
fn no_goal_is_reached_without_rewards() {
    holds_for_19_of_20_seeds("no rewards", |seed| {
        let newborn = Memory::empty(RewardTrial::LEARNER, Size::CLASSIC, seed);
        let curve = RewardTrial::run(newborn, Rewards::NONE).endings;
        !Rewards::ENDINGS
            .into_iter()
            .any(|ending| curve.ends_mostly_in(ending))
    });
}

/// The proof is deterministic, so here the seed chooses the simulated class.
#[test]
fn order_matters_and_an_unbeatable_list_loses_no_game_of_a_tournament() {
    let perfect: Cards = UNBEATABLE.parse().unwrap();
    holds_for_19_of_20_seeds("the tournament", |seed| {
        let mut rng = Rng::seeded(seed);
        let mut any_list = || Cards::from_iter((0..4).filter_map(|_| rng.pick(&Card::ALL)));
        let mut entries: Vec<_> = (0..12).map(|_| any_list()).collect();
        entries.push(perfect);
        let tallies = tournament(&entries);
        tallies
            .iter()
            .all(|(&cards, tally)| (tally.losses == 0) == (cards == perfect))
    });
    let reordered = "centre,corner,win,block,stop-fork".parse().unwrap();
    assert!(CardMarks::of(reordered).ways.total() > 0);
}
