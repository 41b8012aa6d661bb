//! The printed plan of an activity, made of the same stages and words that lead it.

use askama::Template;
use serde::Serialize;

use super::activity::{Line, named_activity};
use crate::model::{Activity, ClassError, StageKind};
use crate::web::draw::Layout;
use crate::web::http::{Phrase, Result, Visit};

#[derive(Template)]
#[template(path = "classroom/lesson_plan.html")]
struct LessonPlanPage<'a> {
    layout: Layout,
    activity: &'a Activity,
    stages: &'a [PlanStage],
}

#[derive(Serialize)]
struct LessonPlanData<'a> {
    activity: &'a str,
    stages: &'a [PlanStage],
}

#[derive(Serialize)]
struct PlanStage {
    from: u8,
    until: u8,
    /// Where pupils are.
    page: &'static str,
    title: Phrase,
    steps: Phrase,
    question: Phrase,
    answer: Phrase,
}

pub async fn show(visit: Visit) -> Result {
    let activity = named_activity(&visit.params)?
        .flatten()
        .or(Activity::all().first());
    let activity = activity.ok_or(ClassError::NoActivity)?;
    let stages = activity.stages.iter().scan(0, |clock, stage| {
        let lines = [Line::Title, Line::Say, Line::Ask, Line::Hear];
        let [title, steps, question, answer] =
            lines.map(|line| visit.t.stage(activity, stage, line));
        let (from, page) = (
            *clock,
            if stage.kind == StageKind::Lobby {
                "/join"
            } else {
                "/"
            },
        );
        *clock += stage.minutes;
        Some(PlanStage {
            from,
            until: *clock,
            page,
            title,
            steps,
            question,
            answer,
        })
    });
    let stages: Vec<_> = stages.collect();
    visit.answer(
        || LessonPlanPage {
            layout: Layout::new(&visit),
            activity,
            stages: &stages,
        },
        || LessonPlanData {
            activity: &activity.name,
            stages: &stages,
        },
    )
}
