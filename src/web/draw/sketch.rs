//! A small board in SVG, for lessons, trees and replays.

use std::ops::Range;

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Cell, CellSet, Mark, Position, Side, Size};

use super::cells::{UNIT, centre, strike};

#[derive(Clone, Default, Template)]
#[template(path = "draw/sketch.html")]
pub struct Sketch {
    size: Size,
    columns: Range<i16>,
    rows: Range<i16>,
    crosses: CellSet,
    noughts: CellSet,
    shaded: CellSet,
    starred: CellSet,
    /// Each cell's value in a heat map, in per cent.
    heat: Vec<(Cell, u8)>,
    notes: Vec<(Cell, String)>,
    strike: String,
    /// For screen readers. Without one, the text beside the sketch must say it all.
    label: Option<String>,
}

impl Sketch {
    pub fn blank(size: Size) -> Self {
        Self {
            size,
            columns: 0..size.width().into(),
            rows: 0..size.height().into(),
            ..Self::default()
        }
    }

    /// `first` is the mark of the side that began.
    pub fn of(position: &Position, first: Mark) -> Self {
        Self {
            strike: strike(position),
            ..Self::blank(position.size())
        }
        .marked(first, position.marks(Side::First))
        .marked(first.other(), position.marks(Side::Second))
    }

    pub fn marked(mut self, mark: Mark, cells: CellSet) -> Self {
        match mark {
            Mark::X => self.crosses |= cells,
            Mark::O => self.noughts |= cells,
        }
        self
    }

    pub fn shaded(self, shaded: CellSet) -> Self {
        Self { shaded, ..self }
    }

    pub fn starred(self, starred: CellSet) -> Self {
        Self { starred, ..self }
    }

    pub fn heated(self, heat: Vec<(Cell, u8)>) -> Self {
        Self { heat, ..self }
    }

    /// Writes a few characters in a cell.
    pub fn noted(mut self, cell: Cell, note: impl ToString) -> Self {
        self.notes.push((cell, note.to_string()));
        self
    }

    pub fn labelled(self, label: impl ToString) -> Self {
        Self {
            label: Some(label.to_string()),
            ..self
        }
    }

    /// Leaves out the rows and columns where nothing is drawn, keeping as near to a square as it can.
    pub fn cropped(self) -> Self {
        let heated: CellSet = self.heat.iter().map(|&(cell, _)| cell).collect();
        let noted: CellSet = self.notes.iter().map(|&(cell, _)| cell).collect();
        let drawn = self.crosses | self.noughts | self.shaded | self.starred | heated | noted;
        let (columns, rows): (Vec<_>, Vec<_>) = drawn
            .into_iter()
            .map(|cell| self.size.coordinates(cell))
            .unzip();
        let extent = |used: &[i16]| Some(*used.iter().min()?..used.iter().max()? + 1);
        let (Some(columns), Some(rows)) = (extent(&columns), extent(&rows)) else {
            return self;
        };
        let side = (columns.end - columns.start)
            .max(rows.end - rows.start)
            .max(3);
        let widened = |used: Range<i16>, whole: &Range<i16>| {
            let length = side.min(whole.end);
            let start =
                (used.start - (length - (used.end - used.start)) / 2).clamp(0, whole.end - length);
            start..start + length
        };
        Self {
            columns: widened(columns, &self.columns),
            rows: widened(rows, &self.rows),
            ..self
        }
    }

    /// Left, top, width and height.
    fn bounds(&self) -> [i16; 4] {
        let (columns, rows) = (&self.columns, &self.rows);
        [
            columns.start,
            rows.start,
            columns.end - columns.start,
            rows.end - rows.start,
        ]
        .map(|cells| cells * UNIT)
    }

    fn inner_lines(cells: &Range<i16>) -> impl Iterator<Item = i16> + use<> {
        cells.clone().skip(1).map(|line| line * UNIT)
    }

    /// Each kind of shape: its CSS class, its cells, and its path from a cell's centre.
    fn layers(&self) -> impl Iterator<Item = (&'static str, CellSet, &'static str)> {
        [
            ("shade", self.shaded, "m-8-8h16v16h-16z"),
            ("x", self.crosses, "m-5-5 10 10m0-10-10 10"),
            (
                "o",
                self.noughts,
                "m-5.5 0a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0",
            ),
            (
                "star",
                self.starred,
                "m0-7 2 4.5 5 .5-3.7 3.3 1.1 4.9-4.4-2.5-4.4 2.5 1.1-4.9-3.7-3.3 5-.5z",
            ),
        ]
        .into_iter()
        .filter(|(_, cells, _)| !cells.is_empty())
    }

    /// The centre and opacity of each cell of the heat map. The square root keeps small values visible.
    fn heat_spots(&self) -> impl Iterator<Item = ((i16, i16), f32)> {
        let warm = self.heat.iter().filter(|&&(_, warmth)| warmth > 0);
        warm.map(|&(cell, warmth)| (self.centre(cell), f32::from(warmth).sqrt() / 10.0))
    }

    fn centre(&self, cell: Cell) -> (i16, i16) {
        centre(self.size, cell)
    }
}

impl HtmlSafe for Sketch {}
