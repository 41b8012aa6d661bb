//! Reading the PHP site's table `xo`, however a program or a person has saved it.
//!
//! Its columns are `id`, `a1` to `a9` (0 empty, 1 the machine, 2 the visitor) and `v`.

mod csv;
mod field;
mod json;
mod sql;
mod table;
mod tokens;

use super::report::ParsedMemory;
use crate::app::Unreadable;

/// Takes SQL or delimited values, whose lines end in `\n`.
pub(super) fn read_text(text: &str) -> Result<ParsedMemory, Unreadable> {
    let table = sql::read(text)?.or_else(|| csv::read(text));
    table.ok_or(Unreadable::UnknownFormat)?.finish()
}

pub(super) fn read_json(json: &str, text: &str) -> Result<ParsedMemory, Unreadable> {
    let table = json::read(json, text)?;
    table.ok_or(Unreadable::UnknownFormat)?.finish()
}
