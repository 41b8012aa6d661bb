//! A scratch board for the prover: marks can be made and unmade, and either side may pass.

use std::ops::{Add, Sub};

use crate::game::{Cell, CellSet, Line, Position, Side, Size};

/// The attacker is the side whose win is being looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Attacker,
    Defender,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Attacker,
    Free,
    Defender,
    Outside,
}

/// An index into the padded ("mailbox") board: a cell, or a square of the margin around them.
#[derive(Clone, Copy, Debug)]
pub struct Square(i16);

/// The difference between two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset(i16);

const SIDE: i16 = Size::LONGEST_SIDE as i16;
/// No two cells are farther apart than this, so a lesson that overhangs the board ends in the
/// margin and matching needs no test for the edges.
const MARGIN: i16 = SIDE - 1;
/// One margin serves as the right of a row and the left of the next.
const STRIDE: i16 = SIDE + MARGIN;
const SQUARES: usize = (STRIDE * (SIDE + 2 * MARGIN + 1)) as usize;

#[derive(Clone)]
pub struct ScratchBoard {
    size: Size,
    marks: [CellSet; 2],
    occupants: [Occupant; SQUARES],
    /// For each line, how many of its cells each role holds.
    counts: Vec<[u8; 2]>,
    /// For each role, how many lines it could complete with its next mark.
    threats: [u16; 2],
}

impl ScratchBoard {
    pub fn new(position: &Position, attacker: Side) -> Self {
        let size = position.size();
        let mut board = Self {
            size,
            marks: [CellSet::EMPTY; 2],
            occupants: [Occupant::Outside; SQUARES],
            counts: vec![[0; 2]; size.lines().len()],
            threats: [0; 2],
        };
        for cell in size.cells() {
            match position.owner(cell) {
                Some(side) if side == attacker => board.place(Role::Attacker, cell),
                Some(_) => board.place(Role::Defender, cell),
                None => board.set_occupant(cell, Occupant::Free),
            }
        }
        board
    }

    pub fn place(&mut self, role: Role, cell: Cell) {
        self.marks[role as usize].insert(cell);
        let occupant = [Occupant::Attacker, Occupant::Defender][role as usize];
        self.set_occupant(cell, occupant);
        self.recount(cell, |counts| counts[role as usize] += 1);
    }

    pub fn remove(&mut self, role: Role, cell: Cell) {
        self.marks[role as usize].remove(cell);
        self.set_occupant(cell, Occupant::Free);
        self.recount(cell, |counts| counts[role as usize] -= 1);
    }

    /// The attacker's marks, then the defender's.
    pub fn marks(&self) -> [CellSet; 2] {
        self.marks
    }

    /// The attacker's marks that could still be part of a line.
    pub fn live_marks(&self) -> impl Iterator<Item = Cell> {
        let marks = self.marks[Role::Attacker as usize].into_iter();
        marks.filter(|&mark| self.is_live(mark))
    }

    pub fn is_live(&self, mark: Cell) -> bool {
        let is_open = |line: &Line| self.counts[line.index()][Role::Defender as usize] == 0;
        self.size.lines_through(mark).iter().any(is_open)
    }

    pub fn free(&self) -> CellSet {
        self.size.cells() - self.marks[0] - self.marks[1]
    }

    /// Whether `role` could complete a line with its next mark.
    pub fn threatens(&self, role: Role) -> bool {
        self.threats[role as usize] > 0
    }

    /// A line that the attacker would complete by taking this free cell.
    pub fn line_completed_by(&self, cell: Cell) -> Option<Line> {
        let mut lines = self.size.lines_through(cell).iter().copied();
        lines.find(|line| self.counts[line.index()] == [self.size.line() - 1, 0])
    }

    /// Where the attacker must block, if only the defender threatens to complete a line.
    pub fn forced_block(&self) -> Option<Cell> {
        if !self.threatens(Role::Defender) || self.threatens(Role::Attacker) {
            return None;
        }
        let (line, _) = self.defender_lines().find(|&(_, missing)| missing == 1)?;
        line.cells()
            .find(|&cell| self.occupant(self.square(cell)) == Occupant::Free)
    }

    /// Each line that the defender has begun and could complete, and how many marks it lacks.
    pub fn defender_lines(&self) -> impl Iterator<Item = (Line, u8)> {
        let lines = self.size.lines().iter().zip(&self.counts);
        lines
            .filter(|&(_, &[attacker, defender])| attacker == 0 && defender > 0)
            .map(|(&line, [_, defender])| (line, self.size.line() - defender))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn square(&self, cell: Cell) -> Square {
        let (column, row) = self.size.coordinates(cell);
        Square((row + MARGIN) * STRIDE + column + MARGIN)
    }

    pub fn cell(&self, square: Square) -> Option<Cell> {
        let (column, row) = square.coordinates();
        self.size.cell_at(column, row)
    }

    pub fn occupant(&self, square: Square) -> Occupant {
        self.occupants[square.index()]
    }

    fn set_occupant(&mut self, cell: Cell, occupant: Occupant) {
        self.occupants[self.square(cell).index()] = occupant;
    }

    fn recount(&mut self, cell: Cell, change: impl Fn(&mut [u8; 2])) {
        let all_but_one = self.size.line() - 1;
        let threatening = [[all_but_one, 0], [0, all_but_one]];
        for line in self.size.lines_through(cell) {
            let counts = &mut self.counts[line.index()];
            let before = *counts;
            change(counts);
            for (threats, threat) in self.threats.iter_mut().zip(threatening) {
                *threats = *threats + u16::from(*counts == threat) - u16::from(before == threat);
            }
        }
    }
}

impl Square {
    /// The column and row of a square that is on the board.
    pub fn coordinates(self) -> (i16, i16) {
        (self.0 % STRIDE - MARGIN, self.0 / STRIDE - MARGIN)
    }

    fn index(self) -> usize {
        usize::from(self.0.cast_unsigned())
    }
}

impl Offset {
    /// Both points are a column and a row.
    pub fn between(from: (i16, i16), to: (i16, i16)) -> Self {
        Self((to.1 - from.1) * STRIDE + to.0 - from.0)
    }

    /// A hash of one bit, for a Bloom filter.
    pub fn bit(self) -> u64 {
        1 << (self.0 & 63)
    }
}

impl Add<Offset> for Square {
    type Output = Self;

    fn add(self, offset: Offset) -> Self {
        Self(self.0 + offset.0)
    }
}

impl Sub for Square {
    type Output = Offset;

    fn sub(self, other: Self) -> Offset {
        Offset(self.0 - other.0)
    }
}
