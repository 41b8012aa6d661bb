//! `lookahead` looks at its move and the reply, and then counts the lines left open.

use super::{
    CLASSIC_BOARD,
    search::{Judge, Observer, Pruning, Score, Search, Ties, Window},
    tactics,
};
use crate::{
    game::{Outcome, Position, Side},
    opponent::{Choice, Mind, Opponent, Profile, Rule},
};

impl Opponent {
    pub const LOOKAHEAD: Self = Self(&Profile {
        name: "lookahead",
        most_cells: CLASSIC_BOARD,
        mind: Mind::Fixed(|position| choose(position, Pruning::On, &mut ())),
    });
}

const MOVES_AHEAD: usize = 2;
const LOST: Score = -1000;

pub(super) fn choose(
    position: &Position,
    pruning: Pruning,
    observer: &mut impl Observer,
) -> Choice {
    let side = position.to_move();
    let highest_winning_cell = |side| position.winning_cells(side).into_iter().last();
    Choice::among(highest_winning_cell(side), Rule::Win)
        .or_else(|| Choice::among(highest_winning_cell(side.other()), Rule::Block))
        .or_else(|| {
            let mut judge = OpenLines {
                horizon: position.played() + MOVES_AHEAD,
            };
            let best = Search::new(&mut judge, pruning, observer).best(position, Ties::First);
            Choice::among(best.cells, Rule::OpenLines)
        })
        .expect("an unfinished game has a free cell")
}

struct OpenLines {
    /// It looks no further once this many marks are on the board.
    horizon: usize,
}

impl Judge for OpenLines {
    fn score(&mut self, position: &Position, _: Window) -> Option<Score> {
        let side = position.to_move();
        match position.outcome() {
            Some(Outcome::Win(_)) => Some(LOST),
            Some(Outcome::Draw) => Some(0),
            None if position.played() < self.horizon => None,
            None => Some(open_lines(position, side) - open_lines(position, side.other())),
        }
    }
}

fn open_lines(position: &Position, side: Side) -> Score {
    let lines = position.size().lines().iter();
    lines
        .map(|&line| Score::from(tactics::is_open(position, side, line)))
        .sum()
}
