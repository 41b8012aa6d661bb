//! The table as lines of delimited values, whichever program wrote them.

use std::collections::BTreeMap;
use std::io::{Cursor, SeekFrom};

use csv::{ByteRecord, Position, ReaderBuilder};

use super::field::Field;
use super::table::{Columns, MOST_COLUMNS, Table};

/// The bar is for the table that the mysql client draws on a terminal.
const DELIMITERS: [u8; 4] = *b",;\t|";
/// Bytes past this are ignored, since the parser keeps an offset for every field of a line.
const LONGEST_LINE: usize = 1 << 20;
/// How many rows are examined to choose the delimiter.
const SAMPLED_ROWS: usize = 1_000;

struct Row {
    line: u32,
    fields: Vec<Field>,
}

/// `None` if nothing in the text looks like the table.
pub fn read(text: &str) -> Option<Table> {
    let delimiter = delimiter(text)?;
    // Whatever stands above the table is its title.
    let rows = || rows(text, delimiter).skip_while(|row| !row.is_of_the_table());
    let columns = (rows().find_map(|row| Columns::named(&row.fields)))
        .or_else(|| likeliest_columns(rows()))?;
    let mut table = Table::new();
    for row in rows().filter(|row| Columns::named(&row.fields).is_none()) {
        table.add(row.line, Some(columns), &row.fields);
    }
    Some(table)
}

/// The delimiter under which most lines look like the table's.
fn delimiter(text: &str) -> Option<u8> {
    DELIMITERS.into_iter().max_by_key(|&delimiter| {
        let sample = rows(text, delimiter).take(SAMPLED_ROWS);
        sample.filter(Row::is_of_the_table).count()
    })
}

/// Without a heading, the columns that most rows fill are the table's.
fn likeliest_columns(rows: impl Iterator<Item = Row>) -> Option<Columns> {
    let mut votes = BTreeMap::new();
    for columns in rows.filter_map(|row| Columns::guessed(&row.fields)) {
        *votes.entry(columns).or_insert(0_u32) += 1;
    }
    Some(votes.into_iter().max_by_key(|&(_, votes)| votes)?.0)
}

/// Each line is parsed by itself. No value of the table holds a line break, and the mysql client
/// does not escape a stray quote, which would otherwise swallow the rows that follow.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let (mut builder, mut record) = (ReaderBuilder::new(), ByteRecord::new());
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    // Building a reader costs far more than parsing a line, so one reader is rewound for each.
    let mut reader = builder.from_reader(Cursor::new(&b""[..]));
    reader.set_byte_headers(ByteRecord::new());
    (1..).zip(text.lines()).filter_map(move |(line, text)| {
        *reader.get_mut() = Cursor::new(&text.as_bytes()[..text.len().min(LONGEST_LINE)]);
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        reader.read_byte_record(&mut record).ok()?;
        let read = |bytes| Field::read(&String::from_utf8_lossy(bytes));
        let fields: Vec<_> = record.iter().take(MOST_COLUMNS).map(read).collect();
        let is_blank = fields.iter().all(|&field| field == Field::Empty);
        (!is_blank).then_some(Row { line, fields })
    })
}

impl Row {
    /// Whether the row fills at least nine columns, and has a number or a heading among them.
    fn is_of_the_table(&self) -> bool {
        let filled = || self.fields.iter().filter(|&&field| field != Field::Empty);
        filled().count() >= 9 && filled().any(|&field| field != Field::Other)
    }
}
