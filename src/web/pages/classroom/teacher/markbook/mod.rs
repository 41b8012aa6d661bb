//! The markbook: pupils by runs.

pub mod grade_import;
pub mod workbook;

use std::ops::Range;

use askama::Template;
use serde::Serialize;

use super::head::{Head, Tab};
use crate::model::{
    Class, ClassError, Date, MOST_RUNS, Markbook, MarkbookRow, Pace, Pupil, Run, RunNumber,
    SchoolId,
};
use crate::web::draw::Layout;
use crate::web::http::{InClass, Locale, RequestContext, Result};
use crate::web::pages::classroom::spreadsheet::file_name;
use crate::web::routes::Route;

/// A page has no more columns than this. The totals, the JSON and the files cover all the runs.
const RUNS_ON_A_PAGE: usize = 12;

#[derive(Template)]
#[template(path = "classroom/teacher/marks.html")]
struct MarksPage<'a> {
    layout: Layout,
    head: Head<'a>,
    book: &'a Markbook,
    /// Counted from the latest runs, which are on page 1.
    page: usize,
}

#[derive(Serialize)]
struct MarksData<'a> {
    runs: Vec<RunData<'a>>,
    pupils: Vec<RowData<'a>>,
}

#[derive(Serialize)]
struct RunData<'a> {
    number: RunNumber,
    activity: &'a str,
    date: Option<&'a Date>,
    out_of: usize,
    goals: usize,
    pace: Pace,
    is_open: bool,
}

#[derive(Serialize)]
struct RowData<'a> {
    id: String,
    name: String,
    full_name: Option<&'a str>,
    school_id: Option<&'a SchoolId>,
    marks: Vec<Option<u32>>,
    goals: Vec<Option<u32>>,
    unmarked: u32,
    total: u32,
    out_of: usize,
}

pub async fn show(InClass(class, cx): InClass) -> Result {
    let book = sorted_markbook(&cx, &class).await?;
    let page = cx
        .params
        .number("page", 1..=MOST_RUNS as usize)?
        .unwrap_or(1);
    cx.answer(
        || MarksPage {
            layout: Layout::new(&cx),
            head: Head::new(&cx, &class, Tab::Marks),
            page: page.min(book.runs.len().div_ceil(RUNS_ON_A_PAGE).max(1)),
            book: &book,
        },
        || MarksData {
            runs: book.runs.iter().map(RunData::new).collect(),
            pupils: book
                .rows
                .iter()
                .map(|row| RowData::new(cx.t, &book, row))
                .collect(),
        },
    )
}

impl MarksPage<'_> {
    /// The indices of the runs on this page.
    fn shown(&self) -> Range<usize> {
        let end = self.book.runs.len() - (self.page - 1) * RUNS_ON_A_PAGE;
        end.saturating_sub(RUNS_ON_A_PAGE)..end
    }

    fn has_ids(&self) -> bool {
        self.book
            .rows
            .iter()
            .any(|row| row.pupil.school_id.is_some())
    }

    fn unmarked_in(&self, run: usize) -> u32 {
        let entries = self.book.rows.iter().filter_map(|row| row.entries[run]);
        entries.map(|it| it.unmarked).sum()
    }
}

impl<'a> RunData<'a> {
    fn new(run: &'a Run) -> Self {
        Self {
            number: run.number,
            activity: &run.activity.name,
            date: run.state.date.as_ref(),
            out_of: run.out_of(),
            goals: run.activity.goals().len(),
            pace: run.state.pace,
            is_open: run.state.is_open,
        }
    }
}

impl<'a> RowData<'a> {
    fn new(t: Locale, book: &Markbook, row: &'a MarkbookRow) -> Self {
        let (total, out_of) = book.total(row);
        Self {
            id: row.pupil.player.to_string(),
            name: t.name(&row.pupil.name),
            full_name: row.pupil.full_text(),
            school_id: row.pupil.school_id.as_ref(),
            marks: row.marks().collect(),
            goals: row.entries.iter().map(|it| it.map(|it| it.goals)).collect(),
            unmarked: row.entries.iter().flatten().map(|it| it.unmarked).sum(),
            total,
            out_of,
        }
    }
}

async fn sorted_markbook(cx: &RequestContext, class: &Class) -> Result<Markbook> {
    let mut book = cx.app().results.markbook(&cx.visitor, class).await?;
    cx.t.sort_by_name(&mut book.rows, |row| &row.pupil.name);
    Ok(book)
}

/// The markbook for a file, and the file's name. With the parameter `run`, it has only that run.
async fn for_download(cx: &RequestContext, class: &Class) -> Result<(Markbook, String)> {
    let mut book = sorted_markbook(cx, class).await?;
    let Some(number) = cx.params.number("run", 1..=u32::MAX)?.map(RunNumber) else {
        let today = cx.app().results.today().await?;
        let activity = match &*book.runs {
            [run] => &run.activity.name,
            _ => "all",
        };
        let name = format!("{}-{activity}-{today}-marks", class.name);
        return Ok((book, name));
    };
    let index = book.runs.iter().position(|run| run.number == number);
    let index = index.ok_or(ClassError::UnknownRun)?;
    for row in &mut book.rows {
        row.entries = vec![row.entries[index]];
    }
    book.runs = vec![book.runs.swap_remove(index)];
    let name = file_name(class, &book.runs[0], "marks");
    Ok((book, name))
}

/// The name by which a school knows them, if it is stored.
fn register_name(t: Locale, pupil: &Pupil) -> String {
    pupil
        .full_text()
        .map_or_else(|| t.name(&pupil.name), str::to_owned)
}
