//! Marks: the results of each time that the class did an activity.

use askama::Template;
use serde::Serialize;

use super::answers::RunResults;
use super::head::{Head, Tab};
use crate::model::{ClassError, Run, RunNumber};
use crate::web::draw::Layout;
use crate::web::http::{InClass, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/teacher/marks.html")]
struct MarksPage<'a> {
    layout: Layout,
    head: Head<'a>,
    runs: &'a [Run],
    /// Of the run that `run` names, or else of the latest.
    results: Option<&'a RunResults>,
}

#[derive(Serialize)]
struct MarksData {
    runs: Vec<RunData>,
}

#[derive(Serialize)]
struct RunData {
    number: RunNumber,
    activity: &'static str,
}

pub async fn show(InClass(class, cx): InClass) -> Result {
    let (overviews, visitor) = (&cx.app().overviews, &cx.visitor);
    let runs = overviews.runs(visitor, &class).await?;
    let number = cx.params.number("run", 1..=u32::MAX)?.map(RunNumber);
    let results = match runs
        .iter()
        .rfind(|run| number.is_none_or(|it| it == run.number))
    {
        Some(run) => Some(RunResults::of(&cx, &class, run).await?),
        None if number.is_some() => return Err(ClassError::UnknownRun.into()),
        None => None,
    };
    let data = |run: &Run| RunData {
        number: run.number,
        activity: &run.activity.name,
    };
    cx.answer(
        || MarksPage {
            layout: Layout::new(&cx),
            head: Head::new(&cx, &class, Tab::Marks),
            runs: &runs,
            results: results.as_ref(),
        },
        || MarksData {
            runs: runs.iter().map(data).collect(),
        },
    )
}
