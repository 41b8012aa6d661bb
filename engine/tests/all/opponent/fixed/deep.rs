//! `deep` against the solver where there is one, and against `scorer` where there is not.

use oncebitten_engine::game::{Outcome, Position, Side, Verdict};
use oncebitten_engine::lab::values;
use oncebitten_engine::opponent::fixed::deep::{Deep, THREATS};
use oncebitten_engine::opponent::{Opponent, Strategy};

use super::{Drawing, check, choose, play, seeded_positions, size};
use crate::game::{cells, unfinished_positions};

#[test]
fn deep_throws_nothing_away_on_solved_boards_and_claims_only_true_wins() {
    let mut positions = unfinished_positions();
    for size in ["4x3x3", "5x3x3", "3x5x4", "4x4x3", "4x4x4"].map(size) {
        let seeded = seeded_positions(size, 8).into_iter();
        positions.extend(seeded.filter(|position| position.free().len() <= 11 || size.line() == 3));
    }
    let mut claims = 0;
    for position in positions {
        let values = values(&position).unwrap();
        let best = values.iter().map(|(_, value)| value.verdict).max().unwrap();
        for candidate in choose(Opponent::DEEP, &position).candidates() {
            let (_, value) = values
                .iter()
                .find(|(cell, _)| *cell == candidate.cell)
                .unwrap();
            assert_eq!(value.verdict, best, "{candidate:?} in {position:?}");
            if candidate.reason.rule == THREATS {
                assert_eq!(best, Verdict::Win, "{candidate:?} in {position:?}");
                claims += 1;
            }
        }
    }
    assert!(claims > 100);
}

#[test]
fn a_chain_of_threats_wins_against_every_reply_on_boards_too_large_to_solve() {
    let mut claims = 0;
    for size in ["6x5x4", "4x9x4", "9x8x5"].map(size) {
        for position in seeded_positions(size, 2).into_iter().step_by(3) {
            let candidate = Deep.choose_quickly(&position).candidates()[0];
            if candidate.reason.rule == THREATS {
                claims += 1;
                for (_, answered) in position.play(candidate.cell).unwrap().successors() {
                    let won = Outcome::Win(position.to_move());
                    assert_eq!(finish(answered), won, "{candidate:?} in {position:?}");
                }
            }
        }
    }
    assert!(claims > 10);
}

/// How the game ends with `deep` to move and `scorer` defending.
fn finish(mut position: Position) -> Outcome {
    let mut players = [Opponent::DEEP, Opponent::SCORER].into_iter().cycle();
    while !position.is_over() {
        let choice = choose(players.next().unwrap(), &position);
        position = position.play(choice.candidates()[0].cell).unwrap();
    }
    position.outcome().unwrap()
}

#[test]
fn deep_finds_a_four_that_gains_time_for_a_fork() {
    // The four along the row forces a block, and its mark makes a three in the column.
    let board = "5: .........
                    OXXX*...O
                    .........
                    ....X....
                    ....X....
                    .........
                    .........
                    O..O....O";
    check(Opponent::DEEP, board, THREATS);
}

#[test]
fn deep_stops_a_fork_before_it_is_made() {
    // X would fork by filling its gap: only that cell or either end of the three spoils it.
    let position = Drawing::read("4: O...... ....... .X.X...").position;
    let choice = choose(Opponent::DEEP, &position);
    assert!(
        choice.cells().is_subset(&cells(&[15, 17, 19])),
        "{choice:?}"
    );
}

/// How many of these games `deep` wins against `scorer`, with the seats alternating.
fn wins_against_scorer(board: &str, games: u64) -> usize {
    let won = |&(seed, seat): &(u64, Side)| {
        let mut seats = [Opponent::SCORER; 2];
        seats[seat.index()] = Opponent::DEEP;
        play(size(board), seats, seed).position().outcome() == Some(Outcome::Win(seat))
    };
    (0..games)
        .zip(Side::BOTH.into_iter().cycle())
        .filter(won)
        .count()
}

#[test]
fn deep_beats_scorer_at_five_in_a_row_from_either_seat() {
    assert_eq!(wins_against_scorer("15x15x5", 2), 2);
}

#[test]
#[ignore = "takes a minute or two even with --release"]
fn deep_wins_at_least_90_of_100_games_against_scorer() {
    let wins = wins_against_scorer("15x15x5", 100);
    println!("deep won {wins} of 100");
    assert!(wins >= 90);
}
