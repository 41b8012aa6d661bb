//! Renaming pupils, and removing them.

use askama::Template;
use serde::Serialize;

use crate::model::{Class, ClassError, PlayerId};
use crate::web::draw::Layout;
use crate::web::http::{Result, Visit, see_other, typed_name};
use crate::web::pages::classroom::code::ClassCode;

#[derive(Template)]
#[template(path = "classroom/teacher/remove.html")]
struct RemovePage<'a> {
    layout: Layout,
    class: &'a Class,
    pupils: &'a [Doomed],
}

#[derive(Serialize)]
struct RemoveData<'a> {
    pupils: &'a [Doomed],
}

#[derive(Serialize)]
struct Doomed {
    id: String,
    name: String,
}

pub async fn rename(code: ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code.0)?;
    let pupil = pupil(visit.params.required("pupil")?)?;
    let name = visit.params.get("name").map(typed_name);
    let renamed = visit
        .app()
        .players
        .rename_pupil(&visit.visitor, class.id, pupil, name);
    code.back_to_form(&visit, renamed.await)
}

/// Names those who are still there to be removed.
pub async fn ask(code: ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code.0)?;
    let (chosen, mut pupils) = (chosen(&visit)?, Vec::new());
    for pupil in visit.app().overviews.pupils(&visit.visitor, &class).await? {
        if chosen.contains(&pupil.player) {
            pupils.push(Doomed {
                id: pupil.player.to_string(),
                name: visit.t.name(&pupil.name),
            });
        }
    }
    if pupils.is_empty() && !visit.wants_json {
        return Ok(see_other(&(code.teacher_page() + "?open=pupils")));
    }
    visit.answer(
        || RemovePage {
            layout: Layout::new(&visit),
            class: &class,
            pupils: &pupils,
        },
        || RemoveData { pupils: &pupils },
    )
}

pub async fn remove(code: ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code.0)?;
    visit.params.required("pupil")?;
    let removed = visit
        .app()
        .players
        .remove_pupils(&visit.visitor, class.id, chosen(&visit)?);
    code.back_to_form(&visit, removed.await)
}

/// Locks the class first, so that the flood cannot go on behind the teacher's back.
pub async fn remove_flood(code: ClassCode, visit: Visit) -> Result {
    let (app, visitor) = (visit.app(), &visit.visitor);
    let class = app.classes.to_run(visitor, &code.0)?;
    app.classes
        .adjust(visitor, &code.0, None, |settings| settings.locked = true)
        .await?;
    let flood = app.players.flood(visitor, &class).await?;
    code.back_to_form(
        &visit,
        app.players.remove_pupils(visitor, class.id, flood).await,
    )
}

fn chosen(visit: &Visit) -> Result<Vec<PlayerId>> {
    visit.params.all("pupil").map(pupil).collect()
}

fn pupil(id: &str) -> Result<PlayerId> {
    Ok(id.parse().map_err(|_| ClassError::UnknownPupil)?)
}
