//! Turning a class list's file into sheets of cells. Its contents say what it is, not its name.

mod text;
mod workbook;

use crate::model::class_list::{LARGEST_LIST_MB, ListError, Sheet};
use crate::model::names::{folded, one_line};

/// In characters. It is more than any name or id may have, so a cell that is cut is still refused.
const LONGEST_CELL: usize = 150;

/// The sheet that is named after the class comes first, or else one that has headings.
pub fn read(file: &[u8], class_name: &str) -> Result<Vec<Sheet>, ListError> {
    let mut sheets = match file {
        _ if file.len() > LARGEST_LIST_MB << 20 => return Err(ListError::TooLarge),
        [b'P', b'K', 3, 4, ..] => workbook::read(file)?,
        // An old or encrypted workbook, and a PDF.
        [0xD0, 0xCF, 0x11, 0xE0, ..] | [b'%', b'P', b'D', b'F', ..] => {
            return Err(ListError::UnknownFormat);
        }
        _ => vec![text::read(file)?],
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    sheets.sort_by_key(|it| {
        (
            folded(&it.name) != folded(class_name),
            it.heading_row.is_none(),
        )
    });
    match sheets.is_empty() {
        true => Err(ListError::NoNames),
        false => Ok(sheets),
    }
}

fn cell(text: &str) -> String {
    one_line(&String::from_iter(text.trim().chars().take(LONGEST_CELL)))
}
