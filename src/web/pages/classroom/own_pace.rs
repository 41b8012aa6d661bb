//! The posts by which someone goes through a run at their own pace, and the list of what is set.

use serde::Serialize;

use super::activity::named_activity;
use crate::model::{Assignment, ClassError, Date, RunNumber};
use crate::web::http::{BackTo, RequestContext, Result};
use crate::web::routes::Route;

#[derive(Serialize)]
pub struct AssignmentData {
    run: RunNumber,
    activity: &'static str,
    date: Option<Date>,
    /// Where they stopped, if they have begun.
    stage: Option<usize>,
    is_done: bool,
}

/// A pupil names a `run`, and a visitor with no class an `activity`.
pub async fn go_to(cx: RequestContext) -> Result {
    cx.require_cookies().back_to(Route::Lab)?;
    let run = match (
        cx.visitor.real_class(),
        named_activity(&cx.params)?.flatten(),
    ) {
        (Some(_), _) => cx.params.required_number("run", 1..=u32::MAX)?,
        (None, Some(activity)) => activity.order.into(),
        (None, None) => return Err(ClassError::NoLongerAPupil.into()),
    };
    let stages = cx.app().own_pace.stage_count(&cx.visitor, RunNumber(run))?;
    let stage = cx.params.required_number("to", 0..=stages - 1)?;
    let moved = cx.app().own_pace.go_to(&cx.visitor, RunNumber(run), stage);
    moved.await.back_to(Route::Home)?;
    Ok(cx.redirect(Route::Home))
}

pub async fn stop(cx: RequestContext) -> Result {
    cx.app().own_pace.stop(&cx.visitor).await?;
    Ok(cx.redirect(match cx.visitor.real_class() {
        Some(_) => Route::Home,
        None => Route::Lab,
    }))
}

/// Empty for anyone but a pupil.
pub async fn assigned(cx: &RequestContext) -> Result<Vec<AssignmentData>> {
    if cx.visitor.real_class().is_none() {
        return Ok(Vec::new());
    }
    let data = |Assignment {
                    run,
                    stage,
                    is_done,
                }| AssignmentData {
        run: run.number,
        activity: &run.activity.name,
        date: run.state.date,
        stage,
        is_done,
    };
    let assignments = cx.app().own_pace.assignments(&cx.visitor).await?;
    Ok(assignments.into_iter().map(data).collect())
}
