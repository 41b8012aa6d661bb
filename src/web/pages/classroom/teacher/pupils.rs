//! Renaming pupils, and removing them.

use askama::Template;
use serde::Serialize;

use crate::model::{Class, ClassError, PlayerId};
use crate::web::draw::Layout;
use crate::web::http::{InClass, RequestContext, Result, typed_name};
use crate::web::pages::classroom::class_forms::back_to_form;
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/teacher/remove.html")]
struct RemovePage<'a> {
    layout: Layout,
    class: &'a Class,
    pupils: &'a [ChosenPupil],
}

#[derive(Serialize)]
struct RemoveData<'a> {
    pupils: &'a [ChosenPupil],
}

#[derive(Serialize)]
struct ChosenPupil {
    id: String,
    name: String,
}

pub async fn rename(InClass(class, cx): InClass) -> Result {
    let pupil = pupil(cx.params.required("pupil")?)?;
    let name = cx.params.get("name").map(typed_name);
    let renamed = cx
        .app()
        .players
        .rename_pupil(&cx.visitor, class.id, pupil, name);
    back_to_form(&cx, &class, renamed.await)
}

/// Asks for confirmation, and names those of the chosen pupils who are still in the class.
pub async fn ask(InClass(class, cx): InClass) -> Result {
    let (chosen, mut pupils) = (chosen(&cx)?, Vec::new());
    for pupil in cx.app().overviews.pupils(&cx.visitor, &class).await? {
        if chosen.contains(&pupil.player) {
            pupils.push(ChosenPupil {
                id: pupil.player.to_string(),
                name: cx.t.name(&pupil.name),
            });
        }
    }
    if pupils.is_empty() && !cx.wants_json {
        return Ok(cx.redirect(Route::Teacher(&class.code).with("open", "pupils")));
    }
    cx.answer(
        || RemovePage {
            layout: Layout::new(&cx),
            class: &class,
            pupils: &pupils,
        },
        || RemoveData { pupils: &pupils },
    )
}

pub async fn remove(InClass(class, cx): InClass) -> Result {
    cx.params.required("pupil")?;
    let removed = cx
        .app()
        .players
        .remove_pupils(&cx.visitor, class.id, chosen(&cx)?);
    back_to_form(&cx, &class, removed.await)
}

/// Locks the class first, so that no more can join while the others are removed.
pub async fn remove_flood(InClass(class, cx): InClass) -> Result {
    let (app, visitor) = (cx.app(), &cx.visitor);
    app.classes
        .adjust(visitor, &class.code, None, |settings| {
            settings.locked = true
        })
        .await?;
    let flood = app.players.flood(visitor, &class).await?;
    back_to_form(
        &cx,
        &class,
        app.players.remove_pupils(visitor, class.id, flood).await,
    )
}

fn chosen(cx: &RequestContext) -> Result<Vec<PlayerId>> {
    cx.params.all("pupil").map(pupil).collect()
}

fn pupil(id: &str) -> Result<PlayerId> {
    Ok(id.parse().map_err(|_| ClassError::UnknownPupil)?)
}
