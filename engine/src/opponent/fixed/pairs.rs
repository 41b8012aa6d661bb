//! `pairs` fills the gap beside two equal marks. It never asks whose they are, so it may block
//! when it could win.

use crate::game::{Cell, CellSet, Position, Side, Size};
use crate::opponent::{Choice, Description, Rule, Strategy, Tone};

pub const DESCRIPTION: Description = Description {
    most_cells: 9,
    rules: &[PAIR],
    hat: "M36 25V16a6 6 0 1 1 .1 0M64 25V16a6 6 0 1 1 .1 0",
    ..Description::named("pairs")
};

/// The gap beside two equal marks, whoever owns them.
pub const PAIR: &Rule = &Rule::new("pair", 'P', Tone::Plain).marking(pair_beside);

pub struct Pairs;

/// Each pair and its gap, in the order that they are tried.
#[rustfmt::skip]
const PAIRS: [([u16; 2], u16); 24] = [
    ([1, 2], 3), ([4, 5], 6), ([7, 8], 9), ([2, 3], 1), ([5, 6], 4), ([8, 9], 7),
    ([1, 4], 7), ([2, 5], 8), ([3, 6], 9), ([4, 7], 1), ([5, 8], 2), ([6, 9], 3),
    ([1, 5], 9), ([5, 9], 1), ([3, 5], 7), ([5, 7], 3),
    ([1, 3], 2), ([4, 6], 5), ([7, 9], 8), ([1, 7], 4), ([2, 8], 5), ([3, 9], 6),
    ([1, 9], 5), ([3, 7], 5),
];

impl Strategy for Pairs {
    fn choose(&self, position: &Position) -> Choice {
        let gap = open_pairs(position).next().map(|(_, gap)| gap);
        Choice::among(gap, PAIR).unwrap_or_else(|| Choice::any_free_cell(position, Rule::ANY))
    }
}

fn pair_beside(position: &Position, cell: Cell) -> CellSet {
    open_pairs(position)
        .find(|&(_, gap)| gap == cell && position.size() == Size::CLASSIC)
        .map_or(CellSet::EMPTY, |(pair, _)| pair)
}

/// The pairs of equal marks on a 3×3 board whose gap is still free, each with its gap.
fn open_pairs(position: &Position) -> impl Iterator<Item = (CellSet, Cell)> {
    PAIRS.into_iter().filter_map(|(pair, gap)| {
        let pair: CellSet = pair.into_iter().filter_map(Cell::new).collect();
        let gap = Cell::new(gap)?;
        let equal = Side::BOTH
            .into_iter()
            .any(|side| pair.is_subset(&position.marks(side)));
        (equal && position.owner(gap).is_none()).then_some((pair, gap))
    })
}
