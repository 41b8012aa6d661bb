//! Reading a class list, as a teacher types it or a school's system exports it.
//!
//! A [`Sheet`] of cells has [`Columns`], by which each row is an [`Entry`] or is [`Skipped`]. The
//! entries and the class's present pupils then give a [`Plan`].

mod columns;
mod entries;
mod full_name;
mod plan;
mod short_names;
mod vocabulary;

use std::cmp::Reverse;

use self::vocabulary::Heading;

pub use columns::Columns;
pub use entries::{Entry, SkipReason, Skipped};
pub use full_name::{FullName, NameOrder, is_chinese};
pub use plan::Plan;

pub const LARGEST_LIST_MB: usize = 1;
/// Leaves room for rows that are not pupils.
pub const MOST_ROWS: usize = 2_000;
/// A gradebook has more, but names and ids come first.
pub const MOST_COLUMNS: usize = 60;
/// The headings are looked for in this many rows, since a title may stand above them.
const ROWS_SEARCHED: usize = 20;

/// A table without its empty rows.
#[derive(Debug)]
pub struct Sheet {
    /// Empty unless it comes from a workbook.
    pub name: String,
    pub rows: Vec<Row>,
    /// The index of the first row with the most headings, if any has one.
    pub heading_row: Option<usize>,
    /// One for each column.
    headings: Vec<Option<Heading>>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: Line,
    pub cells: Vec<String>,
}

/// A row's number in its file, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(derive_more::Display, serde::Serialize)]
pub struct Line(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("the list is too large")]
    TooLarge,
    #[error("the list has too many pupils")]
    TooLong,
    #[error("the list has no names")]
    NoNames,
    #[error("the list's text is not Unicode")]
    NotUnicode,
    #[error("the file is neither CSV nor xlsx")]
    UnknownFormat,
    #[error("it is not clear which column has the first names")]
    AmbiguousColumns,
    #[error("the uploaded list is no longer held")]
    Expired,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Sheet {
    pub fn new(name: String, rows: impl Iterator<Item = Row>) -> Self {
        let rows = Vec::from_iter(rows.filter(|row| row.cells.iter().any(|it| !it.is_empty())));
        let headings = |row: &Row| Vec::from_iter(row.cells.iter().map(|it| Heading::of(it)));
        let count = |headings: &[Option<Heading>]| headings.iter().flatten().count();
        // The "Student" in a column of roles is no heading, and is all that its row has of one.
        let is_a_role = |headings: &[Option<Heading>]| {
            let is_alone = |column| {
                rows.iter()
                    .take(ROWS_SEARCHED)
                    .filter(|it| Heading::of(it.cell(column)) == headings[column])
                    .take(2)
                    .count()
                    < 2
            };
            let column = headings.iter().position(Option::is_some);
            headings.len() > 1 && count(headings) == 1 && !column.is_some_and(is_alone)
        };
        let (heading_row, headings) = (rows.iter().take(ROWS_SEARCHED).map(headings).enumerate())
            .filter(|(_, headings)| count(headings) > 0 && !is_a_role(headings))
            .min_by_key(|(_, headings)| Reverse(count(headings)))
            .unzip();
        Self {
            name,
            rows,
            heading_row,
            headings: headings.unwrap_or_default(),
        }
    }

    pub fn has_several_headings(&self) -> bool {
        self.headings.iter().flatten().count() > 1
    }

    /// The rows below the headings.
    pub fn body(&self) -> &[Row] {
        &self.rows[self.heading_row.map_or(0, |index| index + 1)..]
    }

    /// Roughly how much memory it takes.
    pub fn bytes(&self) -> usize {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        cells.map(|cell| size_of::<String>() + cell.len()).sum()
    }

    pub fn width(&self) -> usize {
        let widths = self.rows.iter().map(|row| row.cells.len());
        widths.max().unwrap_or(0)
    }

    /// A column's cells below the headings, without the empty ones.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.body().iter().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty())
    }
}
