//! Weights in version 1 of the format. Release 0.2.0 made both files here: `released.bin` by 96
//! games of self-play from seed 7, and `released.txt` from that network and its younger selves.

use oncebitten_engine::game::{Game, Size};
use oncebitten_engine::opponent::learning::network::{Network, board::Board};
use oncebitten_engine::opponent::{Contents, Data, Memory};

use super::{NETWORK, played_on};
use crate::opponent::learning::restored;

fn released() -> Memory {
    let data = Data {
        version: 1,
        count: 96,
        bytes: include_bytes!("released.bin").into(),
    };
    let contents = Contents {
        data: Some(data),
        ..Contents::empty(7, 1)
    };
    Memory::restore(NETWORK, Size::GOMOKU, contents).unwrap()
}

#[test]
fn they_judge_positions_as_they_did_before_and_after_being_saved_again() {
    let lines = Vec::from_iter(include_str!("released.txt").lines());
    assert_eq!(lines.len(), 18);
    for selves in [released(), restored(&released(), released().contents())].map(|it| it.selves()) {
        for line in &lines {
            let [age, moves, value, favourite, probability] = Vec::from_iter(line.split(' '))[..]
            else {
                panic!("{line}");
            };
            let memory = selves
                .iter()
                .find(|it| it.lesson_count().to_string() == age);
            let model = memory.unwrap().learner::<Network>().unwrap().model();
            let game = Game::parse(Size::GOMOKU, moves).unwrap();
            let (policy, now) = model.predict(&Board::of(game.position()));
            let favourite = policy
                .iter()
                .find(|it| it.0.cell(Size::GOMOKU).to_string() == favourite);
            for (now, before) in [(now, value), (favourite.unwrap().1, probability)] {
                assert!(
                    (now - before.parse::<f32>().unwrap()).abs() < 1e-5,
                    "{now}: {line}"
                );
            }
        }
    }
}

#[test]
fn they_go_on_learning_and_their_loss_curve_begins_then() {
    let taught = played_on(released(), 2, 1);
    let taught = restored(&taught, taught.contents());
    let losses = taught.learner::<Network>().unwrap().losses();
    assert_eq!(Vec::from_iter(losses.iter().map(|it| it.games)), [98]);
}
