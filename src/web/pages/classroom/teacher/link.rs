//! The teacher's private link: as text, as a file to keep, and as a QR code for their phone.

use askama::Template;
use axum::http::header;
use axum::response::IntoResponse;

use crate::model::Class;
use crate::web::draw::qr_picture;
use crate::web::http::{BackTo, Result, Visit, Words, html};
use crate::web::pages::classroom::classes::become_teacher;
use crate::web::pages::classroom::code::ClassCode;
use crate::web::pages::classroom::invitation::join_addresses;

/// A bookmark would not do: the key leaves the address bar before one can be made.
#[derive(Template)]
#[template(path = "classroom/teacher/saved_link.html")]
struct SavedLink<'a> {
    t: Words,
    class: &'a Class,
    link: String,
}

pub fn private_link(visit: &Visit, class: &Class) -> Result<String> {
    let here = || format!("http://{}", visit.host().unwrap_or_default());
    let origin = join_addresses(visit, class)
        .into_iter()
        .next()
        .unwrap_or_else(here);
    let key = visit.app().keys.teacher_key(&visit.visitor, class)?;
    Ok(format!("{origin}/class/{}/teacher?key={key}", class.code))
}

pub async fn download(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code)?;
    let file = html(&SavedLink {
        t: visit.t,
        class: &class,
        link: private_link(&visit, &class)?,
    })?;
    let name = format!("attachment; filename=\"teacher-{}.html\"", class.code);
    Ok(([(header::CONTENT_DISPOSITION, name)], file).into_response())
}

pub async fn qr_code(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code)?;
    qr_picture(Some(private_link(&visit, &class)?))
}

/// This browser alone stays signed in.
pub async fn renew(code: ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code.0)?;
    let renewed = visit.app().classes.renew_key(&visit.visitor, &code.0).await;
    renewed.back_to(code.teacher_page())?;
    Ok(become_teacher(
        visit,
        &class,
        &(code.teacher_page() + "?open=link#link"),
    ))
}
