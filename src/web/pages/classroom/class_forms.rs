//! What a class's forms share: the check for a stale tab, and the page that they lead back to.

use crate::model::{Class, ClassError};
use crate::web::http::{BackTo, Problem, RequestContext, Result};
use crate::web::routes::{Route, Url};

/// The page that a teacher's form was on: their own or, with `from=projector`, the projector's.
pub fn page_of_form(cx: &RequestContext, class: &Class) -> Url {
    match cx.params.get("from") {
        Some("projector") => {
            let projector = Route::Projector(&class.code).to_url();
            projector.with_some("question", cx.params.get("question"))
        }
        _ => Route::Teacher(&class.code).to_url(),
    }
}

/// Leads back to that page, by a redirect or from an error.
pub fn back_to_form(
    cx: &RequestContext,
    class: &Class,
    outcome: Result<(), impl Into<Problem>>,
) -> Result {
    let page = page_of_form(cx, class);
    outcome.back_to(&page)?;
    Ok(cx.redirect(page))
}

/// [`ensure_current`] for a teacher's form.
pub fn ensure_can_lead(cx: &RequestContext, class: &Class) -> Result<()> {
    ensure_current(cx, class).back_to(page_of_form(cx, class))
}

/// A form names the `run` and `stage` that its page showed, so that an old tab changes no other.
pub fn ensure_current(cx: &RequestContext, class: &Class) -> Result<()> {
    let run = cx.params.number("run", 0..=u32::MAX)?;
    let stage = cx.params.number("stage", 0..=usize::from(u8::MAX))?;
    let (present_run, present_stage) = class.stage_numbers();
    match run.is_none_or(|it| it == present_run) && stage.is_none_or(|it| it == present_stage) {
        true => Ok(()),
        false => Err(ClassError::MovedOn.into()),
    }
}
