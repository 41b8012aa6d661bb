//! Reading the PHP site's table `xo` from CSV, however a program or a person has saved it.
//!
//! Its columns are `id`, `a1` to `a9` (0 empty, 1 the machine, 2 the visitor) and `v`.

use std::collections::{BTreeMap, HashMap};

use super::{Kind, MemoryReport, Unreadable, file::Incoming};
use crate::{
    game::{CellSet, Game, Outcome, Side, Size},
    lab::curve::Curve,
    opponent::{
        Opponent,
        learning::{Contents, FinalBoard, Flaw, LessonId},
    },
};

/// The bar is for the table that the mysql client draws on a terminal.
const DELIMITERS: [u8; 4] = *b",;\t|";
const MOST_COLUMNS: usize = 64;

#[derive(Clone, Copy)]
struct Dialect {
    delimiter: u8,
    /// The mysql client quotes nothing, so there a stray quote must not swallow the next rows.
    has_quotes: bool,
}

/// A line that is not blank.
struct Row {
    line: u32,
    fields: Vec<Field>,
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Empty,
    Number(u32),
    IdHeading,
    /// `a1` to `a9`.
    CellHeading(u32),
    Other,
}

/// Which column holds what.
struct Columns {
    id: Option<usize>,
    cells: [usize; 9],
}

pub(super) fn read(text: &str) -> Result<Incoming, Unreadable> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let dialect = Dialect::of(&text).ok_or(Unreadable::UnknownFormat)?;
    // Whatever stands above the table is its title.
    let table = || dialect.rows(&text).skip_while(|row| !row.is_of_the_table());
    let columns = table()
        .find_map(|row| row.as_heading())
        .or_else(|| Columns::guess(table()))
        .ok_or(Unreadable::UnknownFormat)?;

    let mut report = MemoryReport::new(Opponent::CLASSIC, Size::CLASSIC);
    // For each board, the id and line of its oldest row: `classic` tries older boards first.
    let mut oldest = HashMap::new();
    for row in table().filter(|row| row.as_heading().is_none()) {
        let age = (
            columns.id.and_then(|id| row.number(id)).unwrap_or(u32::MAX),
            row.line,
        );
        match row.final_board(&columns) {
            Ok(marks) => {
                if let Some(twin) = oldest.insert(marks, age) {
                    oldest.insert(marks, age.min(twin));
                    report.skip(Kind::Row, Some(age.max(twin).1), Flaw::AlreadyKnown);
                }
            }
            Err(flaw) => report.skip(Kind::Row, Some(row.line), flaw),
        }
    }
    let by_age: BTreeMap<_, _> = oldest
        .into_iter()
        .map(|(marks, age)| (age, marks))
        .collect();
    let boards = by_age
        .into_iter()
        .map(|((_, line), [winner, loser])| FinalBoard {
            id: LessonId(line),
            defeat: None,
            winner,
            loser,
        });
    Ok(Incoming {
        contents: Contents {
            boards: boards.collect(),
            ..Contents::default()
        },
        curve: Curve::default(),
        places: Vec::new(),
        board_kind: Kind::Row,
        report,
    })
}

impl Dialect {
    /// The one under which most lines look like the table's. Of equals, the last is taken.
    fn of(text: &str) -> Option<Self> {
        let delimiters = DELIMITERS
            .into_iter()
            .filter(|byte| text.as_bytes().contains(byte));
        delimiters
            .flat_map(|delimiter| {
                [false, true].map(|has_quotes| Self {
                    delimiter,
                    has_quotes,
                })
            })
            .filter(|dialect| dialect.has_quotes || text.contains('"'))
            .max_by_key(|dialect| dialect.rows(text).filter(Row::is_of_the_table).count())
    }

    fn rows(self, text: &str) -> impl Iterator<Item = Row> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            .quoting(self.has_quotes)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        let next = move || {
            reader.read_record(&mut record).ok()?.then(|| Row {
                // The reader now stands at the start of the line after it.
                line: u32::try_from(reader.position().line() - 1).unwrap_or(u32::MAX),
                fields: record.iter().take(MOST_COLUMNS).map(Field::read).collect(),
            })
        };
        std::iter::from_fn(next).filter(|row| row.fields.iter().any(|&field| field != Field::Empty))
    }
}

