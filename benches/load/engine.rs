//! The opponents by themselves, with no server.

use std::{hint::black_box, time::Instant};

use oncebitten::{
    game::{Game, Side, Size},
    lab::study::{Sparring, Trainer},
    opponent::{Dice, Memory, Opponent},
};

use crate::Times;

pub fn training() {
    for opponent in Opponent::all().filter(|opponent| opponent.learns()) {
        let times = Sparring::all(Size::CLASSIC).map(|sparring| {
            let start = Instant::now();
            let mut trainer =
                Trainer::new(opponent, Memory::empty(Size::CLASSIC, 1), sparring, 1).unwrap();
            (0..1_000).for_each(|_| drop(trainer.play()));
            (start.elapsed(), sparring.name())
        });
        let (time, partner) = times.max().unwrap();
        println!(
            "1,000 training games of {opponent}: {time:.0?} at the slowest, against {partner}"
        );
    }
}

/// Both learners use the 200 lessons that `learner` gathers, since `planner` never needs so many.
pub fn large_board_moves() {
    let size = "15x15x5".parse().unwrap();
    let mut trainer = Trainer::new(
        Opponent::LEARNER,
        Memory::empty(size, 1),
        Sparring::Fixed(Opponent::SCORER),
        1,
    )
    .unwrap();
    while trainer.memory().lesson_count() < 200 {
        trainer.play();
    }
    for (opponent, moves) in [
        (Opponent::LEARNER, 3_000),
        (Opponent::PLANNER, 3_000),
        (Opponent::DEEP, 300),
    ] {
        let (mut times, mut dice) = (Times::default(), Dice::seeded(1));
        for seat in Side::BOTH.into_iter().cycle() {
            let mut game = Game::new(size);
            while !game.position().is_over() {
                let is_its_turn = game.position().to_move() == seat;
                let start = Instant::now();
                let choice = black_box(
                    if is_its_turn {
                        opponent
                    } else {
                        Opponent::SCORER
                    }
                    .choose(game.position(), trainer.memory()),
                );
                times.0.extend(is_its_turn.then(|| start.elapsed()));
                game.play(choice.draw(&mut dice).cell).unwrap();
            }
            if times.0.len() >= moves {
                break;
            }
        }
        let lessons = if opponent.learns() {
            format!(" with {} lessons", trainer.memory().lesson_count())
        } else {
            String::new()
        };
        println!(
            "A move by {opponent} on 15×15{lessons}: {}",
            times.summary()
        );
    }
}
