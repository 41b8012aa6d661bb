//! A list as an xlsx workbook. It is read cell by cell, since a small file can describe a vast sheet.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::ZipArchive;

use super::cell;
use crate::model::class_list::{Line, ListError, MOST_COLUMNS, MOST_ROWS, Row, Sheet};

const MOST_UNPACKED_BYTES: u64 = 20 << 20;
/// For the cells of all the sheets together. Any number of cells can share one long text.
const MOST_CELL_BYTES: usize = 8 << 20;
const MOST_SHEETS: usize = 50;

pub fn read(file: &[u8]) -> Result<Vec<Sheet>, ListError> {
    if unpacked_size(file).map_err(|_| ListError::UnknownFormat)? > MOST_UNPACKED_BYTES {
        return Err(ListError::TooLarge);
    }
    let mut workbook = Xlsx::new(Cursor::new(file))?;
    let (mut sheets, mut room) = (Vec::new(), MOST_CELL_BYTES);
    let mut all = workbook.sheets_metadata().to_vec();
    all.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    for sheet in all.into_iter().take(MOST_SHEETS) {
        let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
        let mut rows: BTreeMap<u32, Vec<String>> = BTreeMap::new();
        while rows.len() <= MOST_ROWS
            && let Some((found, style)) = reader.next_cell_with_style_id()?
        {
            let format = reader
                .styles()
                .get(style)
                .and_then(|it| it.number_format.as_ref());
            let text = text_of(found.get_value(), format.map_or("", |it| &it.format_code));
            let (row, column) = (found.get_position().0, found.get_position().1 as usize);
            if column < MOST_COLUMNS && !text.is_empty() {
                let cells = rows.entry(row).or_default();
                let added = (column + 1).saturating_sub(cells.len());
                let bytes = text.len() + added * size_of::<String>();
                room = room.checked_sub(bytes).ok_or(ListError::TooLarge)?;
                cells.resize(cells.len() + added, String::new());
                cells[column] = text;
            }
        }
        let row = |(index, cells)| Row {
            line: Line(u64::from(index) + 1),
            cells,
        };
        sheets.push(Sheet::new(cell(&sheet.name), rows.into_iter().map(row)));
    }
    Ok(sheets)
}

/// It stops counting just past the limit. The sizes that the archive declares cannot be trusted.
fn unpacked_size(file: &[u8]) -> io::Result<u64> {
    let (mut archive, mut size) = (ZipArchive::new(Cursor::new(file))?, 0);
    for index in 0..archive.len() {
        let mut part = archive
            .by_index(index)?
            .take(MOST_UNPACKED_BYTES + 1 - size);
        size += io::copy(&mut part, &mut io::sink())?;
    }
    Ok(size)
}

/// A format like `000` shows the number 7 as 007, and that is the pupil's id.
fn text_of(value: &DataRef, format: &str) -> String {
    let is_padded = format.bytes().all(|it| it == b'0');
    let width = if is_padded { format.len().min(20) } else { 0 };
    match value {
        DataRef::String(text) => cell(text),
        DataRef::SharedString(text) => cell(text),
        DataRef::Int(number) => format!("{number:0width$}"),
        DataRef::Float(number) => cell(&format!("{number:0width$}")),
        DataRef::Bool(value) => value.to_string(),
        _ => String::new(),
    }
}

impl From<XlsxError> for ListError {
    fn from(_: XlsxError) -> Self {
        Self::UnknownFormat
    }
}
