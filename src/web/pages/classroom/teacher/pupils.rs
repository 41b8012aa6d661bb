//! Pupils: the class list, and the form that adds to it.

use askama::Template;
use serde::Serialize;

use super::data::teacher_data;
use super::head::{Head, Tab};
use crate::model::{MOST_PUPILS, Pupil, codes};
use crate::web::draw::Layout;
use crate::web::http::{InClass, RequestContext, Result};
use crate::web::pages::classroom::class_forms::back_to_form;
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/teacher/pupils.html")]
struct PupilsPage<'a> {
    layout: Layout,
    head: Head<'a>,
    pupils: Vec<Pupil>,
    report: Option<ListReport>,
}

/// How many of a list's rows added a pupil, were in the class already, and were left out.
#[derive(Serialize)]
struct ListReport {
    added: u32,
    known: u32,
    skipped: u32,
}

pub async fn show(InClass(class, cx): InClass) -> Result {
    let report = ListReport::of(&cx)?;
    if cx.wants_json {
        return teacher_data(&cx, &class, report).await;
    }
    let mut pupils = cx.app().pupils.all(&cx.visitor, &class).await?;
    cx.t.sort_by_name(&mut pupils, |it| &it.name);
    cx.show(&PupilsPage {
        layout: Layout::new(&cx),
        head: Head::new(&cx, &class, Tab::Pupils),
        pupils,
        report,
    })
}

pub async fn show_names(InClass(class, cx): InClass) -> Result {
    let is_on = cx.params.switch("shown")?.unwrap_or(true);
    let shown = cx.app().pupils.show_names(&cx.visitor, &class, is_on);
    let done = if is_on {
        "did-show-names"
    } else {
        "did-hide-names"
    };
    back_to_form(&cx, &class, shown, done)
}

impl ListReport {
    fn of(cx: &RequestContext) -> Result<Option<Self>> {
        let count = |name| cx.params.number(name, 0..=u32::MAX);
        let counts = count("added")?.zip(count("known")?).zip(count("skipped")?);
        Ok(counts.map(|((added, known), skipped)| Self {
            added,
            known,
            skipped,
        }))
    }
}
