//! `perfect` searches to the end of the game: it wins soonest, or else draws, or else loses latest.

use std::cmp::Ordering;

use crate::game::{Position, Size};
use crate::opponent::search::{AlphaBeta, Observer, Pruning, Solver, Ties, ToTheEnd};
use crate::opponent::{Choice, Description, Rule, Strategy, Tone, lines};

pub const DESCRIPTION: Description = Description {
    most_cells: Solver::MOST_CELLS,
    rules: &[BEST_WIN, BEST_DRAW, BEST_LOSS],
    is_slow: true,
    recorded_search: Some(choose),
    hat: "M28 11a22 7 0 0 0 44 0 22 7 0 0 0-44 0M38 11h24",
    ..Description::named("perfect")
};

/// A full search shows that this move wins soonest.
pub const BEST_WIN: &Rule =
    &Rule::new("best-win", 'X', Tone::Attack).marking(lines::own_fullest_lines);
/// A full search shows no win, and that this holds the draw.
pub const BEST_DRAW: &Rule = &Rule::new("best-draw", 'Y', Tone::Plain);
/// A full search shows that every move loses, and this one latest.
pub const BEST_LOSS: &Rule = &Rule::new("best-loss", 'Z', Tone::Worried);

pub struct Perfect;

impl Strategy for Perfect {
    fn choose(&self, position: &Position) -> Choice {
        choose(position, Pruning::On, &mut ())
    }
}

fn choose(position: &Position, pruning: Pruning, observer: &mut impl Observer) -> Choice {
    // 3×3 is quick without the solver, whose shortcuts would not draw the textbook tree.
    let best = if position.size() == Size::CLASSIC {
        AlphaBeta::new(&mut ToTheEnd, pruning, observer).best(position, Ties::All)
    } else {
        let mut solver = Solver::new(position).expect("it plays only boards that can be solved");
        AlphaBeta::new(&mut solver, pruning, observer).best(position, Ties::All)
    };
    let rule = match best.score.cmp(&0) {
        Ordering::Greater => BEST_WIN,
        Ordering::Equal => BEST_DRAW,
        Ordering::Less => BEST_LOSS,
    };
    Choice::among(best.cells, rule).expect("an unfinished game has a best move")
}
