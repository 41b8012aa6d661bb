//! `q`: its update rule, its dials, its file, and how far it gets.

use oncebitten_engine::game::{Side, Size};
use oncebitten_engine::lab::{Sparring, Trainer, WaysToWin};
use oncebitten_engine::opponent::learning::q::{HIGHEST_VALUE, QLearner};
use oncebitten_engine::opponent::{Dials, Flaw, GameOrigin, Item, Memory, Opponent, Rule};
use proptest::prelude::*;

use super::{blank, cell, check, game, restored, taught_at_random};

fn with_dials(numbers: [f32; 3]) -> Memory {
    let mut memory = blank(Opponent::Q);
    memory.set_dials(Dials::new(numbers).unwrap());
    memory
}

/// The new values that a game gives the first side's moves, from the last one back.
fn learn(memory: &mut Memory, moves: &str) -> Vec<f32> {
    assert!(memory.learn(&game(moves), Side::First, GameOrigin::Training));
    let updates = &memory
        .learner::<QLearner>()
        .unwrap()
        .latest()
        .unwrap()
        .updates;
    updates.iter().map(|it| it.new).collect()
}

#[test]
fn a_win_flows_back_by_the_step_size_and_the_discount() {
    let mut memory = with_dials([0.0, 0.5, 0.5]);
    assert_eq!(learn(&mut memory, "1,4,2,5,3"), [0.5, 0.125, 0.031_25]);
    assert_eq!(learn(&mut memory, "1,4,2,5,3"), [0.75, 0.25, 0.078_125]);
    // Every corner is the same move.
    check(&memory, "", &[1, 3, 7, 9], HIGHEST_VALUE);
    check(&memory, "9,6", &[8], HIGHEST_VALUE);
    check(&memory, "5", &[1, 2, 3, 4, 6, 7, 8, 9], Rule::GUESS);
}

#[test]
fn a_defeat_blames_only_the_last_move_while_a_better_one_is_untried() {
    let mut memory = with_dials([0.0, 1.0, 1.0]);
    assert_eq!(learn(&mut memory, "1,4,2,5,9,6"), [-1.0, 0.0, 0.0]);
    check(&memory, "1,4,2,5", &[3, 6, 7, 8], HIGHEST_VALUE);
}

#[test]
fn it_explores_in_training_alone_and_as_often_as_its_dial_says() {
    for (exploration, greedy_share) in [(0.0, 1.0), (0.5, 0.6), (1.0, 0.2)] {
        let mut memory = with_dials([exploration, 0.5, 0.9]);
        learn(&mut memory, "1,4,2,5,3");
        check(&memory, "1,4,2,5", &[3], HIGHEST_VALUE);
        let choice = memory.strategy().explore(game("1,4,2,5").position());
        let greedy = choice.candidates().iter().find(|it| it.cell == cell(3));
        assert_eq!(
            greedy.unwrap().weight as f64 / choice.total_weight() as f64,
            greedy_share
        );
    }
}

#[test]
fn hunter_takes_away_99_per_cent_of_the_ways_to_beat_it() {
    let ways = |memory: &Memory| WaysToWin::of(memory).unwrap().total();
    for seed in 1..=3 {
        let mut trainer = Trainer::new(blank(Opponent::Q), Sparring::Hunter, seed).unwrap();
        (0..2_000).for_each(|_| drop(trainer.play()));
        assert!(
            100 * ways(trainer.memory()) <= ways(&blank(Opponent::Q)),
            "{seed}"
        );
    }
}

/// The figures in the manual.
#[test]
#[ignore = "takes a minute"]
fn the_ways_to_beat_it_stay_down_for_20000_games() {
    for seed in 1..=10 {
        let mut trainer = Trainer::new(blank(Opponent::Q), Sparring::Hunter, seed).unwrap();
        let ways = Vec::from_iter((0..200).map(|_| {
            (0..100).for_each(|_| drop(trainer.play()));
            WaysToWin::of(trainer.memory()).unwrap().total()
        }));
        let above = ways.iter().rposition(|&it| it > 2_090).unwrap();
        println!(
            "seed {seed}: down by 99% from game {}; {} left",
            100 * (above + 2),
            ways[199]
        );
        assert!(above < 199);
    }
}

#[test]
fn its_dials_are_stored_before_its_first_game_and_a_clear_resets_them() {
    let memory = with_dials([0.25, 0.125, 1.0]);
    assert_eq!(restored(&memory, memory.contents()).dials(), memory.dials());
    assert_eq!(memory.cleared(1).dials(), Some(Dials::USUAL));
    assert_eq!(Dials::new([0.5, f32::NAN, 0.5]), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_refused_or_is_still_a_table(at: prop::sample::Index, byte: u8, is_cut: bool) {
        let mut file = taught_at_random(Opponent::Q, Size::CLASSIC, 3, 1).contents();
        let bytes = &mut file.data.as_mut().unwrap().bytes;
        let at = at.index(bytes.len());
        if is_cut { bytes.truncate(at) } else { bytes[at] = byte }
        let mut memory = blank(Opponent::Q);
        let (_, skips) = memory.import(file.clone());
        if memory.is_empty() {
            prop_assert_eq!(skips.0, [(Item::Data, 1, Flaw::Malformed)]);
        } else {
            prop_assert_eq!(memory.contents().data, file.data);
            learn(&mut memory, "1,4,2,5,3");
            restored(&memory, memory.contents());
        }
    }
}
