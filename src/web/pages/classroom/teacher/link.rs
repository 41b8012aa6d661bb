//! The teacher's private link: as text, as a file to keep, and as a QR code for their phone.

use askama::Template;

use crate::model::Class;
use crate::web::draw::qr_picture;
use crate::web::http::{BackTo, InClass, Locale, RequestContext, Result, attachment};
use crate::web::pages::classroom::classes::become_teacher;
use crate::web::pages::classroom::invitation::join_addresses;
use crate::web::routes::Route;

/// A bookmark would not do: the key leaves the address bar before one can be made.
#[derive(Template)]
#[template(path = "classroom/teacher/saved_link.html")]
struct SavedLink<'a> {
    t: Locale,
    class: &'a Class,
    link: String,
}

pub fn private_link(cx: &RequestContext, class: &Class) -> Result<String> {
    let here = || format!("http://{}", cx.host().unwrap_or_default());
    let origin = join_addresses(cx, class)
        .into_iter()
        .next()
        .unwrap_or_else(here);
    let key = cx.app().keys.teacher_key(&cx.visitor, class)?;
    let link = Route::Teacher(&class.code).with("key", key);
    Ok(format!("{origin}{link}"))
}

pub async fn download(InClass(class, cx): InClass) -> Result {
    let file = cx.show(&SavedLink {
        t: cx.t,
        class: &class,
        link: private_link(&cx, &class)?,
    })?;
    let name = format!("teacher-{}.html", class.code);
    Ok(attachment(&name, "text/html; charset=utf-8", file))
}

pub async fn qr_code(InClass(class, cx): InClass) -> Result {
    qr_picture(Some(private_link(&cx, &class)?))
}

/// Every other browser is signed out.
pub async fn renew(InClass(class, cx): InClass) -> Result {
    let renewed = cx.app().classes.renew_key(&cx.visitor, &class.code).await;
    renewed.back_to(Route::ClassSettings(&class.code))?;
    Ok(become_teacher(
        cx,
        &class,
        Route::ClassSettings(&class.code).with("did", "did-renew-link"),
    ))
}
