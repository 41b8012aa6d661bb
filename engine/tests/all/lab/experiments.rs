//! The proof, the hints, training and the race.

use std::collections::HashMap;

use oncebitten_engine::game::{Game, Outcome, Position, Side, Size, Verdict};
use oncebitten_engine::lab::{Hunter, Sparring, Trainer, WaysToWin, race, ways_to_win, weakness};
use oncebitten_engine::opponent::{GameOrigin, Memory, Opponent, Rng};

use crate::opponent::learning::{
    after_losing, blank, cell, game, learners, loser, play, taught_at_random,
};

const LEARNER: Opponent = Opponent::LEARNER;

/// Walks every game, with no use of symmetry. Only the opponent's choices are remembered.
fn brute_force(memory: &Memory, visitor: Side) -> u64 {
    let (mut ways, mut choices) = (0, HashMap::new());
    let mut games = vec![Position::empty(Size::CLASSIC)];
    while let Some(position) = games.pop() {
        if let Some(outcome) = position.outcome() {
            ways += u64::from(outcome == Outcome::Win(visitor));
            continue;
        }
        let moves = if position.to_move() == visitor {
            position.free()
        } else {
            let choose = || memory.choose(&position).cells();
            *choices.entry(position).or_insert_with(choose)
        };
        games.extend(moves.iter().map(|cell| position.play(cell).unwrap()));
    }
    ways
}

#[test]
fn an_empty_learner_can_lose_every_game_that_can_be_lost() {
    let ways = WaysToWin::of(&blank(LEARNER)).unwrap();
    assert_eq!((ways.you_first, ways.machine_first), (131_184, 77_904));
    let larger = Memory::empty(LEARNER, Size::PRESETS[1], 0);
    assert_eq!(ways_to_win(&larger, Side::First), None);
}

#[test]
fn the_proof_agrees_with_a_walk_over_every_game() {
    for opponent in learners() {
        for games in [1, 3, 10, 60] {
            let memory = taught_at_random(opponent, Size::CLASSIC, games, games.into());
            for visitor in Side::BOTH {
                let expected = brute_force(&memory, visitor);
                assert_eq!(ways_to_win(&memory, visitor), Some(expected));
            }
        }
    }
}

#[test]
fn a_weakness_is_a_game_that_it_might_really_lose() {
    for opponent in Opponent::all().filter(|&it| it != Opponent::DEEP && it.plays(Size::CLASSIC)) {
        let memory = taught_at_random(opponent, Size::CLASSIC, 10, 1);
        for visitor in Side::BOTH {
            let hint = weakness(&memory, &game(""), visitor);
            let ways = ways_to_win(&memory, visitor);
            assert_eq!(hint.is_some(), ways > Some(0), "{opponent}");
            if let Some(hint) = hint {
                assert_eq!(loser(&hint.line), Some(visitor.other()));
                assert!(memory.might_play(&hint.line, visitor.other()));
                assert_eq!(hint.next, hint.line.moves()[visitor.index()]);
            }
        }
    }
}

#[test]
fn a_hint_in_mid_game_takes_the_quickest_win() {
    let memory = after_losing(LEARNER, &["1,5,2,9,3"]);
    let hint = |moves| weakness(&memory, &game(moves), Side::First);
    assert_eq!(hint("1,6,3,8").unwrap().next, cell(2));
    assert_eq!(hint("1,5,2,3,7,4,6,8"), None);
    assert_eq!(hint("1,5,2,9,3"), None);
}

#[test]
fn hunter_wins_as_often_as_the_hint_says() {
    let memory = taught_at_random(Opponent::MENACE, Size::CLASSIC, 300, 1);
    let hint = weakness(&memory, &game(""), Side::Second).unwrap();
    let mut hunter = Hunter::new(&memory, Side::Second);
    let mut rng = Rng::seeded(1);
    let mut hunt = || -> Game {
        play(Size::CLASSIC, |position| match position.to_move() {
            Side::First => memory.choose(position).draw(&mut rng).cell,
            Side::Second => rng.pick(&hunter.best_moves(position)).unwrap(),
        })
    };
    let wins = (0..4_000).filter(|_| loser(&hunt()) == Some(Side::First));
    let share = wins.count() as f64 / 4_000.0;
    assert!((share - hint.chance).abs() < 0.03, "{share} for {hint:?}");
}

#[test]
fn training_alternates_seats_and_repeats_with_its_seed() {
    let run = |seed| {
        let mut trainer = Trainer::new(blank(LEARNER), Sparring::Hunter, seed).unwrap();
        let episodes: Vec<_> = (0..20).map(|_| trainer.play()).collect();
        let defeats = trainer.memory().contents().defeats;
        assert!(defeats.iter().all(|it| it.origin == GameOrigin::Training));
        assert_eq!(
            trainer.tally(),
            episodes.iter().map(|episode| episode.verdict).collect()
        );
        episodes
    };
    let seats: Vec<_> = run(1).iter().take(3).map(|episode| episode.seat).collect();
    assert_eq!(seats, [Side::Second, Side::First, Side::Second]);
    assert_eq!(run(1), run(1));
    assert_ne!(run(1), run(2));
}

#[test]
fn a_sparring_partner_is_hunter_itself_or_an_opponent_that_does_not_learn() {
    for sparring in Sparring::all(Size::CLASSIC) {
        assert_eq!(sparring.to_string().parse(), Ok(sparring));
    }
    for name in ["learner", "human", ""] {
        assert!(name.parse::<Sparring>().is_err());
    }
    let larger = Memory::empty(LEARNER, Size::PRESETS[2], 0);
    assert!(!Sparring::all(larger.size()).any(|sparring| sparring == Sparring::Hunter));
    assert!(Trainer::new(larger, Sparring::Hunter, 0).is_none());
}

#[test]
fn in_the_race_generalising_beats_memorising() {
    let lanes = race(Size::CLASSIC, Sparring::Hunter, 205, 1);
    let finish = |opponent| {
        let lane = lanes.iter().find(|lane| lane.opponent == opponent).unwrap();
        assert_eq!(lane.checkpoints[0].games, 0);
        assert_eq!(lane.checkpoints.last().unwrap().games, 205);
        lane.unbeatable_from().map(|point| point.tally.losses)
    };
    let order = [Opponent::PLANNER, LEARNER, Opponent::ROTE].map(|o| finish(o).unwrap());
    assert!(order.is_sorted(), "{order:?}");
    assert_eq!(
        [Opponent::CLASSIC, Opponent::MENACE].map(finish),
        [None, None]
    );
}

#[test]
fn on_a_larger_board_three_learners_race_without_a_proof() {
    let lanes = race(Size::PRESETS[1], Sparring::Fixed(Opponent::BLOCKER), 4, 1);
    let racers: Vec<_> = lanes.iter().map(|lane| lane.opponent).collect();
    assert_eq!(racers, [LEARNER, Opponent::PLANNER, Opponent::NETWORK]);
    assert_eq!(lanes[0].checkpoints[4].ways_to_win, None);
}

#[test]
fn a_learner_that_plays_itself_learns_from_whichever_seat_lost() {
    let mut trainer = Trainer::new(blank(LEARNER), Sparring::Itself, 1).unwrap();
    let episodes: Vec<_> = (0..30).map(|_| trainer.play()).collect();
    for verdict in [Verdict::Win, Verdict::Loss] {
        assert!(
            episodes
                .iter()
                .any(|it| it.verdict == verdict && it.learned)
        );
    }
}
