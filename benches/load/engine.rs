//! The opponents by themselves, with no server.

use std::hint::black_box;
use std::time::Instant;

use engine::lab::{Sparring, Trainer};
use engine::opponent::{GameOrigin, Memory, Opponent, Rng};
use oncebitten::game::{Game, Outcome, Side, Size};

use crate::Latencies;

pub fn training() {
    for opponent in Opponent::all().filter(|opponent| opponent.learns()) {
        let times = Sparring::all(Size::CLASSIC).map(|sparring| {
            let start = Instant::now();
            let mut trainer =
                Trainer::new(Memory::empty(opponent, Size::CLASSIC, 1), sparring, 1).unwrap();
            (0..1_000).for_each(|_| drop(trainer.play()));
            (start.elapsed(), sparring.name())
        });
        let (time, partner) = times.max().unwrap();
        println!(
            "1,000 training games of {opponent}: {time:.0?} at the slowest, against {partner}"
        );
    }
}

pub fn large_board_moves() {
    let size = "15x15x5".parse().unwrap();
    for (opponent, moves) in [
        (Opponent::LEARNER, 3_000),
        (Opponent::PLANNER, 3_000),
        (Opponent::DEEP, 300),
    ] {
        let (mut memory, mut rng) = (Memory::empty(opponent, size, 1), Rng::seeded(1));
        if opponent.learns() {
            teach(&mut memory, 200, &mut rng);
        }
        let mut times = Latencies::default();
        while times.0.len() < moves {
            for seat in Side::BOTH {
                against_scorer(&memory, seat, &mut rng, &mut times);
            }
        }
        println!(
            "A move by {opponent} on 15×15, with {} lessons: {}",
            memory.lesson_count(),
            times.summary()
        );
    }
}

/// Teaching takes ten minutes. Both memories are then timed in the same positions: those of its
/// games with the fewer lessons and with the more, which last longer.
pub fn ten_times_the_lessons() {
    let (mut memory, mut rng) = (
        Memory::empty(Opponent::LEARNER, Size::GOMOKU, 1),
        Rng::seeded(1),
    );
    let memories = [900, 9_000].map(|lessons| {
        teach(&mut memory, lessons, &mut rng);
        memory.clone()
    });
    let mut positions = Vec::new();
    for memory in &memories {
        for seat in Side::BOTH.repeat(30) {
            let game = against_scorer(memory, seat, &mut rng, &mut Latencies::default());
            positions.extend(
                game.steps()
                    .map(|(it, _)| it)
                    .filter(|it| it.to_move() == seat),
            );
        }
    }
    for memory in &memories {
        let time = |position| {
            let start = Instant::now();
            black_box(memory.choose(position));
            start.elapsed()
        };
        let mut times = Latencies(positions.iter().map(time).collect());
        let (lessons, p95) = (memory.lesson_count(), times.percentile(95));
        println!(
            "A move by learner on 15×15, with {lessons} lessons: p95 {p95:.1?}, {}",
            times.summary()
        );
    }
}

/// From scorer's defeats, as planner has too few of its own to gather so many.
fn teach(memory: &mut Memory, lessons: usize, rng: &mut Rng) {
    let scorer = Memory::empty(Opponent::SCORER, memory.size(), 0);
    while memory.lesson_count() < lessons {
        let game = against_scorer(&scorer, Side::First, rng, &mut Latencies::default());
        if let Some(Outcome::Win(winner)) = game.position().outcome() {
            memory.learn(&game, winner.other(), GameOrigin::Training);
        }
    }
}

/// Plays one game, and times the opponent's moves.
fn against_scorer(memory: &Memory, seat: Side, rng: &mut Rng, times: &mut Latencies) -> Game {
    let scorer = Memory::empty(Opponent::SCORER, memory.size(), 0);
    let mut game = Game::new(memory.size());
    while !game.position().is_over() {
        let (is_its_turn, start) = (game.position().to_move() == seat, Instant::now());
        let choice = if is_its_turn { memory } else { &scorer }.choose(game.position());
        times.0.extend(is_its_turn.then(|| start.elapsed()));
        game.play(choice.draw(rng).cell).unwrap();
    }
    game
}
