//! The marks on a board. A position that exists is legal.

use super::{Cell, CellSet, Line, MoveError, Outcome, Side, Size, Symmetry};

/// Who holds which cells, whatever the order they were played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    marks: [CellSet; 2],
    played: u16,
    outcome: Option<Outcome>,
}

impl Position {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            marks: [CellSet::EMPTY; 2],
            played: 0,
            outcome: None,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn marks(&self, side: Side) -> CellSet {
        self.marks[side.index()]
    }

    pub fn taken(&self) -> CellSet {
        self.marks[0] | self.marks[1]
    }

    pub fn free(&self) -> CellSet {
        self.size.cells() - self.taken()
    }

    pub fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| self.marks[side.index()].contains(cell))
    }

    /// How many marks are on the board.
    pub fn played(&self) -> usize {
        usize::from(self.played)
    }

    pub fn to_move(&self) -> Side {
        Side::after(self.played())
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The position after the side to move takes `cell`.
    pub fn play(&self, cell: Cell) -> Result<Self, MoveError> {
        if self.is_over() {
            Err(MoveError::GameOver(cell))
        } else if cell.number() > self.size.cell_count() {
            Err(MoveError::OffBoard(cell.to_string(), self.size))
        } else if self.owner(cell).is_some() {
            Err(MoveError::Taken(cell))
        } else {
            Ok(self.after(cell))
        }
    }

    /// Every legal move, with the position it leads to. None once the game is over.
    pub fn successors(&self) -> impl Iterator<Item = (Cell, Self)> + use<> {
        let position = *self;
        let moves = if self.is_over() {
            CellSet::EMPTY
        } else {
            self.free()
        };
        moves
            .into_iter()
            .map(move |cell| (cell, position.after(cell)))
    }

    /// Whether `side` would have a line if it held `cell` too.
    pub fn completes_line(&self, side: Side, cell: Cell) -> bool {
        let marks = self.marks(side).with(cell);
        self.size
            .lines_through(cell)
            .iter()
            .any(|line| line.is_within(&marks))
    }

    /// The free cells where `side` would complete a line.
    pub fn winning_cells(&self, side: Side) -> CellSet {
        self.free()
            .into_iter()
            .filter(|&cell| self.completes_line(side, cell))
            .collect()
    }

    /// The lines that the winner holds: none in a game that is not won.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> + use<> {
        let (lines, marks) = match self.outcome {
            Some(Outcome::Win(winner)) => (self.size.lines(), self.marks(winner)),
            _ => (&[][..], CellSet::EMPTY),
        };
        lines
            .iter()
            .copied()
            .filter(move |line| line.is_within(&marks))
    }

    /// The same position, turned or mirrored by one of [`Size::symmetries`].
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let marks = self.marks.map(|marks| symmetry.cells(self.size, marks));
        Self { marks, ..*self }
    }

    /// The cell and its mirror images in a symmetrical position, which are all equally good.
    pub(crate) fn equivalents(&self, cell: Cell) -> CellSet {
        (self.size.symmetries())
            .filter(|&symmetry| self.transformed(symmetry) == *self)
            .map(|symmetry| symmetry.cell(self.size, cell))
            .collect()
    }

    /// The representative of all rotations and reflections of this position, and the way to it.
    pub fn canonical(&self) -> (Self, Symmetry) {
        let turned = |symmetry: Symmetry| self.marks.map(|marks| symmetry.cells(self.size, marks));
        let symmetry = match self.size {
            Size::CLASSIC => Symmetry::least_for(self.marks),
            size => size
                .symmetries()
                .min_by_key(|&it| turned(it))
                .unwrap_or_default(),
        };
        (self.transformed(symmetry), symmetry)
    }

    /// [`Self::play`] for searches, which only ever try free cells of unfinished games.
    #[must_use]
    pub(crate) fn after(&self, cell: Cell) -> Self {
        debug_assert!(!self.is_over() && self.free().contains(cell));
        let side = self.to_move();
        let mut next = *self;
        next.marks[side.index()].insert(cell);
        next.played += 1;
        if self.completes_line(side, cell) {
            next.outcome = Some(Outcome::Win(side));
        } else if next.played == self.size.cell_count() {
            next.outcome = Some(Outcome::Draw);
        }
        next
    }
}
