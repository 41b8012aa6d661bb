//! The way in to classes: creating one, finding one's own, and signing out.

use std::sync::Arc;

use askama::Template;
use axum::response::Response;
use serde::Serialize;

use super::activity::named_activity;
use crate::model::{Act, Class, OlderCopy};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, RequestContext, Result};
use crate::web::routes::{Route, Url};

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
    was_deleted: bool,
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

pub async fn list(cx: RequestContext) -> Result {
    let visitor = &cx.visitor;
    let classes = cx.app().classes.run_by(visitor);
    let needs_key = !visitor.can(cx.app().classes.creating());
    cx.answer(
        || ClassesPage {
            layout: Layout::new(&cx),
            classes: &classes,
            own: visitor.class.as_deref(),
            needs_key,
            runs_server: visitor.can(Act::RunServer),
            can_sign_out: visitor.is_host || !classes.is_empty(),
            was_deleted: cx.params.get("deleted").is_some(),
            copies: match cx.params.get("deleted") {
                Some(_) => cx.app().space.older_copies(),
                None => Vec::new(),
            },
        },
        || ClassesData {
            classes: classes.iter().map(|class| ClassData::of(class)).collect(),
            needs_key,
        },
    )
}

pub async fn create(cx: RequestContext) -> Result {
    cx.require_cookies().back_to(Route::Classes)?;
    let unnamed = cx.t.plain("class-unnamed");
    let name = cx.params.get("name").unwrap_or(unnamed);
    let activity = named_activity(&cx.params)
        .back_to(Route::Classes)?
        .flatten();
    let class = cx.app().classes.create(&cx.visitor, name, activity).await;
    let class = class.back_to(Route::Classes)?;
    let projector = Route::Projector(&class.code).to_url();
    Ok(become_teacher(cx, &class, projector))
}

pub async fn sign_out(cx: RequestContext) -> Result {
    Ok(cx.redirect_with(Route::Classes, cx.site.sign_out_cookies()))
}

/// Gives this browser the teacher's cookie for the class, and sends it on.
pub fn become_teacher(mut cx: RequestContext, class: &Class, url: Url) -> Response {
    cx.visitor.add_taught_class(class.id);
    cx.redirect_with(url, [cx.site.teacher_cookie(&cx.visitor.teaches)])
}

impl<'a> ClassData<'a> {
    pub fn of(Class { code, name, .. }: &'a Class) -> Self {
        Self { code, name }
    }
}