impl Field {
    fn read(text: &str) -> Self {
        let text =
            text.trim_matches(|c: char| c.is_whitespace() || "\"'`=\u{feff}\u{1a}".contains(c));
        // A spreadsheet may write 2 as 2.00, and an id as 1,024.
        let mut wholes = [".0", ",0", ".00", ",00"]
            .into_iter()
            .filter_map(|zeros| text.strip_suffix(zeros));
        let whole = wholes.next().unwrap_or(text);
        let separators = [',', '.', ' ', '\'', '\u{a0}', '\u{202f}'];
        let is_grouped = !whole.starts_with('0')
            && whole
                .split(separators)
                .skip(1)
                .all(|group| group.len() == 3);
        if let Ok(number) = whole.parse() {
            Self::Number(number)
        } else if text.chars().all(|c| "+-".contains(c)) {
            // The mysql client's ruled lines count as blank.
            Self::Empty
        } else if is_grouped && let Ok(number) = whole.replace(separators, "").parse() {
            Self::Number(number)
        } else if text.eq_ignore_ascii_case("id") {
            Self::IdHeading
        } else {
            // The last two letters are Cyrillic.
            let cell = text
                .strip_prefix(['a', 'A', 'а', 'А'])
                .and_then(|cell| cell.parse().ok());
            cell.map_or(Self::Other, Self::CellHeading)
        }
    }
}

impl Row {
    /// A heading, or a row with enough filled columns of which some are numbers.
    fn is_of_the_table(&self) -> bool {
        let filled = self.fields.iter().filter(|&&field| field != Field::Empty);
        let has_numbers = self
            .fields
            .iter()
            .any(|field| matches!(field, Field::Number(_)));
        filled.count() >= 9 && (has_numbers || self.as_heading().is_some())
    }

    fn as_heading(&self) -> Option<Columns> {
        let column = |heading| self.fields.iter().position(|&field| field == heading);
        let cells: Option<Vec<_>> = (1..=9)
            .map(|cell| column(Field::CellHeading(cell)))
            .collect();
        Some(Columns {
            cells: cells?.try_into().ok()?,
            id: column(Field::IdHeading),
        })
    }

    fn number(&self, column: usize) -> Option<u32> {
        match self.fields.get(column)? {
            Field::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The visitor's marks and the machine's, if the visitor has just won.
    fn final_board(&self, columns: &Columns) -> Result<[CellSet; 2], Flaw> {
        let [mut visitor, mut machine] = [CellSet::EMPTY; 2];
        for (cell, column) in Size::CLASSIC.cells().into_iter().zip(columns.cells) {
            match self.number(column) {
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

impl Columns {
    /// Without a heading, the columns that most rows fill are the table's, in their usual order.
    fn guess(rows: impl Iterator<Item = Row>) -> Option<Self> {
        let mut votes = BTreeMap::new();
        for row in rows {
            if let Some(layout) = Self::layout(&row) {
                *votes.entry(layout).or_insert(0_u32) += 1;
            }
        }
        let ((first_cell, id), _) = votes.into_iter().max_by_key(|&(_, votes)| votes)?;
        Some(Self {
            id,
            cells: std::array::from_fn(|cell| first_cell + cell),
        })
    }

    /// The columns of `a1` and `id`, going by one row. `id` or `v` may have been left out.
    fn layout(row: &Row) -> Option<(usize, Option<usize>)> {
        let first = row.fields.iter().position(|&field| field != Field::Empty)?;
        let last = row
            .fields
            .iter()
            .rposition(|&field| field != Field::Empty)?;
        let is_cell = |column| row.number(column).is_some_and(|mark| mark <= 2);
        let (first_cell, id) = match last - first + 1 {
            9 => (first, None),
            10 if !is_cell(last) => (first, None),
            10 | 11 => (first + 1, Some(first)),
            _ => return None,
        };
        (first_cell..first_cell + 9)
            .all(is_cell)
            .then_some((first_cell, id))
    }
}
