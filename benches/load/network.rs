//! The neural network: how fast it searches and teaches itself, and how strong that makes it.

use std::io::Write;
use std::num::NonZeroUsize;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use engine::game::{Game, Position, Size};
use engine::lab::{
    Assessment, Coaching, Exam, SearchEffort, Sparring, Trainer, WaysToWin, exam_game,
};
use engine::opponent::learning::network::{Network, board::Board, budget::Budget, mcts::Mcts};
use engine::opponent::{Memory, Opponent};

use crate::Latencies;
use crate::matches::{self, Engine};

const TWO_CORES: NonZeroUsize = NonZeroUsize::new(2).unwrap();
/// Made by `benches/baseline/build.sh`.
const BASELINE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/target/baseline/release/baseline"
);
const VISITS_TIMED: u32 = 2_000;

pub fn self_play() {
    let ways = WaysToWin::of(&train(&mut untrained(Size::CLASSIC, 1), 5));
    println!("  ways to win: {}", ways.unwrap().total());
    for seed in 1..=3 {
        let mut trainer = untrained(Size::GOMOKU, seed);
        examine(trainer.memory());
        examine(&train(&mut trainer, 10));
    }
}

pub fn champion() {
    let [champion, legend, deep] =
        [Opponent::CHAMPION, Opponent::LEGEND, Opponent::DEEP].map(fixed);
    for (one, other) in [(&champion, &deep), (&legend, &champion)] {
        let score = matches::play([one, other].map(Engine::Untimed));
        println!("{} against {}: {score}", one.opponent(), other.opponent());
    }
    let mut times = Latencies::default();
    for game in games().filter(|it| it.moves().len() >= 60).take(20) {
        let (game, start) = (game.up_to(60), Instant::now());
        Coaching::new(
            &game,
            game.positions().map(|it| Assessment::of(&it)).collect(),
        );
        times.0.push(start.elapsed());
    }
    println!("The coach's review of 60 moves: {}", times.summary());
}

/// Takes over twenty minutes.
pub fn strength(seed: u64) {
    let weights = format!("{BASELINE}-{seed}.weights");
    let trained = Command::new(BASELINE)
        .args(["train", &seed.to_string(), "600", &weights])
        .status();
    assert!(
        trained
            .expect("benches/baseline/build.sh has been run")
            .success()
    );
    let mut trainer = untrained(Size::GOMOKU, seed);
    let (younger, network) = (train(&mut trainer, 180), train(&mut trainer, 420));

    let baseline = [BASELINE, "brain", &weights].map(String::from);
    let score = matches::play([Engine::Timed(&network), Engine::Program(&baseline)]);
    println!("  against the baseline: {score}");
    let score = matches::play([&network, &younger].map(Engine::Timed));
    println!("  against its three-minute self: {score}");
    compare_speed(&network, &weights);
}

/// Both search the same positions, on one core.
fn compare_speed(network: &Memory, weights: &str) {
    let positions = |game: Game| {
        (6..game.moves().len().min(50))
            .step_by(8)
            .map(move |it| game.up_to(it))
    };
    let games = Vec::from_iter(games().take(100).flat_map(positions));
    let (model, start) = (
        network.learner::<Network>().unwrap().model(),
        Instant::now(),
    );
    let search = |game: &Game| {
        Mcts::new(model).decide(
            &mut Board::of(game.position()),
            Budget::Visits(VISITS_TIMED),
        )
    };
    let visits: u32 = games.iter().map(|it| search(it).visits).sum();
    let rate = f64::from(visits) / start.elapsed().as_secs_f64();

    let mut command = Command::new(BASELINE);
    let command = command.args(["speed", weights, &VISITS_TIMED.to_string()]);
    let mut baseline = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    for game in &games {
        writeln!(baseline.stdin.as_mut().unwrap(), "{game}").unwrap();
    }
    let before = String::from_utf8(baseline.wait_with_output().unwrap().stdout).unwrap();
    println!(
        "  visits a second: {rate:.0}, and the baseline {}",
        before.trim()
    );
}

/// `champion` against itself.
fn games() -> impl Iterator<Item = Game> {
    let champion = fixed(Opponent::CHAMPION);
    (0..).map(move |number| {
        let choose = |position: &Position| champion.choose(position);
        exam_game(Size::GOMOKU, 1, 2 * number, choose, choose).game
    })
}

fn fixed(opponent: Opponent) -> Memory {
    Memory::empty(opponent, Size::GOMOKU, 0)
}

fn untrained(size: Size, seed: u64) -> Trainer {
    let memory = Memory::empty(Opponent::NETWORK, size, seed);
    Trainer::new(memory, Sparring::Itself, seed).unwrap()
}

fn train(trainer: &mut Trainer, seconds: u64) -> Memory {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(seconds) {
        trainer.play_round(u32::MAX, TWO_CORES);
    }
    let memory = trainer.memory();
    let (size, seed, games) = (memory.size(), memory.seed(), memory.lesson_count());
    println!("{size}, seed {seed}, after {seconds} s more: {games} games");
    memory.clone()
}

fn examine(memory: &Memory) {
    for search in [SearchEffort::None, SearchEffort::Quick] {
        let exam = Exam {
            examiner: Opponent::SCORER,
            games: 200,
            seed: memory.seed(),
            search,
        };
        let (games, tally) = (memory.lesson_count(), exam.sit(memory));
        println!("  after {games} games, search {search}, against scorer: {tally:?}");
    }
}
