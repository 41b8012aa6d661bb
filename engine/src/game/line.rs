//! The lines that win, worked out once for each board size.

use std::sync::OnceLock;

use super::{Cell, CellSet, Size};

/// The way a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Across,
    Down,
    DownRight,
    DownLeft,
}

/// A run of exactly as many cells as it takes to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    index: u16,
    start: u16,
    stride: u8,
    length: u8,
    direction: Direction,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::DownRight, Self::DownLeft];

    /// One step in this direction, in columns and rows.
    pub fn step(self) -> (i16, i16) {
        match self {
            Self::Across => (1, 0),
            Self::Down => (0, 1),
            Self::DownRight => (1, 1),
            Self::DownLeft => (-1, 1),
        }
    }

    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::DownRight | Self::DownLeft)
    }
}

impl Line {
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..u16::from(self.length))
            .map(move |step| Cell::from_index(self.start + step * u16::from(self.stride)))
    }

    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The line's index in [`Size::lines`].
    pub fn index(self) -> usize {
        usize::from(self.index)
    }

    /// How many of the line's cells are among `marks`.
    pub fn count(self, marks: &CellSet) -> usize {
        self.cells().filter(|&cell| marks.contains(cell)).count()
    }

    pub fn is_within(self, marks: &CellSet) -> bool {
        self.cells().all(|cell| marks.contains(cell))
    }
}

impl Size {
    /// Every winning line: rows, then columns, then the two kinds of diagonal.
    pub fn lines(self) -> &'static [Line] {
        &Lines::of(self).all
    }

    /// The winning lines that pass through a cell of this board.
    pub fn lines_through(self, cell: Cell) -> &'static [Line] {
        &Lines::of(self).through[cell.index()]
    }
}

struct Lines {
    all: Box<[Line]>,
    through: Box<[Box<[Line]>]>,
}

impl Lines {
    fn of(size: Size) -> &'static Self {
        const SIDES: usize = Size::LONGEST_SIDE as usize - 2;
        static BY_SIZE: [[[OnceLock<Lines>; 4]; SIDES]; SIDES] =
            [const { [const { [const { OnceLock::new() }; 4] }; SIDES] }; SIDES];
        let slot = |measure: u8| usize::from(measure - 3);
        BY_SIZE[slot(size.width())][slot(size.height())][slot(size.line())]
            .get_or_init(|| Self::find(size))
    }

    fn find(size: Size) -> Self {
        let reach = i16::from(size.line()) - 1;
        let starts = Direction::ALL.into_iter().flat_map(|direction| {
            let (across, down) = direction.step();
            size.cells().into_iter().filter_map(move |start| {
                let (column, row) = size.coordinates(start);
                size.cell_at(column + across * reach, row + down * reach)?;
                let stride = u8::try_from(down * i16::from(size.width()) + across).ok()?;
                Some((start.number() - 1, stride, direction))
            })
        });
        let length = size.line();
        let all: Box<[Line]> = (0..)
            .zip(starts)
            .map(|(index, (start, stride, direction))| Line {
                index,
                start,
                stride,
                length,
                direction,
            })
            .collect();

        let mut through = vec![Vec::new(); usize::from(size.cell_count())];
        for &line in &all {
            line.cells()
                .for_each(|cell| through[cell.index()].push(line));
        }
        let through = through.into_iter().map(Vec::into_boxed_slice).collect();
        Self { all, through }
    }
}
