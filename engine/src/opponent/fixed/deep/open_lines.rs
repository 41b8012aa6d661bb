//! Every line's marks, kept up to date move by move so that a search never scans the board.
//!
//! A search spends most of its time here. So a line's marks are one byte, and all that follows from
//! them is looked up in a table.

use std::{array, iter};

use crate::game::{Cell, CellSet, Line, Side, Size};

/// What a line is worth to the only side that has marks in it, by how many. An empty one is open to both.
const WORTH: [i32; 7] = [1, 4, 16, 64, 256, 1024, 4096];
/// Lines that lack more marks than this are too many to keep track of.
const MOST_LACKING: usize = 3;
/// One for each side and number of marks lacking, and one for all other lines.
const SHELVES: usize = 8;
/// So many lines are compared at a stroke.
const GROUP: usize = 8;

pub struct OpenLines {
    through: Vec<&'static [Line]>,
    cells: Vec<CellSet>,
    marks: Vec<Marks>,
    meanings: Box<[Meaning; 256]>,
    /// Which lines are on which shelf: a bit each, 64 lines to an entry.
    shelves: Vec<[u64; SHELVES]>,
    /// The worth of the first side's open lines, less the second's.
    balance: i32,
    lines: &'static [Line],
    /// Each cell's promise for each side, and the marks that it was last worked out from.
    promises: Vec<[u32; 2]>,
    surveyed: Vec<Marks>,
}

/// The first side's marks in the low four bits, and the second's in the high four.
type Marks = u8;

#[derive(Clone, Copy, Default)]
struct Meaning {
    balance: i32,
    /// For each side to move: what a mark of its own here would extend, or close.
    promise: [u32; 2],
    shelf: usize,
}

impl OpenLines {
    /// Those of an empty board.
    pub fn new(size: Size) -> Self {
        let (lines, cells) = (size.lines(), size.cells().into_iter());
        let meaning = |byte| Meaning::of([byte % 16, byte / 16], size.line().into());
        let meanings: Box<[Meaning; 256]> = Box::new(array::from_fn(meaning));
        let through: Vec<_> = cells.map(|cell| size.lines_through(cell)).collect();
        let at_first = |lines: &&[Line]| [lines.iter().map(|_| meanings[0].promise[0]).sum(); 2];
        let marks = vec![0; lines.len().next_multiple_of(GROUP)];
        Self {
            lines,
            promises: through.iter().map(at_first).collect(),
            surveyed: marks.clone(),
            through,
            cells: lines.iter().map(|line| line.cells().collect()).collect(),
            marks,
            meanings,
            shelves: vec![[0; SHELVES]; lines.len().div_ceil(64)],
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

    /// How much a mark in this cell would do for a side.
    pub fn promise(&self, side: Side, cell: Cell) -> u32 {
        let of_line = |line: &Line| {
            self.meanings[usize::from(self.marks[line.index()])].promise[side.index()]
        };
        self.through[cell.index()].iter().map(of_line).sum()
    }

    /// The promise of every cell for each side. Only the lines that have changed since the last
    /// survey are looked at, so for many cells this is quicker than asking for each.
    pub fn survey(&mut self) -> &[[u32; 2]] {
        let now = self.marks.as_chunks::<GROUP>().0.iter();
        let groups = now.zip(self.surveyed.as_chunks_mut::<GROUP>().0);
        for ((now, then), lines) in groups.zip(self.lines.chunks(GROUP)) {
            let mut changes = u64::from_le_bytes(*now) ^ u64::from_le_bytes(*then);
            while changes != 0 {
                let place = changes.trailing_zeros() as usize / 8;
                changes &= !(0xFF << (8 * place));
                let [new, old] =
                    [now[place], then[place]].map(|it| self.meanings[usize::from(it)].promise);
                for cell in lines[place].cells() {
                    let promise = &mut self.promises[cell.index()];
                    *promise = [0, 1].map(|side| promise[side] + new[side] - old[side]);
                }
            }
            *then = *now;
        }
        &self.promises
    }

    /// The cells of each line that a side has begun, and could fill with 1, 2 or 3 more marks.
    pub fn lacking(&self, side: Side, marks: usize) -> impl Iterator<Item = CellSet> {
        let shelf = shelf(side, marks);
        let entries = self.shelves.iter().zip(self.cells.chunks(64));
        entries.flat_map(move |(shelves, cells)| {
            let mut bits = shelves[shelf];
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
            let before = &self.meanings[usize::from(*byte)];
            *byte = byte.wrapping_add(step);
            let after = &self.meanings[usize::from(*byte)];
            balance += after.balance - before.balance;
            if before.shelf != after.shelf {
                let (shelves, bit) = (&mut self.shelves[line.index() / 64], line.index() % 64);
                shelves[before.shelf % SHELVES] ^= 1 << bit;
                shelves[after.shelf % SHELVES] ^= 1 << bit;
            }
        }
        self.balance = balance;
    }
}

impl Meaning {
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
            promise: [5 * first + 4 * second, 5 * second + 4 * first].map(i32::unsigned_abs),
            shelf: owner.map_or(0, |side| shelf(side, lacking)),
        }
    }
}

fn shelf(side: Side, lacking: usize) -> usize {
    side.index() * MOST_LACKING + lacking
}

fn one_mark(side: Side) -> Marks {
    1 << (4 * side.index())
}
