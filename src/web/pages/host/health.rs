//! The health check.

use askama::Template;
use serde::Serialize;

use crate::app::Error;
use crate::app::host::Desktop;
use crate::web::draw::Layout;
use crate::web::http::{RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "host/health.html")]
struct HealthPage {
    layout: Layout,
}

#[derive(Serialize)]
struct HealthData {
    status: &'static str,
    version: &'static str,
}

pub async fn show(cx: RequestContext) -> Result {
    if cx.desktop().is_ok_and(Desktop::is_quitting) {
        // A second double click must wait until this server has quit, and then start a new one.
        return Err(Error::Busy.into());
    }
    cx.app().maintenance.check_health().await?;
    cx.answer(
        || HealthPage {
            layout: Layout::new(&cx),
        },
        || HealthData {
            status: "ok",
            version: env!("CARGO_PKG_VERSION"),
        },
    )
}
