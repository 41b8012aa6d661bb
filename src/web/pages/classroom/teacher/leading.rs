//! The posts by which a teacher leads an activity.

use engine::opponent::Opponent;

use crate::model::{Activity, Class, ClassError, MOST_PUPILS, Run};
use crate::web::http::{BackTo, Result, Visit};
use crate::web::pages::classroom::activity::named_activity;
use crate::web::pages::classroom::classes::become_teacher;
use crate::web::pages::classroom::code::ClassCode;

pub async fn begin(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    visit.params.required("activity")?;
    let activity = named_activity(&visit.params)?.flatten();
    let begun = visit
        .app()
        .activities
        .begin(&visit.visitor, &class, activity);
    code.back_to_form(&visit, begun.await)
}

pub async fn rehearse(code: ClassCode, visit: Visit) -> Result {
    visit.app().classes.to_run(&visit.visitor, &code.0)?;
    let activity = named_activity(&visit.params)?
        .flatten()
        .or(Activity::all().first());
    let activity = activity.ok_or(ClassError::NoActivity)?;
    let rehearsal = visit
        .app()
        .rehearsals
        .start(&visit.visitor, &code.0, activity)
        .await;
    let rehearsal = rehearsal.back_to(code.teacher_page())?;
    let page = ClassCode(rehearsal.code.clone()).teacher_page();
    Ok(become_teacher(visit, &rehearsal, &page))
}

pub async fn go_to(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    let last = run(&class, &code)?.activity.stages.len() - 1;
    let stage = visit.params.required_number("to", 0..=last)?;
    let moved = visit.app().activities.go_to(&visit.visitor, &class, stage);
    code.back_to_form(&visit, moved.await)
}

pub async fn reveal(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    let question = visit.params.required("question")?;
    let revealed = visit
        .app()
        .activities
        .reveal(&visit.visitor, &class, question);
    code.back_to_form(&visit, revealed.await)
}

/// Without a `pupil`, it is a lesson of the machine at the projector.
pub async fn show_lesson(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    let pupil = visit.params.get("pupil").map(str::parse).transpose();
    let pupil = pupil.map_err(|_| ClassError::UnknownPupil)?;
    let shown = visit
        .app()
        .activities
        .show_lesson(&visit.visitor, &class, pupil);
    code.back_to_form(&visit, shown.await)
}

pub async fn pick_runners(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    let runner = |name| Result::<Opponent>::Ok(visit.params.required(name)?.parse()?);
    let runners = [runner("one")?, runner("other")?];
    let picked = visit
        .app()
        .activities
        .pick_runners(&visit.visitor, &class, runners);
    code.back_to_form(&visit, picked.await)
}

pub async fn start_self_play(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    let started = visit.app().self_play.start(&visit.visitor, class);
    code.back_to_form(&visit, started.await)
}

pub async fn choose_devices(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    let is_on = visit.params.switch("projector_only")?.unwrap_or(true);
    let chosen = visit
        .app()
        .activities
        .use_projector_only(&visit.visitor, &class, is_on);
    code.back_to_form(&visit, chosen.await)
}

pub async fn count_hands(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    let run = run(&class, &code)?;
    let question = visit.params.required("question")?;
    let asking = run.asking(question).ok_or(ClassError::UnknownQuestion)?;
    let most = u32::try_from(MOST_PUPILS).unwrap_or(u32::MAX);
    let count = |option| {
        Ok(visit
            .params
            .number(&format!("hands-{option}"), 0..=most)?
            .unwrap_or(0))
    };
    let hands = (0..asking.question.form.option_count())
        .map(count)
        .collect::<Result<_>>()?;
    let counted = visit
        .app()
        .activities
        .count_hands(&visit.visitor, &class, question, hands);
    code.back_to_form(&visit, counted.await)
}

fn run<'a>(class: &'a Class, code: &ClassCode) -> Result<&'a Run> {
    let run = class.run.as_ref().ok_or(ClassError::NoActivity);
    run.back_to(code.teacher_page())
}
