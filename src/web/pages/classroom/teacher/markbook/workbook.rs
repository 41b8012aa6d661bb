//! The markbook as an xlsx workbook, with one sheet of marks and one of goals.

use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::{for_download, register_name};
use crate::model::{Markbook, MarkbookEntry, Run};
use crate::web::http::{InClass, Locale, Problem, Result, attachment};

const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// The name, the id, the total, and what that is out of.
const FIRST_COLUMNS: [(&str, u8); 4] = [
    ("column-name", 28),
    ("column-id", 26),
    ("column-total", 9),
    ("column-out-of", 11),
];
const RUN_WIDTH: u8 = 12;
/// In points: four lines, for the longest name of an activity and its date.
const HEADING_HEIGHT: u8 = 60;

/// What a sheet counts.
struct Measure {
    title: &'static str,
    out_of: fn(&Run) -> usize,
    score: fn(MarkbookEntry) -> Option<u32>,
}

const SHEETS: [Measure; 2] = [
    Measure {
        title: "tab-marks",
        out_of: Run::out_of,
        score: |entry| entry.mark,
    },
    Measure {
        title: "goals-met",
        out_of: |run| run.activity.goals().len(),
        score: |entry| Some(entry.goals),
    },
];

pub async fn download(InClass(class, cx): InClass) -> Result {
    let (t, (book, name)) = (cx.t, for_download(&cx, &class).await?);
    let write = move || {
        let mut workbook = Workbook::new();
        for measure in &SHEETS {
            fill(workbook.add_worksheet(), t, &book, measure)?;
        }
        workbook.save_to_buffer()
    };
    let file = tokio::task::spawn_blocking(write).await?;
    Ok(attachment(
        &format!("{name}.xlsx"),
        MEDIA_TYPE,
        file.map_err(Problem::internal)?,
    ))
}

/// The first row has the headings, and the second what each run is out of.
fn fill(
    sheet: &mut Worksheet,
    t: Locale,
    book: &Markbook,
    measure: &Measure,
) -> Result<(), XlsxError> {
    let heading = Format::new().set_bold().set_text_wrap();
    let over_numbers = heading.clone().set_align(FormatAlign::Right);
    // This format keeps `007` as it is, even when the teacher edits the cell.
    let text = Format::new().set_num_format("@");
    sheet
        .set_name(t.plain(measure.title))?
        .set_freeze_panes(2, 1)?;
    sheet.set_repeat_columns(0, 0)?.set_repeat_rows(0, 1)?;
    sheet.set_landscape().set_row_height(0, HEADING_HEIGHT)?;
    let first = FIRST_COLUMNS.map(|(key, width)| (t.plain(key).to_owned(), width));
    let title = |run: &Run| format!("{}\n{}", t.activity(run.activity), run.date_or_number());
    let runs = book.runs.iter().map(|run| (title(run), RUN_WIDTH));
    for (column, (title, width)) in (0..).zip(first.into_iter().chain(runs)) {
        let format = if column < 2 { &heading } else { &over_numbers };
        sheet.write_string_with_format(0, column, title, format)?;
        sheet.set_column_width(column, width)?;
    }
    let totals = Vec::from_iter(book.runs.iter().map(|run| (measure.out_of)(run) as f64));
    sheet.write_string_with_format(1, 0, t.plain("column-out-of"), &heading)?;
    sheet.write_row_with_format(1, 4, totals.clone(), &heading)?;
    for (line, row) in (2..).zip(&book.rows) {
        sheet.write_string_with_format(line, 0, register_name(t, &row.pupil), &text)?;
        if let Some(id) = &row.pupil.school_id {
            sheet.write_string_with_format(line, 1, id.to_string(), &text)?;
        }
        let (mut sum, mut out_of) = (0, 0.0);
        for ((column, entry), total) in (4..).zip(&row.entries).zip(&totals) {
            if let Some(score) = entry.and_then(measure.score) {
                sheet.write_number(line, column, score)?;
                (sum, out_of) = (sum + score, out_of + total);
            }
        }
        if out_of > 0.0 {
            sheet.write_row(line, 2, [sum.into(), out_of])?;
        }
    }
    Ok(())
}
