//! The way in to classes: creating one, finding one's own, and signing out.

use std::sync::Arc;

use askama::Template;
use axum::response::Response;
use serde::Serialize;

use super::activity::named_activity;
use crate::model::{Act, Class, OlderCopy};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, Result, Visit, see_other_with};

#[derive(Template)]
#[template(path = "classroom/classes.html")]
struct ClassesPage<'a> {
    layout: Layout,
    classes: &'a [Arc<Class>],
    /// The class that the visitor is a pupil of.
    own: Option<&'a Class>,
    needs_key: bool,
    runs_server: bool,
    can_sign_out: bool,
    /// After a class has been deleted: the files that may still hold it.
    copies: Vec<OlderCopy>,
}

#[derive(Serialize)]
struct ClassesData<'a> {
    classes: Vec<ClassData<'a>>,
    needs_key: bool,
}

#[derive(Serialize)]
pub struct ClassData<'a> {
    code: &'a str,
    name: &'a str,
}

pub async fn list(visit: Visit) -> Result {
    let visitor = &visit.visitor;
    let classes = visit.app().classes.run_by(visitor);
    let needs_key = !visitor.can(visit.app().classes.creating());
    visit.answer(
        || ClassesPage {
            layout: Layout::new(&visit),
            classes: &classes,
            own: visitor.class.as_deref(),
            needs_key,
            runs_server: visitor.can(Act::RunServer),
            can_sign_out: visitor.is_host || !classes.is_empty(),
            copies: match visit.params.get("deleted") {
                Some(_) => visit.app().space.older_copies(),
                None => Vec::new(),
            },
        },
        || ClassesData {
            classes: classes.iter().map(|class| ClassData::of(class)).collect(),
            needs_key,
        },
    )
}

pub async fn create(visit: Visit) -> Result {
    visit.require_cookies().back_to("/classes")?;
    let unnamed = visit.t.plain("class-unnamed");
    let name = visit.params.get("name").unwrap_or(unnamed);
    let activity = named_activity(&visit.params).back_to("/classes")?.flatten();
    let class = visit
        .app()
        .classes
        .create(&visit.visitor, name, activity)
        .await;
    let class = class.back_to("/classes")?;
    let projector = format!("/class/{}", class.code);
    Ok(become_teacher(visit, &class, &projector))
}

pub async fn sign_out(visit: Visit) -> Result {
    Ok(see_other_with("/classes", visit.site.sign_out_cookies()))
}

/// Gives this browser the teacher's cookie for the class, and sends it on.
pub fn become_teacher(mut visit: Visit, class: &Class, url: &str) -> Response {
    visit.visitor.take_on(class.id);
    see_other_with(url, [visit.site.teacher_cookie(&visit.visitor.teaches)])
}

impl<'a> ClassData<'a> {
    pub fn of(Class { code, name, .. }: &'a Class) -> Self {
        Self { code, name }
    }
}
