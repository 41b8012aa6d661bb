//! One pupil's page, and what the teacher does there.

use std::collections::BTreeMap;

use askama::Template;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::head::{Head, Tab};
use super::results::work::answers_of;
use crate::app::classroom::PupilEdit;
use crate::model::{Class, ClassError, Pupil, SchoolId, codes};
use crate::web::draw::{Layout, learning};
use crate::web::http::{BackTo, InClass, Problem, RequestContext, Result, attachment, typed_name};
use crate::web::pages::classroom::activity::QuestionView;
use crate::web::pages::classroom::class_forms::required_pupil;
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "classroom/teacher/pupil.html")]
struct PupilPage<'a> {
    layout: Layout,
    head: Head<'a>,
    pupil: &'a Pupil,
    /// In the class's present run.
    answers: Vec<QuestionView>,
}

#[derive(Serialize)]
struct PupilData<'a> {
    id: String,
    name: String,
    full_name: Option<&'a str>,
    school_id: Option<&'a SchoolId>,
    code: &'a str,
}

#[derive(Serialize)]
struct PupilFile<'a> {
    class: &'a str,
    id: String,
    name: String,
    #[serde(flatten)]
    stored: Map<String, Value>,
    /// An ordinary export of each, by its id.
    machines: BTreeMap<String, Box<RawValue>>,
}

pub async fn show(InClass(class, cx): InClass) -> Result {
    let pupil = named(&cx, &class).await?;
    let mut answers = Vec::new();
    if let Some(run) = class.run.as_ref().filter(|_| !cx.wants_json) {
        answers = answers_of(&cx, &class, run, pupil.player).await?;
        answers.retain(|it| it.response.is_some());
    }
    cx.answer(
        || PupilPage {
            layout: Layout::new(&cx),
            head: Head::new(&cx, &class, Tab::Pupils),
            pupil: &pupil,
            answers,
        },
        || PupilData {
            id: pupil.player.to_string(),
            name: cx.t.name(&pupil.name),
            full_name: pupil.full_text(),
            school_id: pupil.school_id.as_ref(),
            code: &pupil.code,
        },
    )
}

pub async fn download(InClass(class, cx): InClass) -> Result {
    let (app, visitor, pupil) = (cx.app(), &cx.visitor, named(&cx, &class).await?);
    let (stored, ids) = app.pupils.export(visitor, &class, pupil.player).await?;
    let mut machines = BTreeMap::new();
    for id in ids {
        let export = RawValue::from_string(app.exports.export(visitor, id).await?);
        machines.insert(id.to_string(), export.map_err(Problem::internal)?);
    }
    let file = serde_json::to_string_pretty(&PupilFile {
        class: &class.name,
        id: pupil.player.to_string(),
        name: cx.t.name(&pupil.name),
        stored,
        machines,
    });
    let name = format!("pupil-{}-{}.json", class.code, pupil.player);
    Ok(attachment(
        &name,
        "application/json",
        file.map_err(Problem::internal)?,
    ))
}

pub async fn rename(InClass(class, cx): InClass) -> Result {
    let (pupil, page) = (required_pupil(&cx, "pupil")?, Route::Pupils(&class.code));
    let school_id = cx.params.get("school_id").map(SchoolId::new);
    let edit = PupilEdit {
        name: cx.params.get("name").map(typed_name),
        full_name: cx.params.get("full_name").map(str::to_owned),
        school_id: school_id
            .map(|it| it.ok_or(ClassError::LongDetail))
            .transpose()?,
    };
    cx.app()
        .pupils
        .edit(&cx.visitor, &class, pupil, edit)
        .await?;
    Ok(cx.redirect(page.with("did", "did-save")))
}

pub async fn release(InClass(class, cx): InClass) -> Result {
    sign_out(&cx, &class, false).await
}

pub async fn renew_code(InClass(class, cx): InClass) -> Result {
    sign_out(&cx, &class, true).await
}

async fn sign_out(cx: &RequestContext, class: &Class, renews_code: bool) -> Result {
    let pupil = required_pupil(cx, "pupil")?;
    let released = cx
        .app()
        .pupils
        .release(&cx.visitor, class, pupil, renews_code);
    released.await.back_to(Route::Pupils(&class.code))?;
    let done = if renews_code {
        "did-renew-code"
    } else {
        "did-release"
    };
    Ok(cx.redirect(
        Route::Pupil(&class.code)
            .with("pupil", pupil)
            .with("did", done),
    ))
}

async fn named(cx: &RequestContext, class: &Class) -> Result<Pupil> {
    let pupil = cx
        .app()
        .pupils
        .one(&cx.visitor, class, required_pupil(cx, "pupil")?);
    pupil.await.back_to(Route::Pupils(&class.code))
}

impl PupilPage<'_> {
    fn school_id(&self) -> String {
        let id = self.pupil.school_id.as_ref();
        id.map(SchoolId::to_string).unwrap_or_default()
    }

    /// To a page about the pupil's own machine.
    fn link(&self, route: Route) -> Url {
        route.about(&learning(self.head.class.memory_for(self.pupil.player)))
    }
}
