//! The network's board, on which making a move or reading a pattern takes a few instructions.

use fearless_simd::{Level, dispatch};

use super::bitboard::{Bitboard, Coord, SIDE};
use super::patterns::{OTHER, OWN, Pattern, PatternTable, Segment};
use crate::game::{Position, Side, Size};
use crate::opponent::Rng;

/// Up to this many cells, every free one is considered. Beyond it, only those near a mark are.
const SMALL_BOARD: u16 = 25;
/// A track is a whole row, column or diagonal of the largest board.
pub const TRACKS: usize = 2 * SIDE + 2 * (2 * SIDE - 1);
/// A step along each of the four tracks through a cell, in columns and rows.
const STEPS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct Board {
    size: Size,
    patterns: &'static PatternTable,
    /// Each track as each side sees it, at two bits a cell, with a line's reach of padding first.
    /// With an entry for every `u8`, an index needs no bounds check.
    tracks: [[u64; 256]; 2],
    all: Bitboard,
    taken: Bitboard,
    played: u16,
    key: PositionKey,
}

/// A Zobrist hash: each mark has a random number, and these are combined by exclusive or.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PositionKey(u64);

/// The network's input for one free cell: its pattern in each of the four directions.
#[derive(Clone, Copy, Default)]
pub struct CellFeatures {
    pub coord: Coord,
    pub patterns: [Pattern; 4],
    tracks: [u8; 4],
}

/// Some of the cells that are in line with one cell, with 16 bits for each direction.
#[derive(Clone, Copy)]
pub struct InLine {
    /// The middle of each segment.
    middle: Coord,
    reach: u8,
    cells: u64,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        let mut all = Bitboard::default();
        all.extend(size.cells().into_iter().map(|cell| Coord::of(size, cell)));
        let mut tracks = [u64::MAX; 256];
        for (track, offset) in all.iter().flat_map(track_offsets) {
            tracks[usize::from(track)] &= !((OWN | OTHER) << (2 * (offset + size.line() - 1)));
        }
        Self {
            size,
            patterns: PatternTable::of(size.line()),
            tracks: [tracks; 2],
            all,
            taken: Bitboard::default(),
            played: 0,
            key: PositionKey::default(),
        }
    }

    pub fn of(position: &Position) -> Self {
        let mut board = Self::empty(position.size());
        for side in Side::BOTH {
            for cell in position.marks(side) {
                board.flip(side, Coord::of(position.size(), cell));
                board.played += 1;
            }
        }
        board
    }

    pub fn to_move(&self) -> Side {
        Side::after(self.played.into())
    }

    pub fn key(&self) -> PositionKey {
        self.key
    }

    pub fn free(&self) -> Bitboard {
        self.all - self.taken
    }

    pub fn free_count(&self) -> u16 {
        self.size.cell_count() - self.played
    }

    /// The free cells that the network looks at. Every cell that wins or threatens is among them.
    #[inline(always)]
    pub fn considered(&self) -> Bitboard {
        if self.size.cell_count() <= SMALL_BOARD || self.taken == Bitboard::default() {
            self.free()
        } else {
            self.free().intersection(self.taken.neighbourhood())
        }
    }

    pub fn play(&mut self, coord: Coord) {
        self.flip(self.to_move(), coord);
        self.played += 1;
    }

    pub fn take_back(&mut self, coord: Coord) {
        self.played -= 1;
        self.flip(self.to_move(), coord);
    }

    /// Makes a mark or removes it, whoever's turn it is. The key stays as it is.
    #[inline]
    pub fn toggle(&mut self, side: Side, coord: Coord) {
        let padding = 2 * (self.size.line() - 1);
        for (viewer, mark) in [(side, OWN << padding), (side.other(), OTHER << padding)] {
            for (track, offset) in track_offsets(coord) {
                self.tracks[viewer.index()][usize::from(track)] ^= mark << (2 * offset);
            }
        }
        self.taken.toggle(coord);
    }

    /// Replaces `features` with those of the considered cells, as the side to move sees them.
    pub fn extract_features(&self, features: &mut Vec<CellFeatures>) {
        dispatch!(Level::new(), _ => {
            let (considered, side) = (self.considered(), self.to_move());
            features.resize(considered.count(), CellFeatures::default());
            let pattern = self.patterns.patterns();
            for (feature, coord) in features.iter_mut().zip(considered.iter()) {
                let [a, b, c, d] = self.segments(side, coord);
                let patterns = [pattern(a), pattern(b), pattern(c), pattern(d)];
                let [a, b, c, d] = track_offsets(coord);
                *feature = CellFeatures { coord, patterns, tracks: [a.0, b.0, c.0, d.0] };
            }
        });
    }

    /// If `side` took this free cell: where it could then complete a line, and where threaten to.
    #[inline]
    pub fn follow_ups(&self, side: Side, middle: Coord) -> [InLine; 2] {
        let (mut wins, mut threats) = (0, 0);
        for (direction, segment) in (0..4).zip(self.segments(side, middle)) {
            let follow_ups = self.patterns.follow_ups(segment);
            wins |= u64::from(follow_ups.wins) << (16 * direction);
            threats |= u64::from(follow_ups.threats) << (16 * direction);
        }
        let reach = self.size.line() - 1;
        [wins, threats].map(|cells| InLine {
            middle,
            reach,
            cells,
        })
    }

    /// [`Self::toggle`], with the key.
    fn flip(&mut self, side: Side, coord: Coord) {
        self.toggle(side, coord);
        let mark = [coord.row, coord.column, side as u8, 0, 0, 0, 0, 0];
        self.key.0 ^= Rng::seeded(u64::from_le_bytes(mark)).next_u64();
    }

    #[inline(always)]
    fn segments(&self, side: Side, coord: Coord) -> [Segment; 4] {
        let segment = |(track, offset): (u8, u8)| {
            Segment(self.tracks[side.index()][usize::from(track)] >> (2 * offset))
        };
        let [a, b, c, d] = track_offsets(coord);
        [segment(a), segment(b), segment(c), segment(d)]
    }
}

