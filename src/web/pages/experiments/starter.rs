//! The Python starter for those who code, and the page that hands it out.

use askama::Template;
use serde::Serialize;

use crate::web::draw::Layout;
use crate::web::http::{RequestContext, Result, attachment};
use crate::web::routes::Route;

const SOURCE: &str = include_str!("../../../../static/starter.py");
/// As it stands in the source, quotation marks and all.
const ANY_SERVER: &str = "\"http://127.0.0.1:3000\"";

#[derive(Template)]
#[template(path = "experiments/starter.html")]
struct StarterPage<'a> {
    layout: Layout,
    /// The visitor's class's.
    code: Option<&'a str>,
}

#[derive(Serialize)]
struct StarterData {
    source: String,
}

pub async fn show(cx: RequestContext) -> Result {
    cx.answer(
        || StarterPage {
            layout: Layout::new(&cx),
            code: cx.visitor.class.as_ref().map(|class| &*class.code),
        },
        || StarterData {
            source: source(&cx),
        },
    )
}

pub async fn download(cx: RequestContext) -> Result {
    let media_type = "text/x-python; charset=utf-8";
    Ok(attachment("starter.py", media_type, source(&cx)))
}

/// A JSON string is a Python string too, so nothing in the address can become code.
fn source(cx: &RequestContext) -> String {
    let address = serde_json::Value::from(cx.shareable_address());
    SOURCE.replacen(ANY_SERVER, &address.to_string(), 1)
}
