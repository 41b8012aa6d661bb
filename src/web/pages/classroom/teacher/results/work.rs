//! What one pupil did in one run: their goals, tries and answers.

use askama::Template;
use engine::game::Verdict;

use super::{Row, RunResults};
use crate::model::{Class, ClassError, PlayerId, Run};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, InClass, RequestContext, Result};
use crate::web::pages::classroom::activity::{QuestionView, StageText};
use crate::web::pages::classroom::class_forms::{named_pupil, named_run};
use crate::web::pages::classroom::teacher::head::{Head, Tab};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/teacher/work.html")]
struct WorkPage<'a> {
    layout: Layout,
    head: Head<'a>,
    results: &'a RunResults,
    row: &'a Row,
    answers: Vec<QuestionView>,
}

/// Without a `pupil`, it is the whole class's work at the projector.
pub async fn show(InClass(class, cx): InClass) -> Result {
    let (run, pupil) = (named_run(&cx, &class).await?, named_pupil(&cx, "pupil")?);
    let results = RunResults::of(&cx, &class, &run, "run").await?;
    let row = results.rows.iter().find(|row| row.player() == pupil);
    let row = row
        .ok_or(ClassError::UnknownPupil)
        .back_to(Route::Marks(&class.code))?;
    let answers = match pupil {
        Some(pupil) => answers_of(&cx, &class, &run, pupil).await?,
        None => Vec::new(),
    };
    cx.answer(
        || WorkPage {
            layout: Layout::new(&cx),
            head: Head::new(&cx, &class, Tab::Marks),
            results: &results,
            row,
            answers,
        },
        || results.row_data(row),
    )
}

pub async fn answers_of(
    cx: &RequestContext,
    class: &Class,
    run: &Run,
    pupil: PlayerId,
) -> Result<Vec<QuestionView>> {
    let questions = cx
        .app()
        .questions
        .of_pupil(&cx.visitor, class, run, pupil)
        .await?;
    Ok(questions
        .iter()
        .map(|it| QuestionView::for_pupil(cx.t, run, it))
        .collect())
}

impl WorkPage<'_> {
    fn stage_title(&self, index: usize) -> String {
        let activity = self.results.run.activity;
        let title = |stage| {
            self.layout
                .t
                .stage(activity, stage, StageText::Title)
                .to_string()
        };
        activity.stages.get(index).map(title).unwrap_or_default()
    }
}
