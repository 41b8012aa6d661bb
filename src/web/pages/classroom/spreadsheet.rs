//! A table as a CSV file, and the names of a class's files.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::model::{Class, Run};
use crate::web::http::{Problem, RequestContext, Result, attachment};

/// Without it, Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// A file for a spreadsheet. `name` is the file's name, without its extension.
pub fn spreadsheet(
    cx: &RequestContext,
    name: &str,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Result {
    // Excel splits on the separator of the computer's region, and the language is our best guess at that.
    let usual = if cx.t.plain("csv-separator") == ";" {
        b';'
    } else {
        b','
    };
    let mut format = WriterBuilder::new();
    format.delimiter(separator(cx)?.unwrap_or(usual));
    csv_file(format.quote_style(QuoteStyle::NonNumeric), name, rows)
}

pub fn csv_file(
    format: &mut WriterBuilder,
    name: &str,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Result {
    let mut file =
        (format.terminator(Terminator::CRLF)).from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    for row in rows {
        file.write_record(row).map_err(Problem::internal)?;
    }
    let file = file.into_inner().map_err(Problem::internal)?;
    Ok(attachment(
        &format!("{name}.csv"),
        "text/csv; charset=utf-8",
        file,
    ))
}

/// The parameter `separator`.
pub fn separator(cx: &RequestContext) -> Result<Option<u8>> {
    cx.params
        .one_of("separator", &[("comma", b','), ("semicolon", b';')])
}

/// Like `7B-beat-it-2027-01-31-answers`. A run without a date has its number instead.
pub fn file_name(class: &Class, run: &Run, contents: &str) -> String {
    let when = run.date_or_number();
    format!("{}-{}-{when}-{contents}", class.name, run.activity.name)
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
pub fn as_text(name: &str) -> String {
    if name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{name}")
    } else {
        name.to_owned()
    }
}

pub fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}