impl CellFeatures {
    /// The tracks that the four patterns lie along.
    #[inline(always)]
    pub fn tracks(&self) -> [usize; 4] {
        let [a, b, c, d] = self.tracks;
        [a.into(), b.into(), c.into(), d.into()]
    }

    /// Each pattern's entry in a table that is indexed by their numbers.
    #[inline(always)]
    pub fn look_up<'a, T>(&self, table: &'a [T]) -> [&'a T; 4] {
        let ([a, b, c, d], entry) = (self.patterns, |it: Pattern| &table[it.number()]);
        [entry(a), entry(b), entry(c), entry(d)]
    }
}

impl InLine {
    pub fn is_empty(self) -> bool {
        self.cells == 0
    }

    pub fn has_several(self) -> bool {
        self.cells & self.cells.wrapping_sub(1) != 0
    }
}

impl Iterator for InLine {
    type Item = Coord;

    #[inline]
    fn next(&mut self) -> Option<Coord> {
        let [bit, ..] = self.cells.trailing_zeros().to_le_bytes();
        self.cells &= self.cells.checked_sub(1)?;
        let (across, down) = STEPS[usize::from(bit / 16 % 4)];
        let steps = (bit % 16).cast_signed() - self.reach.cast_signed();
        Some(Coord {
            column: self.middle.column.wrapping_add_signed(steps * across),
            row: self.middle.row.wrapping_add_signed(steps * down),
        })
    }
}

/// The four tracks through a cell, each with the cell's offset along it.
#[inline(always)]
fn track_offsets(Coord { row, column }: Coord) -> [(u8, u8); 4] {
    let side = Size::LONGEST_SIDE;
    [
        (row, column),
        (side + column, row),
        (3 * side - 1 + column - row, column),
        (4 * side - 1 + column + row, column),
    ]
}
