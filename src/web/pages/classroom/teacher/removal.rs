//! Erasing pupils: those that the teacher has ticked, or a flood of false ones.

use askama::Template;
use serde::Serialize;

use crate::model::{Class, Pupil};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, InClass, RequestContext, Result};
use crate::web::pages::classroom::class_forms::{back_to_form, ticked_pupils};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/teacher/remove.html")]
struct RemovePage<'a> {
    layout: Layout,
    class: &'a Class,
    pupils: &'a [ChosenPupil],
}

#[derive(Serialize)]
pub struct ChosenData<'a> {
    pub pupils: &'a [ChosenPupil],
}

#[derive(Serialize)]
pub struct ChosenPupil {
    pub id: String,
    pub name: String,
    #[serde(skip)]
    pub is_listed: bool,
}

pub async fn ask(InClass(class, cx): InClass) -> Result {
    let pupils = ChosenPupil::all(&cx, &class).await?;
    if pupils.is_empty() && !cx.wants_json {
        return Ok(cx.redirect(Route::Pupils(&class.code).with("did", "did-nothing")));
    }
    cx.answer(
        || RemovePage {
            layout: Layout::new(&cx),
            class: &class,
            pupils: &pupils,
        },
        || ChosenData { pupils: &pupils },
    )
}

pub async fn remove(InClass(class, cx): InClass) -> Result {
    cx.params.required("pupil")?;
    let page = Route::Pupils(&class.code);
    let removed = cx
        .app()
        .pupils
        .remove(&cx.visitor, &class, ticked_pupils(&cx)?);
    removed.await.back_to(page)?;
    Ok(cx.redirect(page.with("did", "did-remove")))
}

/// Locks the class first, so that no more can join while the others are removed.
pub async fn remove_flood(InClass(class, cx): InClass) -> Result {
    let (app, visitor) = (cx.app(), &cx.visitor);
    let locked = app
        .classes
        .adjust(visitor, &class.code, None, |it| it.locked = true);
    locked.await?;
    let flood = app.pupils.flood(visitor, &class).await?;
    let removed = app.pupils.remove(visitor, &class, flood).await;
    back_to_form(&cx, &class, removed, "did-remove")
}

impl ChosenPupil {
    /// Those of the ticked pupils who are still in the class.
    pub async fn all(cx: &RequestContext, class: &Class) -> Result<Vec<Self>> {
        let (ticked, mut pupils) = (
            ticked_pupils(cx)?,
            cx.app().pupils.all(&cx.visitor, class).await?,
        );
        pupils.retain(|it| ticked.contains(&it.player));
        cx.t.sort_by_name(&mut pupils, |it| &it.name);
        let chosen = |pupil: &Pupil| Self {
            id: pupil.player.to_string(),
            name: cx.t.name(&pupil.name),
            is_listed: pupil.is_listed(),
        };
        Ok(pupils.iter().map(chosen).collect())
    }
}
