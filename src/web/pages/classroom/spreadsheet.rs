//! A table as a file that a spreadsheet opens.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::web::http::{Problem, RequestContext, Result, attachment};

/// Without it, Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Reads the parameter `separator`. `name` is the file's name, without its extension.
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
    let separator = cx
        .params
        .one_of("separator", &[("comma", b','), ("semicolon", b';')])?;
    let mut file = WriterBuilder::new()
        .delimiter(separator.unwrap_or(usual))
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    for row in rows {
        file.write_record(row).map_err(Problem::internal)?;
    }
    let (name, file) = (
        format!("{name}.csv"),
        file.into_inner().map_err(Problem::internal)?,
    );
    Ok(attachment(&name, "text/csv; charset=utf-8", file))
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
pub fn as_text(name: &str) -> String {
    if name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{name}")
    } else {
        name.to_owned()
    }
}
