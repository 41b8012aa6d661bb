//! The long runs that the manual quotes. They print figures, so they run only on request:
//!
//! ```sh
//! cargo test --release -p oncebitten-engine --test all measurements -- \
//!     --ignored --nocapture --test-threads 1
//! ```

use std::time::{Duration, Instant};

use oncebitten_engine::game::{Game, Side, Size};
use oncebitten_engine::lab::{RaceLane, Sparring, Tally, Trainer};
use oncebitten_engine::opponent::{Defeat, DefeatId, GameOrigin, Memory, Opponent, Rng};

use super::larger_boards::{GOMOKU, against_a_line_extender};
use super::{any_game, learners, loser, losses_to_hunter, play, restored};

const SCORER: Sparring = Sparring::Fixed(Opponent::SCORER);

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let [p50, p99, most] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    format!(
        "p50 {p50:.1?}, p99 {p99:.1?}, at most {most:.1?} of {}",
        times.len()
    )
}

#[test]
#[ignore = "a measurement"]
fn small_board_losses_until_unbeatable() {
    for opponent in [Opponent::PLANNER, Opponent::LEARNER, Opponent::ROTE] {
        for seat in [Side::Second, Side::First] {
            let losses = losses_to_hunter(opponent, seat);
            let [fewest, median, most] = [0, 25, 49].map(|index| losses[index]);
            println!("{opponent} moving {seat:?}: {fewest} to {most}, median {median}");
        }
    }
}

#[test]
#[ignore = "a measurement"]
fn small_board_race() {
    for sparring in [Sparring::Hunter, Sparring::Fixed(Opponent::RANDOM)] {
        for opponent in learners() {
            let lane = RaceLane::run(opponent, Size::CLASSIC, sparring, 1_000, 1).unwrap();
            println!(
                "{opponent} against {sparring}: {:?}",
                lane.checkpoints.last()
            );
        }
    }
}

#[test]
#[ignore = "a measurement"]
fn large_board_against_a_line_extender() {
    for seed in 0..5 {
        let tally = against_a_line_extender(Opponent::PLANNER, 150, seed);
        println!("seed {seed}: {tally:?}");
    }
}

/// Moving second from an empty memory, in three stretches of 200 games.
fn against_scorer(opponent: Opponent, seed: u64) -> Memory {
    let mut trainer = Trainer::new(Memory::empty(opponent, GOMOKU, seed), SCORER, seed).unwrap();
    let stretch = |_| {
        (0..200)
            .map(|_| trainer.play_in(Side::Second).verdict)
            .collect()
    };
    let (tallies, time) = timed(|| (0..3).map(stretch).collect::<Vec<Tally>>());
    let lessons = trainer.memory().lesson_count();
    println!("{opponent}, seed {seed}: {tallies:?}, {lessons} lessons, {time:.0?}");
    trainer.memory().clone()
}

#[test]
#[ignore = "a measurement"]
fn large_board_planner_against_scorer() {
    for seed in 0..5 {
        against_scorer(Opponent::PLANNER, seed);
    }
}

#[test]
#[ignore = "a measurement"]
fn large_board_learner_against_scorer() {
    let memory = against_scorer(Opponent::LEARNER, 0);
    time_learning(&memory);
    time_learning(&with_more_defeats(&memory, 5_000));
}

fn time_learning(memory: &Memory) {
    let mut rng = Rng::seeded(1);
    let times = (0..40).map(|_| {
        let (game, seat) = someone_elses_defeat(&mut rng);
        timed(|| memory.clone().learn(&game, seat, GameOrigin::Training)).1
    });
    let defeats = memory.contents().defeats.len();
    println!(
        "learning, with {defeats} lost games: {}",
        spread(times.collect())
    );
}

/// The same lessons and latest defeats, after many older ones.
fn with_more_defeats(memory: &Memory, count: usize) -> Memory {
    let (mut contents, mut rng) = (memory.contents(), Rng::seeded(0));
    let games = (0..10 * count).map(|_| any_game(GOMOKU, &mut rng));
    let older = games
        .filter(|game| loser(game).is_some())
        .take(count)
        .map(|game| Defeat {
            id: DefeatId(0),
            game: (&game).into(),
            origin: GameOrigin::Training,
        });
    contents.defeats.splice(..0, older);
    restored(memory, contents)
}

/// A won game between two `scorer`s.
fn someone_elses_defeat(rng: &mut Rng) -> (Game, Side) {
    let memory = Memory::empty(Opponent::SCORER, GOMOKU, 0);
    let games = (0..100).map(|_| play(GOMOKU, |it| memory.choose(it).draw(rng).cell));
    let mut defeats = games.filter_map(|game| loser(&game).map(|seat| (game, seat)));
    defeats.next().expect("one of 100 games is won")
}
