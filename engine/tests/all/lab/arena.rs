//! The round robin and its table.

use oncebitten_engine::game::Size;
use oncebitten_engine::lab::{Arena, ArenaError, Results, Tally};
use oncebitten_engine::opponent::Opponent;
use serde_json::json;

use crate::opponent::fixed::size;

fn run(opponents: &[Opponent], games_per_pairing: u32, seed: u64) -> Results {
    let arena = Arena::new(Size::CLASSIC, opponents.iter().copied()).unwrap();
    arena.run(games_per_pairing, seed, |_| {})
}

#[test]
fn the_seed_decides_the_table() {
    let everyone = Arena::everyone(Size::CLASSIC);
    let pairings = |seed| everyone.run(1, seed, |_| {}).pairings;
    assert_eq!(pairings(1), pairings(1));
    assert_ne!(pairings(1), pairings(2));
}

#[test]
fn each_opponent_meets_each_other_in_both_seats() {
    let opponents = [Opponent::RANDOM, Opponent::PERFECT, Opponent::BLOCKER];
    let results = run(&opponents, 20, 1);
    for standing in &results.totals {
        let mut expected = Tally::default();
        for other in opponents.into_iter().filter(|&it| it != standing.opponent) {
            let began = results.between(standing.opponent, other).unwrap();
            let followed = results.between(other, standing.opponent).unwrap();
            assert_eq!((began.games(), followed.games()), (20, 20));
            expected.wins += began.wins + followed.losses;
            expected.draws += began.draws + followed.draws;
            expected.losses += began.losses + followed.wins;
        }
        assert_eq!(standing.tally, expected);
    }
    let ranking: Vec<_> = results.ranking().iter().map(|it| it.opponent).collect();
    assert_eq!(
        ranking,
        [Opponent::PERFECT, Opponent::BLOCKER, Opponent::RANDOM]
    );
    assert_eq!(results.between(Opponent::RANDOM, Opponent::RANDOM), None);
}

#[test]
fn progress_is_reported_after_every_game() {
    let arena = Arena::new(size("5x4x4"), [Opponent::RANDOM, Opponent::SCORER]).unwrap();
    let mut reports = Vec::new();
    arena.run(2, 1, |played| reports.push(played));
    assert_eq!((reports, arena.total_games(2)), (vec![1, 2, 3, 4], 4));
}

#[test]
fn the_table_reads_plainly_as_json() {
    let results = run(&[Opponent::FIRST_FREE, Opponent::HUMAN_LIKE], 2, 7);
    let expected = json!({
        "board": "3x3x3",
        "seed": 7,
        "games_per_pairing": 2,
        "deep_hurried": false,
        "pairings": [
            {"first": "first-free", "second": "human-like", "wins": 0, "draws": 0, "losses": 2},
            {"first": "human-like", "second": "first-free", "wins": 2, "draws": 0, "losses": 0},
        ],
        "totals": [
            {"opponent": "first-free", "wins": 0, "draws": 0, "losses": 4},
            {"opponent": "human-like", "wins": 4, "draws": 0, "losses": 0},
        ],
    });
    assert_eq!(serde_json::to_value(results).unwrap(), expected);
}

#[test]
fn an_arena_takes_two_or_more_machines_that_play_its_size() {
    let board = size("7x7x4");
    let against_random = |other| Arena::new(board, [Opponent::RANDOM, other]);
    assert_eq!(against_random(Opponent::RANDOM), Err(ArenaError::TooFew));
    assert_eq!(against_random(Opponent::HUMAN), Err(ArenaError::Human));
    let too_large = ArenaError::WrongSize(Opponent::PERFECT, board);
    assert_eq!(against_random(Opponent::PERFECT), Err(too_large));

    let everyone = Arena::everyone(board);
    assert_eq!(
        Arena::new(board, everyone.opponents().to_vec()),
        Ok(everyone)
    );
}

#[test]
fn a_learner_learns_as_it_goes() {
    // With an empty memory `learner` plays like `random`, which loses most of these games.
    let losses = |opponent| {
        run(&[opponent, Opponent::FORKER], 100, 1).totals[0]
            .tally
            .losses
    };
    assert!(losses(Opponent::LEARNER) < 30);
    assert!(losses(Opponent::RANDOM) > 120);
}

#[test]
fn a_bounded_arena_plays_fewer_games_where_they_cost_more() {
    let games = |text| Arena::everyone(size(text)).bounded_games();
    assert!(games("3x3x3") >= 20);
    assert!(games("3x3x3") > games("7x7x4") && games("7x7x4") > games("15x15x5"));
    assert_eq!((games("4x4x4"), games("19x19x6")), (1, 1));

    let quick = Arena::new(Size::CLASSIC, [Opponent::RANDOM, Opponent::PAIRS]).unwrap();
    assert_eq!(quick.run_bounded(1, |_| {}), quick.run(100, 1, |_| {}));
}

#[test]
fn a_bounded_arena_says_when_it_hurried_deep() {
    let hurried = |text| {
        let arena = Arena::new(size(text), [Opponent::DEEP, Opponent::RANDOM]).unwrap();
        let results = arena.run_bounded(1, |_| {});
        assert_eq!(results.ranking()[0].opponent, Opponent::DEEP);
        results.deep_hurried
    };
    assert!(hurried("19x19x6"));
    assert!(!hurried("4x4x3"));
}
