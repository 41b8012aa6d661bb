//! Noticing that a frame on another site gets no cookies.

use axum::http::header;
use axum::response::IntoResponse;

use crate::web::http::RequestContext;

/// A page that has just set the player's cookie links to this style sheet. If the cookie does not
/// come back, the sheet uncovers the offer to open a tab. So no script is needed.
pub async fn cookie_check(cx: RequestContext) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "text/css"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let display = if cx.has_cookie { "none" } else { "flex" };
    (headers, format!("#own-tab {{ display: {display}; }}"))
}
