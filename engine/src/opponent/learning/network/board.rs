//! A board on which a mark is made or taken back, and a pattern read, in a few instructions.

use super::patterns::{LONGEST_LINE, OTHER, OWN, Pattern, Patterns, Stretch};
use super::spots::{SIDE, Spot, Spots};
use crate::game::{Position, Side, Size};

/// Up to here every free cell is considered. Beyond, only those within two steps of a mark.
const SMALL_BOARD: u16 = 25;
/// Rows, columns and both kinds of diagonal.
const TRACKS: usize = 2 * SIDE + 2 * (2 * SIDE - 1);
/// Cells off the board at the start of each track, so that a stretch never runs out of bits.
const MARGIN: usize = LONGEST_LINE - 1;
/// A step along each of a spot's tracks, in columns and rows.
const STEPS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct Board {
    size: Size,
    patterns: &'static Patterns,
    /// Each row, column and diagonal as each side sees it, at two bits a cell.
    tracks: [[u64; TRACKS]; 2],
    all: Spots,
    taken: Spots,
    played: u16,
}

/// A free cell, and its pattern in each direction.
#[derive(Clone, Copy)]
pub struct Sight {
    pub spot: Spot,
    pub patterns: [Pattern; 4],
}

impl Board {
    pub fn empty(size: Size) -> Self {
        let mut all = Spots::default();
        all.extend(size.cells().into_iter().map(|cell| Spot::of(size, cell)));
        let mut tracks = [u64::MAX; TRACKS];
        for (track, place) in all.iter().flat_map(places) {
            tracks[track] &= !((OWN | OTHER) << (2 * place));
        }
        Self {
            size,
            patterns: Patterns::of(size.line()),
            tracks: [tracks; 2],
            all,
            taken: Spots::default(),
            played: 0,
        }
    }

    pub fn of(position: &Position) -> Self {
        let mut board = Self::empty(position.size());
        for side in Side::BOTH {
            for cell in position.marks(side) {
                board.toggle(side, Spot::of(position.size(), cell));
                board.played += 1;
            }
        }
        board
    }

    pub fn to_move(&self) -> Side {
        Side::after(self.played.into())
    }

    pub fn free(&self) -> Spots {
        self.all - self.taken
    }

    pub fn free_count(&self) -> u16 {
        self.size.cell_count() - self.played
    }

    /// The free cells that the network looks at. Every cell that wins or threatens is among them.
    pub fn considered(&self) -> Spots {
        if self.size.cell_count() <= SMALL_BOARD || self.taken == Spots::default() {
            self.free()
        } else {
            self.free().within(self.taken.surroundings())
        }
    }

    pub fn play(&mut self, spot: Spot) {
        self.toggle(self.to_move(), spot);
        self.played += 1;
    }

    pub fn take_back(&mut self, spot: Spot) {
        self.played -= 1;
        self.toggle(self.to_move(), spot);
    }

    /// Makes a mark or removes it, whoever's turn it is.
    pub fn toggle(&mut self, side: Side, spot: Spot) {
        for (track, place) in places(spot) {
            self.tracks[side.index()][track] ^= OWN << (2 * place);
            self.tracks[side.other().index()][track] ^= OTHER << (2 * place);
        }
        self.taken.toggle(spot);
    }

    /// Replaces `sights` with the considered cells, as the side to move sees them.
    pub fn look(&self, sights: &mut Vec<Sight>) {
        sights.clear();
        for spot in self.considered().iter() {
            let [a, b, c, d] = self.stretches(self.to_move(), spot);
            let of = |stretch| self.patterns.pattern(stretch);
            let patterns = [of(a), of(b), of(c), of(d)];
            sights.push(Sight { spot, patterns });
        }
    }

    /// Adds the cells where `side`, if it took this free one, could next complete a line.
    pub fn wins_after(&self, side: Side, spot: Spot, found: &mut impl Extend<Spot>) {
        for (stretch, step) in self.stretches(side, spot).into_iter().zip(STEPS) {
            found.extend(self.along(spot, step, self.patterns.sequel(stretch).wins));
        }
    }

    /// Adds the cells where `side`, if it took this free one, would have a new threat to make.
    pub fn threats_after(&self, side: Side, spot: Spot, found: &mut impl Extend<Spot>) {
        for (stretch, step) in self.stretches(side, spot).into_iter().zip(STEPS) {
            found.extend(self.along(spot, step, self.patterns.sequel(stretch).threats));
        }
    }

    // Left to itself the compiler makes this a call, which slows the whole search.
    #[inline(always)]
    fn stretches(&self, side: Side, spot: Spot) -> [Stretch; 4] {
        let reach = usize::from(self.size.line() - 1);
        let half = (1 << (2 * reach)) - 1;
        let stretch = |(track, place): (usize, usize)| {
            let bits = self.tracks[side.index()][track] >> (2 * (place - reach));
            let without_middle = bits & half | bits >> 2 & half << (2 * reach);
            Stretch(usize::try_from(without_middle).expect("a stretch has at most 20 bits"))
        };
        let [a, b, c, d] = places(spot);
        [stretch(a), stretch(b), stretch(c), stretch(d)]
    }

    /// The spots of the stretch around `middle` whose bits are set in `cells`.
    fn along(&self, middle: Spot, step: (i8, i8), mut cells: u16) -> impl Iterator<Item = Spot> {
        let reach = self.size.line().cast_signed() - 1;
        std::iter::from_fn(move || {
            let place = i8::try_from(cells.trailing_zeros()).ok()?;
            cells &= cells.checked_sub(1)?;
            let steps = place - reach + i8::from(place >= reach);
            Some(Spot {
                column: middle.column.wrapping_add_signed(steps * step.0),
                row: middle.row.wrapping_add_signed(steps * step.1),
            })
        })
    }
}

/// The four tracks through a spot, each with the spot's place along it.
#[inline]
fn places(spot: Spot) -> [(usize, usize); 4] {
    let (column, row) = (usize::from(spot.column), usize::from(spot.row));
    [
        (row, MARGIN + column),
        (SIDE + column, MARGIN + row),
        (3 * SIDE - 1 + column - row, MARGIN + column),
        (4 * SIDE - 1 + column + row, MARGIN + column),
    ]
}
