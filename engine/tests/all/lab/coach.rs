//! The coach, `champion` and the balanced openings.

use std::collections::HashSet;

use oncebitten_engine::game::{Game, Outcome, Position, Side, Size};
use oncebitten_engine::lab::{
    Assessment, Coaching, Exam, SearchEffort, balanced_openings, winning_starts,
};
use oncebitten_engine::opponent::{Memory, Opponent};

use crate::opponent::fixed::{play, size};

/// O lets X's open three stand, at its third move.
const IGNORED_THREE: &str = "h8 h9 i8 g10 j8 a1 k8 g8 l8";

fn review(game: &Game) -> Coaching {
    Coaching::new(
        game,
        game.positions().map(|it| Assessment::of(&it)).collect(),
    )
}

#[test]
fn on_other_boards_it_gives_proofs_and_no_opinions() {
    let game = Game::parse(size("19x19x5"), IGNORED_THREE).unwrap();
    let coaching = review(&game);
    assert_eq!(coaching.chances[..3], [None; 3]);
    assert_eq!(coaching.chances[6..], [Some(100); 4]);
    let mistake = coaching.mistake.unwrap();
    assert!(mistake.is_proved && mistake.turn % 2 == 1 && !mistake.better_wins);
    assert!(coaching.forced_win.unwrap().after <= 6);
}

#[test]
fn it_names_a_win_that_was_thrown_away() {
    let game = Game::parse(Size::GOMOKU, "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5").unwrap();
    let mistake = review(&game).mistake.unwrap();
    assert!(mistake.turn == 8 && mistake.is_proved && mistake.better_wins);
    assert!(
        game.up_to(8)
            .position()
            .completes_line(Side::First, mistake.better)
    );
}

#[test]
fn a_game_that_was_given_up_is_lost_only_if_that_is_proved() {
    let game = Game::parse(Size::GOMOKU, IGNORED_THREE).unwrap();
    assert!(review(&game.up_to(7)).mistake.is_some());
    for moves in [0, 2] {
        let coaching = review(&game.up_to(moves));
        assert!(coaching.mistake.is_none() && coaching.forced_win.is_none());
        assert!(
            coaching
                .chances
                .iter()
                .all(|it| (1..100).contains(&it.unwrap()))
        );
    }
}

/// An independent check, by the exact search behind the puzzles.
fn wins_soon(position: &Position) -> bool {
    !winning_starts(position, 3).is_empty()
}

#[test]
fn its_reviews_of_real_games_agree_with_the_rules() {
    for (size, seed) in [
        (Size::GOMOKU, 1),
        (Size::GOMOKU, 2),
        (size("7x7x4"), 1),
        (size("12x9x5"), 1),
    ] {
        let game = play(size, [Opponent::SCORER, Opponent::ROOKIE], seed);
        let (coaching, outcome) = (review(&game), game.position().outcome());
        assert_eq!(outcome, Some(Outcome::Win(Side::First)));
        assert_eq!(coaching.chances.len(), game.moves().len() + 1);
        for (position, moves) in game.steps().map(|it| it.0).zip(0..) {
            let chance = coaching.chance_of(position.to_move(), moves);
            assert!(
                !wins_soon(&position) || chance == Some(100),
                "{game} {moves}"
            );
        }
        for turn in 0..game.moves().len() {
            let chance = |moves| coaching.chance_of(Side::after(turn), moves).unwrap_or(50);
            let is_refuted = chance(turn) == 0;
            assert!(
                is_refuted || chance(turn) >= chance(turn + 1),
                "{game} {turn}"
            );
        }
        let win = coaching.forced_win.unwrap();
        assert_eq!(win.game.position().outcome(), outcome);
        assert_eq!(win.game.up_to(win.after), game.up_to(win.after));
        if let Some(mistake) = coaching.mistake {
            let instead = game.up_to(mistake.turn).position().play(mistake.better);
            assert!(
                mistake.turn % 2 == 1 && !wins_soon(&instead.unwrap()),
                "{game}"
            );
        }
    }
}

#[test]
fn what_it_calls_proved_is_won_against_another_defender() {
    let (legend, deep) = [Opponent::LEGEND, Opponent::DEEP]
        .map(|it| Memory::empty(it, Size::GOMOKU, 0))
        .into();
    for seed in 1..=3 {
        let game = play(Size::GOMOKU, [Opponent::SCORER; 2], seed);
        let mut proved = game
            .positions()
            .filter_map(|it| Some((it, Assessment::of(&it).winner()?)));
        let Some((mut position, winner)) = proved.next() else {
            continue;
        };
        while !position.is_over() {
            let player: &Memory = if position.to_move() == winner {
                &legend
            } else {
                &deep
            };
            position = position
                .play(player.choose(&position).candidates()[0].cell)
                .unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(winner)), "{game}");
    }
}

#[test]
fn the_shipped_weights_beat_scorer_without_any_search() {
    let exam = Exam {
        examiner: Opponent::SCORER,
        games: 50,
        seed: 1,
        search: SearchEffort::None,
    };
    let wins = exam
        .sit(&Memory::empty(Opponent::CHAMPION, Size::GOMOKU, 0))
        .wins;
    assert!(wins >= 45, "{wins}");
}

#[test]
fn openings_are_seeded_and_different_and_either_side_wins_some() {
    let openings = Vec::from_iter(balanced_openings(1).take(10));
    assert_eq!(balanced_openings(1).next().as_ref(), openings.first());
    assert_ne!(balanced_openings(2).next().as_ref(), openings.first());
    let champion = Memory::empty(Opponent::CHAMPION, Size::GOMOKU, 0);
    let outcome = |mut game: Game| {
        assert!((3..=6).contains(&game.moves().len()));
        while !game.position().is_over() {
            game.play(champion.choose(game.position()).candidates()[0].cell)
                .unwrap();
        }
        game.position()
            .outcome()
            .map(|it| it.for_side(Side::First).name())
    };
    let outcomes: HashSet<_> = openings.into_iter().filter_map(outcome).collect();
    assert!(
        outcomes.contains("win") && outcomes.contains("loss"),
        "{outcomes:?}"
    );
}
