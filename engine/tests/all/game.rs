//! The rules, checked against the game's known counts.

use std::collections::HashSet;

use oncebitten_engine::game::{
    Cell, CellSet, Game, MoveError, Outcome, Position, Side, Size, Symmetry,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every position that can arise on 3×3, each once, in a fixed order.
pub fn all_positions() -> Vec<Position> {
    let mut found = vec![Position::empty(Size::CLASSIC)];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(position) = found.get(next).copied() {
        found.extend(
            position
                .successors()
                .map(|(_, after)| after)
                .filter(|&after| seen.insert(after)),
        );
        next += 1;
    }
    found
}

pub fn unfinished_positions() -> Vec<Position> {
    all_positions()
        .into_iter()
        .filter(|position| !position.is_over())
        .collect()
}

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn cells(numbers: &[u16]) -> CellSet {
    numbers
        .iter()
        .map(|&number| Cell::new(number).unwrap())
        .collect()
}

#[test]
fn there_are_5478_positions_and_765_up_to_symmetry() {
    let positions = all_positions();
    let distinct: HashSet<_> = positions
        .iter()
        .map(|position| position.canonical().0)
        .collect();
    assert_eq!(positions.len(), 5_478);
    assert_eq!(distinct.len(), 765);
    assert_eq!(unfinished_positions().len(), 4_520);
}

#[test]
fn there_are_255168_games() {
    fn games(position: Position) -> u32 {
        position
            .successors()
            .map(|(_, after)| games(after))
            .sum::<u32>()
            .max(1)
    }
    assert_eq!(games(Position::empty(Size::CLASSIC)), 255_168);
}

#[test]
fn each_illegal_move_has_its_own_error() {
    let error = |moves| Game::parse(Size::CLASSIC, moves).unwrap_err();
    let cell = |number| Cell::new(number).unwrap();
    assert_eq!(error("1,1"), MoveError::Taken(cell(1)));
    assert_eq!(error("1,4,2,5,3,6"), MoveError::GameOver(cell(6)));
    assert_eq!(error("1,two"), MoveError::Unreadable("two".into()));
    assert_eq!(error("1,,2"), MoveError::Unreadable(String::new()));
    for number in ["0", "10", "99999999999"] {
        assert_eq!(
            error(number),
            MoveError::OffBoard(number.into(), Size::CLASSIC)
        );
    }
}

#[test]
fn boards_have_limits() {
    for allowed in ["3x3x3", "19x19x6", "3x19x6", "7×6×4"] {
        assert!(allowed.parse::<Size>().is_ok(), "{allowed}");
    }
    for refused in [
        "2x3x3", "20x3x3", "3x3x4", "9x9x7", "9x9x2", "3x3", "3x3x3x3", "", "300x3x3",
    ] {
        assert!(refused.parse::<Size>().is_err(), "{refused}");
    }
}

#[test]
fn lines_do_not_wrap_and_longer_ones_win() {
    let size: Size = "7x7x4".parse().unwrap();
    let outcome = |moves| Game::parse(size, moves).unwrap().position().outcome();
    assert_eq!(outcome("6,20,7,30,8,40,9"), None);
    assert_eq!(
        outcome("1,20,2,30,4,40,5,49,3"),
        Some(Outcome::Win(Side::First))
    );
    assert_eq!("15x15x5".parse::<Size>().unwrap().lines().len(), 572);
    assert_eq!("3x6x4".parse::<Size>().unwrap().lines().len(), 9);
}

#[test]
fn every_symmetry_is_undone_by_its_inverse() {
    let size: Size = "5x5x4".parse().unwrap();
    let shape = cells(&[1, 2, 9]);
    let images: HashSet<_> = Symmetry::all()
        .map(|symmetry| symmetry.cells(size, shape))
        .collect();
    assert_eq!(images.len(), 8);
    for symmetry in Symmetry::all() {
        assert_eq!(
            symmetry.inverse().cells(size, symmetry.cells(size, shape)),
            shape
        );
    }
}

#[test]
fn exactly_the_legal_boards_can_be_reached() {
    let reached: HashSet<_> = (0..3_u32.pow(9))
        .filter_map(|code| {
            let held = |digit| {
                let holds =
                    |cell: &Cell| code / 3_u32.pow(u32::from(cell.number()) - 1) % 3 == digit;
                Size::CLASSIC.cells().into_iter().filter(holds).collect()
            };
            Game::reaching(Size::CLASSIC, held(1), held(2)).map(|game| *game.position())
        })
        .collect();
    assert_eq!(reached, all_positions().into_iter().collect());
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_move_list_is_refused_or_reads_back_the_same(text in "[0-9, x-]{0,12}|([1-9],){0,8}[1-9]") {
        if let Ok(game) = Game::parse(Size::CLASSIC, &text) {
            prop_assert_eq!(Game::parse(Size::CLASSIC, &game.to_string()), Ok(game));
        }
    }

    #[test]
    fn a_board_size_is_refused_or_reads_back_the_same(text in "\\PC{0,8}|1?[0-9]x1?[0-9]x[0-9]") {
        if let Ok(size) = text.parse::<Size>() {
            prop_assert!(!size.lines().is_empty());
            prop_assert_eq!(size.to_string().parse(), Ok(size));
        }
    }
}
