//! The table as lines of delimited values, whichever program wrote them.

use std::collections::BTreeMap;

use super::field::Field;
use super::table::{Columns, MOST_COLUMNS, Table};

/// The bar is for the table that the mysql client draws on a terminal.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// Enough to tell the delimiter by.
const SAMPLED_ROWS: usize = 1_000;

/// A line that is not blank.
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
fn delimiter(text: &str) -> Option<char> {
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

/// Unlike in full CSV, a quote ends with its line. No value of the table holds a line break, and
/// the mysql client does not escape a stray quote, which would swallow the rows that follow.
fn rows(text: &str, delimiter: char) -> impl Iterator<Item = Row> {
    (1..).zip(text.lines()).filter_map(move |(line, text)| {
        let mut is_quoted = false;
        let fields = text.split(|symbol| {
            is_quoted ^= symbol == '"';
            symbol == delimiter && !is_quoted
        });
        let fields: Vec<_> = fields.take(MOST_COLUMNS).map(Field::read).collect();
        let is_blank = fields.iter().all(|&field| field == Field::Empty);
        (!is_blank).then_some(Row { line, fields })
    })
}

impl Row {
    /// Whether it fills enough columns, and with more than words.
    fn is_of_the_table(&self) -> bool {
        let filled = || self.fields.iter().filter(|&&field| field != Field::Empty);
        filled().count() >= 9 && filled().any(|&field| field != Field::Other)
    }
}
