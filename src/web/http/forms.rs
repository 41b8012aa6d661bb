//! What happens around a POST: a form that is sent twice takes effect once, and its error page can
//! offer again what was typed.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::errors::Problem;
use super::headers::{header_text, media_type};
use super::parameters::{LARGEST_FORM, read_form};
use super::site::Site;

pub async fn submit(site: &Site, request: Request, next: Next) -> Response {
    let (parts, mut body) = request.into_parts();
    let (uri, mut form) = (parts.uri.clone(), Bytes::new());
    if is_a_small_form(&parts.headers) {
        form = match read_form(&parts.headers, body, LARGEST_FORM).await {
            Ok(form) => form,
            Err(problem) => return problem.into_response(),
        };
        body = Body::from(form.clone());
    }
    let query = uri.query().unwrap_or_default().as_bytes();
    let mut fields = form_urlencoded::parse(query).chain(form_urlencoded::parse(&form));
    let has_key = fields.any(|(name, value)| name == "once" && !value.is_empty());

    let work = next.run(Request::from_parts(parts, body));
    let mut response = match has_key {
        true => site.idempotency.answer(&uri, &form, work).await,
        false => work.await,
    };
    if let Some(problem) = response.extensions_mut().get_mut::<Arc<Problem>>() {
        Arc::make_mut(problem).form = form;
    }
    response
}

fn is_a_small_form(headers: &HeaderMap) -> bool {
    let length = header_text(headers, &header::CONTENT_LENGTH).parse();
    length.is_ok_and(|length: usize| length <= LARGEST_FORM)
        && media_type(headers) == "application/x-www-form-urlencoded"
}
