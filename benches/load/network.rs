//! The neural network: how fast it judges and teaches itself, and how strong that makes it.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use engine::lab::{SearchEffort, Sparring, Tally, Trainer, WaysToWin, exam_game};
use engine::opponent::learning::network::board::Board;
use engine::opponent::learning::network::forward::{Activations, Model};
use engine::opponent::learning::network::weights::Weights;
use engine::opponent::{Memory, Opponent};
use oncebitten::game::{Position, Size};

use crate::Latencies;

const ONE_CORE: NonZeroUsize = NonZeroUsize::MIN;
const TWO_CORES: NonZeroUsize = NonZeroUsize::new(2).unwrap();

pub fn speed() {
    let mut trainer = untrained(Size::GOMOKU, 1);
    let games: Vec<_> = (0..100).map(|_| trainer.play().game).collect();
    let positions = games.iter().flat_map(|game| game.steps());
    let boards: Vec<_> = positions.map(|(it, _)| Board::of(&it)).collect();
    let model = Model::new(Weights::random(1), Size::GOMOKU);
    let (mut features, mut activations, start) =
        (Vec::new(), Activations::default(), Instant::now());
    for board in boards.iter().cycle().take(1_000_000) {
        board.extract_features(&mut features);
        model.forward(&features, &mut activations);
        black_box(activations.logits().sum::<f32>());
    }
    let millions = 1.0 / start.elapsed().as_secs_f64();
    println!("network on 15×15 judges {millions:.2} million positions a second");
    for threads in [ONE_CORE, TWO_CORES] {
        let mut trainer = Trainer::new(trainer.memory().clone(), Sparring::Itself, 1).unwrap();
        let start = Instant::now();
        while trainer.tally().games() < 400 {
            trainer.play_round(u32::MAX, threads);
        }
        let rate = trainer.tally().games() as f64 / start.elapsed().as_secs_f64();
        println!("It plays and learns from {rate:.0} games a second, with threads: {threads}");
    }
}

pub fn strength(seed: u64) {
    let mut trainer = untrained(Size::CLASSIC, seed);
    let ways = WaysToWin::of(&train(&mut trainer, 5)).unwrap().total();
    println!("  ways to win: {ways}");

    let fixed = |opponent| Memory::empty(opponent, Size::GOMOKU, 0);
    let (scorer, deep) = (fixed(Opponent::SCORER), fixed(Opponent::DEEP));
    let mut trainer = untrained(Size::GOMOKU, seed);
    examine(&train(&mut trainer, 0), SearchEffort::None, &scorer, 200);
    examine(trainer.memory(), SearchEffort::Quick, &scorer, 200);
    examine(&train(&mut trainer, 10), SearchEffort::None, &scorer, 200);
    examine(trainer.memory(), SearchEffort::Quick, &scorer, 200);
    let at_three_minutes = train(&mut trainer, 170);
    examine(&at_three_minutes, SearchEffort::None, &scorer, 200);
    examine(&at_three_minutes, SearchEffort::Quick, &scorer, 200);
    examine(&at_three_minutes, SearchEffort::Full, &deep, 100);
    let at_ten_minutes = train(&mut trainer, 420);
    for effort in [SearchEffort::None, SearchEffort::Quick] {
        examine(&at_ten_minutes, effort, &at_three_minutes, 400);
    }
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

/// If the examiner is a network too, both search equally long.
fn examine(memory: &Memory, effort: SearchEffort, examiner: &Memory, games: u32) {
    let mut times = Latencies::default();
    let mut timed = |position: &Position| {
        let (start, choice) = (Instant::now(), effort.choose(memory, position));
        times.0.push(start.elapsed());
        choice
    };
    let answer = |position: &Position| effort.choose(examiner, position);
    let game = |number| exam_game(memory.size(), memory.seed(), number, &mut timed, answer).verdict;
    let Tally {
        wins,
        draws,
        losses,
    } = (0..games).map(game).collect();
    println!(
        "  search {effort}, against {}: won {wins}, drew {draws}, lost {losses}; a move: {}",
        examiner.opponent(),
        times.summary()
    );
}
