//! The printed plan of an activity, made of the same stages and words that lead it.

use askama::Template;
use serde::Serialize;

use super::activity::{QuestionData, QuestionView, StageText};
use super::handout::Handout;
use crate::model::{Activity, StageKind};
use crate::web::draw::Layout;
use crate::web::http::{Phrase, RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/lesson_plan.html")]
struct LessonPlanPage<'a> {
    layout: Layout,
    activity: &'a Activity,
    handout: Handout,
    stages: &'a [PlanStage],
    ticket: &'a [QuestionView],
}

#[derive(Serialize)]
struct LessonPlanData<'a> {
    activity: &'a str,
    ticket: Vec<QuestionData>,
    stages: &'a [PlanStage],
}

#[derive(Serialize)]
struct PlanStage {
    from: u8,
    until: u8,
    /// The path of the page that pupils have open.
    page: String,
    title: Phrase,
    steps: Phrase,
    question: Phrase,
    answer: Phrase,
}

pub async fn show(cx: RequestContext) -> Result {
    let handout = Handout::of(&cx)?;
    let (activity, ticket) = (handout.activity, handout.ticket(&cx, false).await?);
    let stages = activity.stages.iter().scan(0, |clock, stage| {
        let lines = [
            StageText::Title,
            StageText::Say,
            StageText::Ask,
            StageText::Hear,
        ];
        let [title, steps, question, answer] = lines.map(|line| cx.t.stage(activity, stage, line));
        let (from, page) = (
            *clock,
            if stage.kind == StageKind::Lobby {
                Route::Join
            } else {
                Route::Home
            },
        );
        *clock += stage.minutes;
        Some(PlanStage {
            from,
            until: *clock,
            page: page.to_string(),
            title,
            steps,
            question,
            answer,
        })
    });
    let stages: Vec<_> = stages.collect();
    cx.answer(
        || LessonPlanPage {
            layout: Layout::new(&cx),
            activity,
            handout,
            ticket: &ticket,
            stages: &stages,
        },
        || LessonPlanData {
            activity: &activity.name,
            ticket: ticket.iter().map(QuestionView::data).collect(),
            stages: &stages,
        },
    )
}
