//! The class that an address names.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;

use crate::model::{Class, ClassError, codes};
use crate::web::http::{BackTo, Problem, Result, Site, Visit, see_other};

/// The `{code}` in a class's address.
pub struct ClassCode(pub String);

impl ClassCode {
    pub fn teacher_page(&self) -> String {
        format!("/class/{}/teacher", self.0)
    }

    /// The page that a teacher's form was on: their own, or with `from=projector` that.
    pub fn page_of_form(&self, visit: &Visit) -> String {
        match (visit.params.get("from"), visit.params.get("question")) {
            (Some("projector"), Some(question)) => {
                let question: String =
                    form_urlencoded::byte_serialize(question.as_bytes()).collect();
                format!("/class/{}?question={question}", self.0)
            }
            (Some("projector"), None) => format!("/class/{}", self.0),
            _ => self.teacher_page(),
        }
    }

    /// The class for its teacher, if it is still where their form says. Rights come first, so that
    /// a stranger learns nothing from an error.
    pub fn to_lead(&self, visit: &Visit) -> Result<Arc<Class>> {
        let class = visit.app().classes.to_run(&visit.visitor, &self.0)?;
        ensure_current(visit, &class).back_to(self.page_of_form(visit))?;
        Ok(class)
    }

    /// Leads back to that page, be it by a redirect or from an error.
    pub fn back_to_form(&self, visit: &Visit, outcome: Result<(), impl Into<Problem>>) -> Result {
        let page = self.page_of_form(visit);
        outcome.back_to(&page)?;
        Ok(see_other(&page))
    }
}

impl FromRequestParts<Arc<Site>> for ClassCode {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self> {
        let code = Path::<String>::from_request_parts(parts, site).await;
        code.map(|Path(code)| Self(codes::normalised(&code)))
            .map_err(|_| ClassError::Gone.into())
    }
}

/// A form names the `run` and `stage` that its page showed, so that an old tab changes no other.
pub fn ensure_current(visit: &Visit, class: &Class) -> Result<()> {
    let run = visit.params.number("run", 0..=u32::MAX)?;
    let stage = visit.params.number("stage", 0..=usize::from(u8::MAX))?;
    let (present_run, present_stage) = class.stage_numbers();
    match run.is_none_or(|it| it == present_run) && stage.is_none_or(|it| it == present_stage) {
        true => Ok(()),
        false => Err(ClassError::MovedOn.into()),
    }
}
