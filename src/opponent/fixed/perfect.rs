//! `perfect` searches to the end of the game: it wins soonest, or else draws, or else loses latest.

use std::cmp::Ordering;

use super::search::{Observer, Pruning, Search, Solver, Ties, ToTheEnd};
use crate::{
    game::{Position, Size},
    opponent::{Choice, Mind, Opponent, Profile, Rule},
};

impl Opponent {
    pub const PERFECT: Self = Self(&Profile {
        name: "perfect",
        most_cells: Solver::MOST_CELLS,
        mind: Mind::Fixed(|position| choose(position, Pruning::On, &mut ())),
    });
}

pub(super) fn choose(
    position: &Position,
    pruning: Pruning,
    observer: &mut impl Observer,
) -> Choice {
    // 3×3 is quick without the solver's short cuts, and its tree is then the one in the textbooks.
    let best = if position.size() == Size::CLASSIC {
        Search::new(&mut ToTheEnd, pruning, observer).best(position, Ties::All)
    } else {
        let mut solver = Solver::new(position).expect("it plays only boards that can be solved");
        Search::new(&mut solver, pruning, observer).best(position, Ties::All)
    };
    let rule = match best.score.cmp(&0) {
        Ordering::Greater => Rule::BestWin,
        Ordering::Equal => Rule::BestDraw,
        Ordering::Less => Rule::BestLoss,
    };
    Choice::among(best.cells, rule).expect("an unfinished game has a best move")
}
