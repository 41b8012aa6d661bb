//! The network's board, on which making a move or reading a pattern takes a few instructions.

use super::bitboard::{Bitboard, Coord, SIDE};
use super::patterns::{LONGEST_LINE, OTHER, OWN, Pattern, PatternTable, Segment};
use crate::game::{Position, Side, Size};

/// Up to this many cells, every free one is considered. Beyond it, only those near a mark are.
const SMALL_BOARD: u16 = 25;
/// A track is a whole row, column or diagonal of the largest board.
const TRACKS: usize = 2 * SIDE + 2 * (2 * SIDE - 1);
/// Padding at the start of each track, so that a segment never runs out of bits.
const MARGIN: usize = LONGEST_LINE - 1;
/// A step along each of the four tracks through a cell, in columns and rows.
const STEPS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct Board {
    size: Size,
    patterns: &'static PatternTable,
    /// Each row, column and diagonal as each side sees it, at two bits a cell.
    tracks: [[u64; TRACKS]; 2],
    all: Bitboard,
    taken: Bitboard,
    played: u16,
}

/// The network's input for one free cell: its pattern in each of the four directions.
#[derive(Clone, Copy)]
pub struct CellFeatures {
    pub coord: Coord,
    pub patterns: [Pattern; 4],
}

impl Board {
    pub fn empty(size: Size) -> Self {
        let mut all = Bitboard::default();
        all.extend(size.cells().into_iter().map(|cell| Coord::of(size, cell)));
        let mut tracks = [u64::MAX; TRACKS];
        for (track, offset) in all.iter().flat_map(track_offsets) {
            tracks[track] &= !((OWN | OTHER) << (2 * offset));
        }
        Self {
            size,
            patterns: PatternTable::of(size.line()),
            tracks: [tracks; 2],
            all,
            taken: Bitboard::default(),
            played: 0,
        }
    }

    pub fn of(position: &Position) -> Self {
        let mut board = Self::empty(position.size());
        for side in Side::BOTH {
            for cell in position.marks(side) {
                board.toggle(side, Coord::of(position.size(), cell));
                board.played += 1;
            }
        }
        board
    }

    pub fn to_move(&self) -> Side {
        Side::after(self.played.into())
    }

    pub fn free(&self) -> Bitboard {
        self.all - self.taken
    }

    pub fn free_count(&self) -> u16 {
        self.size.cell_count() - self.played
    }

    /// The free cells that the network looks at. Every cell that wins or threatens is among them.
    pub fn considered(&self) -> Bitboard {
        if self.size.cell_count() <= SMALL_BOARD || self.taken == Bitboard::default() {
            self.free()
        } else {
            self.free().intersection(self.taken.neighbourhood())
        }
    }

    pub fn play(&mut self, coord: Coord) {
        self.toggle(self.to_move(), coord);
        self.played += 1;
    }

    pub fn take_back(&mut self, coord: Coord) {
        self.played -= 1;
        self.toggle(self.to_move(), coord);
    }

    /// Makes a mark or removes it, whoever's turn it is.
    pub fn toggle(&mut self, side: Side, coord: Coord) {
        for (track, offset) in track_offsets(coord) {
            self.tracks[side.index()][track] ^= OWN << (2 * offset);
            self.tracks[side.other().index()][track] ^= OTHER << (2 * offset);
        }
        self.taken.toggle(coord);
    }

    /// Replaces `features` with those of the considered cells, as the side to move sees them.
    pub fn extract_features(&self, features: &mut Vec<CellFeatures>) {
        features.clear();
        for coord in self.considered().iter() {
            let [a, b, c, d] = self.segments(self.to_move(), coord);
            let of = |segment| self.patterns.pattern(segment);
            let patterns = [of(a), of(b), of(c), of(d)];
            features.push(CellFeatures { coord, patterns });
        }
    }

    /// Adds the cells where `side`, if it took this free one, could next complete a line.
    pub fn wins_after(&self, side: Side, coord: Coord, found: &mut impl Extend<Coord>) {
        for (segment, step) in self.segments(side, coord).into_iter().zip(STEPS) {
            found.extend(self.along(coord, step, self.patterns.follow_up(segment).wins));
        }
    }

    /// Adds the cells where `side`, if it took this free one, would have a new threat to make.
    pub fn threats_after(&self, side: Side, coord: Coord, found: &mut impl Extend<Coord>) {
        for (segment, step) in self.segments(side, coord).into_iter().zip(STEPS) {
            found.extend(self.along(coord, step, self.patterns.follow_up(segment).threats));
        }
    }

    // Without this the compiler does not inline it, which slows the whole search.
    #[inline(always)]
    fn segments(&self, side: Side, coord: Coord) -> [Segment; 4] {
        let reach = usize::from(self.size.line() - 1);
        let half = (1 << (2 * reach)) - 1;
        let segment = |(track, offset): (usize, usize)| {
            let bits = self.tracks[side.index()][track] >> (2 * (offset - reach));
            let without_middle = bits & half | bits >> 2 & half << (2 * reach);
            Segment(usize::try_from(without_middle).expect("a segment has at most 20 bits"))
        };
        let [a, b, c, d] = track_offsets(coord);
        [segment(a), segment(b), segment(c), segment(d)]
    }

    /// The cells of the segment around `middle` whose bits are set in `cells`.
    fn along(&self, middle: Coord, step: (i8, i8), mut cells: u16) -> impl Iterator<Item = Coord> {
        let reach = self.size.line().cast_signed() - 1;
        std::iter::from_fn(move || {
            let offset = i8::try_from(cells.trailing_zeros()).ok()?;
            cells &= cells.checked_sub(1)?;
            let steps = offset - reach + i8::from(offset >= reach);
            Some(Coord {
                column: middle.column.wrapping_add_signed(steps * step.0),
                row: middle.row.wrapping_add_signed(steps * step.1),
            })
        })
    }
}

/// The four tracks through a cell, each with the cell's offset along it.
#[inline]
fn track_offsets(coord: Coord) -> [(usize, usize); 4] {
    let (column, row) = (usize::from(coord.column), usize::from(coord.row));
    [
        (row, MARGIN + column),
        (SIDE + column, MARGIN + row),
        (3 * SIDE - 1 + column - row, MARGIN + column),
        (4 * SIDE - 1 + column + row, MARGIN + column),
    ]
}
