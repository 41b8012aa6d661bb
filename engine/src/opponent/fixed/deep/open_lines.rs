//! Incremental evaluation: each line's marks are counted move by move, with no scan of the board.
//!
//! A search spends most of its time here, so a line's two counts are packed into one byte, and
//! everything that follows from them is looked up in a table.

use std::{array, iter};

use crate::game::{Cell, CellSet, Line, Side, Size};

/// A line's worth to the only side with marks in it, by their number. An empty one counts for both.
const WORTH: [i32; 7] = [1, 4, 16, 64, 256, 1024, 4096];
/// Lines that lack more marks than this are too many to keep track of.
const MOST_LACKING: usize = 3;
/// Lines are bucketed by side and by the marks that they lack. Bucket 0 has all other lines.
const BUCKETS: usize = 8;
/// This many lines are compared at once, as the bytes of one `u64`.
const GROUP: usize = 8;

pub struct OpenLines {
    through: Vec<&'static [Line]>,
    cells: Vec<CellSet>,
    marks: Vec<PackedCounts>,
    infos: Box<[LineInfo; 256]>,
    /// Which lines are in which bucket: a bit for each line, 64 lines to an entry.
    buckets: Vec<[u64; BUCKETS]>,
    /// The worth of the first side's open lines, less the second's.
    balance: i32,
    lines: &'static [Line],
    /// Each cell's move-ordering score for each side, and the counts that it was computed from.
    scores: Vec<[u32; 2]>,
    scored_counts: Vec<PackedCounts>,
}

/// The first side's count of marks in the low four bits, and the second's in the high four.
type PackedCounts = u8;

#[derive(Clone, Copy, Default)]
struct LineInfo {
    balance: i32,
    /// For each side to move: what the line adds to the move-ordering score of its cells.
    move_score: [u32; 2],
    bucket: usize,
}

impl OpenLines {
    /// The lines of an empty board.
    pub fn new(size: Size) -> Self {
        let (lines, cells) = (size.lines(), size.cells().into_iter());
        let info = |byte| LineInfo::of([byte % 16, byte / 16], size.line().into());
        let infos: Box<[LineInfo; 256]> = Box::new(array::from_fn(info));
        let through: Vec<_> = cells.map(|cell| size.lines_through(cell)).collect();
        let at_first = |lines: &&[Line]| [lines.iter().map(|_| infos[0].move_score[0]).sum(); 2];
        let marks = vec![0; lines.len().next_multiple_of(GROUP)];
        Self {
            lines,
            scores: through.iter().map(at_first).collect(),
            scored_counts: marks.clone(),
            through,
            cells: lines.iter().map(|line| line.cells().collect()).collect(),
            marks,
            infos,
            buckets: vec![[0; BUCKETS]; lines.len().div_ceil(64)],
            balance: 0,
        }
    }

    pub fn add(&mut self, side: Side, cell: Cell) {
        self.change(cell, one_mark(side));
    }

    pub fn remove(&mut self, side: Side, cell: Cell) {
        self.change(cell, one_mark(side).wrapping_neg());
    }

    /// How much more this side's open lines are worth than the other's.
    pub fn lead_of(&self, side: Side) -> i32 {
        [self.balance, -self.balance][side.index()]
    }

    /// A cell's move-ordering score for a side: the worth of the lines that it extends or blocks.
    pub fn move_score(&self, side: Side, cell: Cell) -> u32 {
        let of_line = |line: &Line| {
            self.infos[usize::from(self.marks[line.index()])].move_score[side.index()]
        };
        self.through[cell.index()].iter().map(of_line).sum()
    }

    /// Every cell's move-ordering score for each side. Only the lines that have changed since the
    /// last call are visited, so for many cells this is quicker than [`Self::move_score`].
    pub fn move_scores(&mut self) -> &[[u32; 2]] {
        let now = self.marks.as_chunks::<GROUP>().0.iter();
        let groups = now.zip(self.scored_counts.as_chunks_mut::<GROUP>().0);
        for ((now, then), lines) in groups.zip(self.lines.chunks(GROUP)) {
            let mut changes = u64::from_le_bytes(*now) ^ u64::from_le_bytes(*then);
            while changes != 0 {
                let index = changes.trailing_zeros() as usize / 8;
                changes &= !(0xFF << (8 * index));
                let [new, old] =
                    [now[index], then[index]].map(|it| self.infos[usize::from(it)].move_score);
                for cell in lines[index].cells() {
                    let score = &mut self.scores[cell.index()];
                    *score = [0, 1].map(|side| score[side] + new[side] - old[side]);
                }
            }
            *then = *now;
        }
        &self.scores
    }

    /// The cells of each line that a side has begun, and could fill with 1, 2 or 3 more marks.
    pub fn lacking(&self, side: Side, marks: usize) -> impl Iterator<Item = CellSet> {
        let bucket = bucket(side, marks);
        let entries = self.buckets.iter().zip(self.cells.chunks(64));
        entries.flat_map(move |(buckets, cells)| {
            let mut bits = buckets[bucket];
            iter::from_fn(move || {
                let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
                bits &= bits - 1;
                Some(cells[lowest as usize])
            })
        })
    }

    fn change(&mut self, cell: Cell, step: u8) {
        let mut balance = self.balance;
        for line in self.through[cell.index()] {
            let byte = &mut self.marks[line.index()];
            let before = &self.infos[usize::from(*byte)];
            *byte = byte.wrapping_add(step);
            let after = &self.infos[usize::from(*byte)];
            balance += after.balance - before.balance;
            if before.bucket != after.bucket {
                let (buckets, bit) = (&mut self.buckets[line.index() / 64], line.index() % 64);
                buckets[before.bucket % BUCKETS] ^= 1 << bit;
                buckets[after.bucket % BUCKETS] ^= 1 << bit;
            }
        }
        self.balance = balance;
    }
}

impl LineInfo {
    fn of(marks: [usize; 2], length: usize) -> Self {
        if marks[0] + marks[1] > length {
            return Self::default();
        }
        let is_open = |side: Side| marks[side.other().index()] == 0;
        let [first, second] = Side::BOTH.map(|side| match is_open(side) {
            true => WORTH[marks[side.index()]],
            false => 0,
        });
        let lacking = length - marks[0] - marks[1];
        let owner = (Side::BOTH.into_iter()).find(|&it| is_open(it) && marks[it.index()] > 0);
        let owner = owner.filter(|_| (1..=MOST_LACKING).contains(&lacking));
        Self {
            balance: first - second,
            move_score: [5 * first + 4 * second, 5 * second + 4 * first].map(i32::unsigned_abs),
            bucket: owner.map_or(0, |side| bucket(side, lacking)),
        }
    }
}

fn bucket(side: Side, lacking: usize) -> usize {
    side.index() * MOST_LACKING + lacking
}

fn one_mark(side: Side) -> PackedCounts {
    1 << (4 * side.index())
}
