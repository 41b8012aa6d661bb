//! The markbook as CSV for the grade imports of Canvas and Moodle.
//!
//! Canvas requires the first five columns, with these English headings, and matches a row by either
//! id or else by the exact name. Moodle lets the teacher map any column to an e-mail address, a
//! username or an id number. It gives a row without one to the pupil of the row above.

use csv::WriterBuilder;

use super::{for_download, register_name};
use crate::model::{MarkbookRow, SchoolId};
use crate::web::http::{InClass, Result};
use crate::web::pages::classroom::spreadsheet::{as_text, csv_file, or_blank, separator};

const IDENTITY: [&str; 5] = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];

#[derive(Clone, Copy, PartialEq)]
enum System {
    /// Adds the row that tells Canvas each run's total, which Moodle cannot read.
    Canvas,
    /// Leaves out the pupils who have no id.
    Moodle,
}

pub async fn download(InClass(class, cx): InClass) -> Result {
    let system = cx.params.one_of(
        "for",
        &[("canvas", System::Canvas), ("moodle", System::Moodle)],
    )?;
    let (t, (mut book, name)) = (cx.t, for_download(&cx, &class).await?);
    match system {
        Some(System::Moodle) => book.rows.retain(|row| row.pupil.school_id.is_some()),
        // With no row above it, one without an id stops Moodle, and changes nobody's marks.
        _ => book.rows.sort_by_key(|row| row.pupil.school_id.is_some()),
    }
    let mut headings = Vec::from(IDENTITY.map(String::from));
    // Canvas tells columns apart by their headings, and takes a final "(123)" for one of its own ids.
    headings.extend(book.runs.iter().map(|run| {
        let total = t.say("out-of").with("total", run.out_of());
        format!("{}. {} ({total})", run.number, t.run(run))
    }));
    let totals = ["Points Possible", "", "", "", ""]
        .map(String::from)
        .into_iter();
    let totals = totals.chain(book.runs.iter().map(|run| run.out_of().to_string()));
    let cells = |row: &MarkbookRow| {
        let id = or_blank(row.pupil.school_id.as_ref().map(SchoolId::to_string));
        let identity = [&register_name(t, &row.pupil), "", &id, &id, &class.name].map(as_text);
        identity
            .into_iter()
            .chain(row.marks().map(or_blank))
            .collect()
    };
    let rows = ([headings].into_iter())
        .chain((system == Some(System::Canvas)).then(|| totals.collect()))
        .chain(book.rows.iter().map(cells));
    // Quotation marks stand only where needed: Canvas cannot read one right after the byte-order mark.
    let mut format = WriterBuilder::new();
    csv_file(
        format.delimiter(separator(&cx)?.unwrap_or(b',')),
        &name,
        rows,
    )
}
