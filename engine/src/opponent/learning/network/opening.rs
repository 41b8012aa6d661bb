//! The random marks with which a game of self-play begins.

use super::bitboard::Coord;
use super::board::Board;
use super::forward::Model;
use crate::game::Size;
use crate::opponent::Rng;

const MOST_MARKS: usize = 7;
const OPENINGS_DRAWN: usize = 6;

/// The most level of a few, by the network's own value. A game that is won from the start teaches
/// little.
pub fn random_opening(model: &Model, rng: &mut Rng) -> Vec<Coord> {
    let marks = rng.index_below(MOST_MARKS + 1);
    let draw = |_| {
        let (mut board, mut opening) = (Board::empty(model.size()), Vec::new());
        for played in 0..marks {
            opening.push(random_mark(model.size(), &board, played == 0, rng));
            board.play(opening[played]);
        }
        let (_, value) = model.predict(&board);
        (value.abs(), opening)
    };
    let most_level = (0..OPENINGS_DRAWN)
        .map(draw)
        .min_by(|a, b| a.0.total_cmp(&b.0));
    most_level.map(|(_, opening)| opening).unwrap_or_default()
}

/// The first mark is the most central of three, as games begun at the edge are mostly drawn.
fn random_mark(size: Size, board: &Board, is_first: bool, rng: &mut Rng) -> Coord {
    let coords = Vec::from_iter(board.considered().iter());
    let off_centre = |coord: &Coord| {
        let across = (2 * coord.column + 1).abs_diff(size.width());
        across.max((2 * coord.row + 1).abs_diff(size.height()))
    };
    let drawn = (0..if is_first { 3 } else { 1 }).filter_map(|_| rng.pick(&coords));
    (drawn.min_by_key(off_centre)).expect("no board is full after so few marks")
}
