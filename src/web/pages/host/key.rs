//! The host's key: signing in with it, showing it, and renewing it.

use askama::Template;
use serde::Serialize;

use crate::web::draw::Layout;
use crate::web::http::{BackTo, Problem, Result, Visit, see_other_with};

const PAGE: &str = "/host/key";

#[derive(Template)]
#[template(path = "host/key.html")]
struct KeyPage<'a> {
    layout: Layout,
    key: &'a KeyData,
    was_renewed: bool,
}

#[derive(Serialize)]
struct KeyData {
    link: String,
    is_chosen: bool,
}

/// The sign-in link. It redirects at once, so that the key leaves the address bar.
pub fn sign_in(visit: &Visit) -> Result {
    let key = visit.params.get("key");
    let key = key.ok_or_else(|| Problem::bad_request("error-host-only"))?;
    visit.app().keys.sign_in_host(&visit.visitor, key)?;
    let next = match visit.desktop() {
        Ok(_) if visit.params.get("restored").is_some() => "/host?restored=1",
        Ok(_) => "/",
        Err(_) => "/classes",
    };
    Ok(see_other_with(next, [visit.site.host_cookie()]))
}

pub async fn show(visit: Visit) -> Result {
    let keys = &visit.app().keys;
    let key = KeyData {
        link: visit.shareable_address() + &keys.show_host_key(&visit.visitor)?.sign_in_path(),
        is_chosen: keys.is_chosen,
    };
    let page = || KeyPage {
        layout: Layout::new(&visit),
        key: &key,
        was_renewed: visit.params.get("renewed").is_some(),
    };
    visit.answer(page, || &key)
}

/// This browser alone stays signed in.
pub async fn renew(visit: Visit) -> Result {
    let renewed = visit.app().keys.renew_host_key(&visit.visitor).await;
    renewed.back_to(PAGE)?;
    let page = format!("{PAGE}?renewed=1");
    Ok(see_other_with(&page, [visit.site.host_cookie()]))
}
