//! The table's rows, whichever format they came in, and the final boards that they hold.

use std::collections::{BTreeSet, HashMap};

use engine::game::{CellSet, Game, Outcome, Side, Size};
use engine::lab::Curve;
use engine::opponent::{Contents, FinalBoard, Flaw, Item, LessonId, Opponent};

use super::field::Field;
use crate::app::Unreadable;
use crate::app::memory::MemoryReport;
use crate::app::memory::report::ParsedMemory;

/// Later columns are not looked at.
pub const MOST_COLUMNS: usize = 64;

/// How many other tables an error names, and how many characters of each name.
const LISTED_TABLES: usize = 20;
const LONGEST_NAME: usize = 64;

/// Collects rows. Each one either becomes a board or is listed in the report as skipped.
pub struct Table {
    /// For each board, its oldest row: `classic` tries older boards first.
    oldest: HashMap<[CellSet; 2], Age>,
    rows: usize,
    /// Whether the file names the table `xo`, and which other tables it names.
    is_named: bool,
    other_tables: BTreeSet<String>,
    has_readable_row: bool,
    report: MemoryReport,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Age {
    id: u32,
    /// The row's position in the file, which is needed because one line may hold many rows.
    place: usize,
    line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Columns {
    cells: [usize; 9],
    id: Option<usize>,
}

impl Table {
    pub fn new() -> Self {
        Self {
            oldest: HashMap::new(),
            rows: 0,
            is_named: false,
            other_tables: BTreeSet::new(),
            has_readable_row: false,
            report: MemoryReport::new(Opponent::CLASSIC, Size::CLASSIC),
        }
    }

    /// A row whose columns are not known cannot be read.
    pub fn add(&mut self, line: u32, columns: Option<Columns>, fields: &[Field]) {
        self.rows += 1;
        let id = columns.and_then(|columns| fields.get(columns.id?)?.number());
        let age = Age {
            id: id.unwrap_or(u32::MAX),
            place: self.rows,
            line,
        };
        let board = columns.map_or(Err(Flaw::Malformed), |it| it.final_board(fields));
        self.has_readable_row |= board != Err(Flaw::Malformed);
        match board {
            Ok(marks) => {
                if let Some(twin) = self.oldest.insert(marks, age) {
                    self.oldest.insert(marks, age.min(twin));
                    let line = age.max(twin).line;
                    self.report.skip(Item::Row, Some(line), Flaw::AlreadyKnown);
                }
            }
            Err(flaw) => self.report.skip(Item::Row, Some(line), flaw),
        }
    }

    /// Adds a row in which each value comes with its heading.
    pub fn add_named(&mut self, line: u32, pairs: impl Iterator<Item = (Field, Field)>) {
        let (headings, fields): (Vec<_>, Vec<_>) = pairs.unzip();
        self.add(line, Columns::named(&headings), &fields);
    }

    /// Notes the name of a table in the file, and says whether it is `xo`.
    pub fn note_name(&mut self, name: &str) -> bool {
        let is_ours = name.eq_ignore_ascii_case("xo");
        self.is_named |= is_ours;
        if !is_ours && self.other_tables.len() <= LISTED_TABLES {
            let printable = name.chars().filter(|symbol| !symbol.is_control());
            self.other_tables
                .insert(printable.take(LONGEST_NAME).collect());
        }
        is_ours
    }

    /// Whether the file has any row of `xo`, or names any table.
    pub fn is_recognised(&self) -> bool {
        self.rows > 0 || self.is_named || !self.other_tables.is_empty()
    }

    pub fn finish(self) -> Result<ParsedMemory, Unreadable> {
        if self.rows == 0 && !self.is_named && !self.other_tables.is_empty() {
            let mut names = Vec::from_iter(self.other_tables);
            if let Some(one_too_many) = names.get_mut(LISTED_TABLES) {
                *one_too_many = "…".into();
            }
            return Err(Unreadable::NoTable(names.join(", ")));
        } else if !self.has_readable_row {
            return Err(Unreadable::NoRows(self.rows));
        }
        let mut by_age = Vec::from_iter(self.oldest);
        by_age.sort_by_key(|&(_, age)| age);
        let boards = by_age.into_iter().map(|([winner, loser], age)| FinalBoard {
            id: LessonId(age.line),
            defeat: None,
            winner,
            loser,
        });
        Ok(ParsedMemory {
            contents: Contents {
                boards: boards.collect(),
                ..Contents::default()
            },
            curve: Curve::default(),
            places: Vec::new(),
            boards_are: Item::Row,
            report: self.report,
        })
    }
}

impl Columns {
    /// `None` unless all nine cells are among the headings.
    pub fn named(headings: &[Field]) -> Option<Self> {
        let column = |heading| headings.iter().position(|&field| field == heading);
        let cells: Option<Vec<_>> = (1..=9)
            .map(|cell| column(Field::CellHeading(cell)))
            .collect();
        Some(Self {
            cells: cells?.try_into().ok()?,
            id: column(Field::IdHeading),
        })
    }

    /// Infers the columns from one row in the usual order. `id` or `v` may be missing.
    pub fn guessed(fields: &[Field]) -> Option<Self> {
        let first = fields.iter().position(|&field| field != Field::Empty)?;
        let last = fields.iter().rposition(|&field| field != Field::Empty)?;
        let is_cell = |column: usize| fields[column].number().is_some_and(|mark| mark <= 2);
        let (first_cell, id) = match last - first + 1 {
            9 => (first, None),
            10 if !is_cell(last) => (first, None),
            10 | 11 => (first + 1, Some(first)),
            _ => return None,
        };
        let cells = std::array::from_fn(|cell| first_cell + cell);
        cells.into_iter().all(is_cell).then_some(Self { cells, id })
    }

    /// The visitor's marks and the machine's, if the visitor has just won.
    fn final_board(self, fields: &[Field]) -> Result<[CellSet; 2], Flaw> {
        let [mut visitor, mut machine] = [CellSet::EMPTY; 2];
        for (cell, column) in Size::CLASSIC.cells().into_iter().zip(self.cells) {
            match fields.get(column).and_then(|field| field.number()) {
                Some(0) => {}
                Some(1) => machine.insert(cell),
                Some(2) => visitor.insert(cell),
                _ => return Err(Flaw::Malformed),
            }
        }
        let game = Game::reaching(Size::CLASSIC, visitor, machine);
        match game.and_then(|game| game.position().outcome()) {
            Some(Outcome::Win(Side::First)) => Ok([visitor, machine]),
            _ => Err(Flaw::NotAWin),
        }
    }
}
