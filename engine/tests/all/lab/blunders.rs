//! The solver against a minimax with no tricks at all, and the blunders that it finds.

use std::collections::HashMap;

use oncebitten_engine::game::{Cell, CellSet, Game, Position, Size, Verdict};
use oncebitten_engine::lab::{Blunder, blunders, values};
use oncebitten_engine::opponent::Opponent;
use oncebitten_engine::opponent::search::Value;

use crate::game::{cells, unfinished_positions};
use crate::opponent::fixed::{Drawing, choose, seeded_positions, size};

/// Works on verdicts and distances, and shares no code with the search that it checks.
#[derive(Default)]
struct DistanceMinimax(HashMap<Position, Value>);

impl DistanceMinimax {
    fn values(&mut self, position: &Position) -> Vec<(Cell, Value)> {
        let value_of_move = |(cell, after): (Cell, Position)| {
            let reply = self.best(&after);
            let (verdict, distance) = (reply.verdict.reversed(), reply.distance + 1);
            (cell, Value { verdict, distance })
        };
        position.successors().map(value_of_move).collect()
    }

    fn best(&mut self, position: &Position) -> Value {
        if let Some(outcome) = position.outcome() {
            let verdict = outcome.for_side(position.to_move());
            return Value {
                verdict,
                distance: 0,
            };
        }
        if !self.0.contains_key(position) {
            let values = self.values(position).into_iter().map(|(_, value)| value);
            self.0.insert(*position, values.max_by_key(merit).unwrap());
        }
        self.0[position]
    }
}

fn merit(value: &Value) -> (Verdict, i32) {
    let hurry = if value.verdict == Verdict::Win { -1 } else { 1 };
    (value.verdict, hurry * i32::from(value.distance))
}

fn check_against_minimax(positions: impl IntoIterator<Item = Position>) {
    let mut minimax = DistanceMinimax::default();
    for position in positions {
        let expected = minimax.values(&position);
        assert_eq!(values(&position).unwrap(), expected, "{position:?}");

        let best = minimax.best(&position);
        let best_cells = expected.iter().filter(|&&(_, value)| value == best);
        let best_cells: CellSet = best_cells.map(|&(cell, _)| cell).collect();
        assert_eq!(choose(Opponent::PERFECT, &position).cells(), best_cells);
    }
}

#[test]
fn values_and_perfect_agree_with_minimax_in_every_classic_position() {
    check_against_minimax(unfinished_positions());
}

#[test]
fn values_and_perfect_agree_with_minimax_on_boards_of_up_to_16_cells() {
    for size in [
        "4x3x3", "3x4x4", "5x3x3", "3x5x4", "5x3x5", "4x4x3", "4x4x4",
    ]
    .map(size)
    {
        let positions = seeded_positions(size, 6).into_iter();
        check_against_minimax(positions.filter(|position| position.free().len() <= 10));
    }
}

#[test]
fn four_by_four_is_won_with_three_in_a_row_and_drawn_with_four() {
    let best_opening = |text| {
        let values = values(&Position::empty(size(text))).unwrap();
        values.iter().map(|(_, value)| value.verdict).max()
    };
    assert_eq!(best_opening("4x4x3"), Some(Verdict::Win));
    assert_eq!(best_opening("4x4x4"), Some(Verdict::Draw));
}

#[test]
fn a_finished_game_has_no_values_and_a_large_board_is_not_solved() {
    assert_eq!(values(&Drawing::read("XXX OO. ...").position), Some(vec![]));
    assert_eq!(values(&Position::empty(size("6x3x3"))), None);
    assert_eq!(blunders(&Game::new(size("6x3x3"))), None);
}

#[test]
fn a_blunder_names_the_moves_that_would_have_held() {
    let blunders_in = |moves| blunders(&Game::parse(Size::CLASSIC, moves).unwrap()).unwrap();
    let answered_on_a_side = Blunder {
        turn: 1,
        before: Verdict::Draw,
        after: Verdict::Loss,
        would_have_held: cells(&[1, 3, 7, 9]),
    };
    let gave_the_win_back = Blunder {
        turn: 2,
        before: Verdict::Win,
        after: Verdict::Draw,
        would_have_held: cells(&[1, 3, 4, 6, 7, 9]),
    };
    assert_eq!(
        blunders_in("5,2,8"),
        [answered_on_a_side, gave_the_win_back]
    );
    // Once the game is lost, no move of the loser's can make it worse.
    assert_eq!(blunders_in("5,2,1,3,9"), [answered_on_a_side]);
    assert_eq!(blunders_in("5,1,9,3,2,8,4,6,7"), []);
}
