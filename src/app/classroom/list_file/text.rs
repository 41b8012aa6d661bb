//! A list as text: typed lines, cells that were copied from a spreadsheet, or CSV.

use csv::{ReaderBuilder, StringRecord};
use encoding_rs::UTF_8;

use super::cell;
use crate::model::class_list::{Line, ListError, MOST_COLUMNS, MOST_ROWS, Row, Sheet, is_chinese};

/// Each has a weight, since a comma may also stand inside a name.
const DELIMITERS: [(u8, usize); 3] = [(b',', 1), (b';', 2), (b'\t', 3)];
/// How many rows are examined to choose the delimiter.
const SAMPLED_ROWS: usize = 100;

pub fn read(file: &[u8]) -> Result<Sheet, ListError> {
    let (text, ..) = UTF_8.decode(file);
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(ListError::NotUnicode);
    }
    let text = text.replace(['，', '、'], ", ");
    let score = |&(delimiter, weight): &(u8, usize)| {
        let sample = records(&text, delimiter).take(SAMPLED_ROWS);
        weight * sample.filter(|(_, record)| record.len() > 1).count()
    };
    let (delimiter, _) = DELIMITERS.into_iter().max_by_key(score).unwrap_or_default();
    let records = Vec::from_iter(records(&text, delimiter).take(MOST_ROWS + 1));
    let sheet = |cells: fn(&StringRecord) -> Vec<String>| {
        let row = |(line, record): &(Line, StringRecord)| Row {
            line: *line,
            cells: cells(record),
        };
        Sheet::new(String::new(), records.iter().map(row))
    };
    let table = sheet(cells);
    Ok(match names_in_one_line(&table) {
        _ if table.has_several_headings() => table,
        Some(names) => {
            let row = |(line, name): (u64, &str)| Row {
                line: Line(line),
                cells: vec![name.to_owned()],
            };
            Sheet::new(String::new(), (1..).zip(names).map(row))
        }
        None if delimiter == b',' => sheet(cells_with_whole_name),
        None => table,
    })
}

/// Three or more, with commas between them or, since a Chinese name has none of its own, spaces.
fn names_in_one_line(table: &Sheet) -> Option<Vec<&str>> {
    let [only] = &table.rows[..] else { return None };
    let names = match &only.cells[..] {
        [line] if is_chinese(&line.replace(' ', "")) => Vec::from_iter(line.split(' ')),
        cells => cells.iter().map(String::as_str).collect(),
    };
    (names.len() > 2 && names.iter().all(|it| is_words(it))).then_some(names)
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (Line, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    let builder = builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let records = builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten();
    let numbered = (1..).map(Line).zip(records);
    numbered.filter(|(_, record)| !record.as_slice().trim().is_empty())
}

fn cells(record: &StringRecord) -> Vec<String> {
    // After a space, the parser takes a quotation mark for part of the value.
    let unquoted = |field: &str| {
        let inner = field
            .trim()
            .strip_prefix('"')
            .and_then(|it| it.strip_suffix('"'));
        cell(inner.unwrap_or(field))
    };
    record.iter().take(MOST_COLUMNS).map(unquoted).collect()
}

/// A person puts a space after the comma in "Lovelace, Ada", and a program does not between columns.
fn cells_with_whole_name(record: &StringRecord) -> Vec<String> {
    let mut cells = cells(record);
    if cells.len() > 1
        && record[1].starts_with(' ')
        && is_words(&cells[1])
        && cells[0].contains(char::is_alphabetic)
    {
        let given = cells.remove(1);
        cells[0] = format!("{}, {given}", cells[0]);
    }
    cells
}

fn is_words(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && !cell.contains(|it: char| it == '@' || it.is_numeric())
}
