//! Balanced openings for matches at five in a row. From an empty board the first side nearly always
//! wins, which hides any difference between two strong players.

use super::Assessment;
use crate::game::{Game, Size};
use crate::opponent::Rng;

const MARKS: std::ops::RangeInclusive<usize> = 3..=6;
/// The marks lie in a square with this many cells to a side, at least two cells from every edge.
const WINDOW: usize = 6;
/// The first side's chance, by the coach's assessment.
const LEVEL: std::ops::RangeInclusive<u8> = 40..=60;

/// An endless series of different openings of a few random marks, which favour neither side.
pub fn balanced_openings(seed: u64) -> impl Iterator<Item = Game> {
    let (mut rng, mut seen) = (Rng::seeded(seed), std::collections::HashSet::new());
    std::iter::repeat_with(move || random_opening(&mut rng))
        .filter(move |game| seen.insert(game.position().canonical().0))
        .filter(|game| {
            Assessment::of(game.position())
                .chance
                .is_some_and(|it| LEVEL.contains(&it))
        })
}

fn random_opening(rng: &mut Rng) -> Game {
    let (size, marks) = (Size::GOMOKU, MARKS.start() + rng.index_below(MARKS.count()));
    let mut offset = || i16::try_from(rng.index_below(WINDOW)).expect("the window is small");
    let (left, top, mut game) = (2 + offset(), 2 + offset(), Game::new(size));
    while game.moves().len() < marks {
        let cell = size.cell_at(left + offset(), top + offset());
        // A cell that is taken is simply drawn again.
        drop(game.play(cell.expect("the window is on the board")));
    }
    game
}
