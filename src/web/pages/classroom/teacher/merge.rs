//! Merging two pupils who are one child.

use askama::Template;

use super::removal::{ChosenData, ChosenPupil};
use crate::model::Class;
use crate::web::draw::Layout;
use crate::web::http::{BackTo, InClass, Result};
use crate::web::pages::classroom::class_forms::required_pupil;
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/teacher/merge.html")]
struct MergePage<'a> {
    layout: Layout,
    class: &'a Class,
    one: &'a ChosenPupil,
    other: &'a ChosenPupil,
}

pub async fn ask(InClass(class, cx): InClass) -> Result {
    let pupils = ChosenPupil::all(&cx, &class).await?;
    let [one, other] = &pupils[..] else {
        return Ok(cx.redirect(Route::Pupils(&class.code).with("did", "did-nothing")));
    };
    cx.answer(
        || MergePage {
            layout: Layout::new(&cx),
            class: &class,
            one,
            other,
        },
        || ChosenData { pupils: &pupils },
    )
}

pub async fn merge(InClass(class, cx): InClass) -> Result {
    let (keep, other) = (required_pupil(&cx, "keep")?, required_pupil(&cx, "other")?);
    let page = Route::Pupils(&class.code);
    let merged = cx.app().pupils.merge(&cx.visitor, &class, keep, other);
    merged.await.back_to(page)?;
    Ok(cx.redirect(page.with("did", "did-merge")))
}

impl MergePage<'_> {
    /// Who may be kept, each with the other. A pupil from the class list is never the one to go.
    fn choices(&self) -> impl Iterator<Item = (&ChosenPupil, &ChosenPupil)> {
        let both = [(self.one, self.other), (self.other, self.one)];
        (both.into_iter()).filter(|(keep, other)| keep.is_listed || !other.is_listed)
    }
}
