//! The network learns: from itself, from a partner, and from games that it is shown.

use oncebitten_engine::game::{Side, Size};
use oncebitten_engine::lab::{Exam, SearchEffort, Sparring, Trainer, WaysToWin};
use oncebitten_engine::opponent::learning::network::{Network, threatening_row};
use oncebitten_engine::opponent::{GameOrigin, Memory, Opponent, Rng};

use super::{NETWORK, played_on, self_taught};
use crate::opponent::fixed::size;
use crate::opponent::learning::{any_game, restored, taught_at_random};

fn ways(memory: &Memory) -> u64 {
    WaysToWin::of(memory).unwrap().total()
}

/// The wins in 100 games against `blocker`, without search.
fn wins(memory: &Memory) -> u64 {
    let exam = Exam {
        examiner: Opponent::BLOCKER,
        games: 100,
        seed: 1,
        search: SearchEffort::None,
    };
    exam.sit(memory).wins
}

#[test]
fn on_3x3_self_play_makes_the_policy_unbeatable_without_search() {
    let untrained = Memory::empty(NETWORK, Size::CLASSIC, 1);
    assert!(ways(&untrained) > 100);
    assert_eq!(ways(&played_on(untrained, 1_500, 2)), 0);
}

#[test]
fn on_7x7_self_play_teaches_the_policy_to_win_and_to_extend_rows() {
    let untrained = Memory::empty(NETWORK, size("7x7x4"), 1);
    let taught = played_on(untrained.clone(), 150, 2);
    let (before, after) = (wins(&untrained), wins(&taught));
    assert!(before <= 10 && after >= 85, "{before} {after}");
    let losses = taught.learner::<Network>().unwrap().losses();
    let (first, last) = (losses[0], losses[losses.len() - 1]);
    assert!(last.games == 150 && last.loss.policy < first.loss.policy && losses.len() < 30);
    let [before, after] =
        [untrained, taught].map(|it| it.learner::<Network>().unwrap().row_probes()[1]);
    assert_eq!(after.marks, 3);
    assert!(before.own < 20 && after.own > 60, "{before:?} {after:?}");
}

#[test]
fn a_partner_teaches_it_and_so_do_games_that_it_is_shown() {
    let untrained = Memory::empty(NETWORK, Size::CLASSIC, 1);
    let mut trainer =
        Trainer::new(untrained.clone(), Sparring::Fixed(Opponent::RANDOM), 1).unwrap();
    (0..300).for_each(|_| drop(trainer.play()));
    for taught in [
        trainer.memory(),
        &taught_at_random(NETWORK, Size::CLASSIC, 300, 1),
    ] {
        assert!(ways(taught) * 5 < ways(&untrained), "{}", ways(taught));
    }
}

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_threads() {
    let weights = |seed, threads| {
        let untrained = Memory::empty(NETWORK, size("4x4x3"), seed);
        played_on(untrained, 150, threads).contents().data.unwrap()
    };
    let alone = weights(1, 1);
    assert_eq!(alone.count, 150);
    for threads in [2, 3, 40] {
        assert!(weights(1, threads) == alone, "{threads} threads");
    }
    assert!(weights(2, 1) != alone);
}

#[test]
fn the_first_games_after_a_restart_do_not_undo_its_training() {
    let taught = self_taught(size("7x7x4"), 150, 1);
    let (mut restarted, mut rng) = (restored(&taught, taught.contents()), Rng::seeded(1));
    for _ in 0..5 {
        let game = any_game(taught.size(), &mut rng);
        assert!(restarted.learn(&game, Side::First, GameOrigin::Person(1)));
    }
    assert!(restarted.contents().data != taught.contents().data);
    assert!(wins(&restarted) + 5 >= wins(&taught));
}

#[test]
fn it_teaches_itself_on_the_narrowest_and_largest_boards() {
    for size in ["3x19x6", "19x3x3", "3x6x6", "19x19x4"].map(size) {
        let taught = self_taught(size, 2, 1);
        assert_eq!(restored(&taught, taught.contents()).lesson_count(), 2);
    }
}

#[test]
fn its_probes_fit_every_board() {
    for (width, height) in [3, 4, 5, 6, 7, 19]
        .into_iter()
        .flat_map(|it| Size::SIDES.map(move |other| (it, other)))
    {
        for size in Size::LINES.filter_map(|line| Size::new(width, height, line).ok()) {
            let (memory, game) = (Memory::empty(NETWORK, size, 1), threatening_row(size));
            assert_eq!(
                game.moves().len(),
                2 * usize::from(size.line()) - 5,
                "{size}"
            );
            let network = memory.learner::<Network>().unwrap();
            assert!(!network.heat(game.position()).is_empty());
            assert_eq!(network.row_probes().len(), usize::from(size.line()) - 2);
        }
    }
}
