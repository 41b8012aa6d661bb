//! What happens around every request: who is asking and in which language, limits, cookies
//! and error pages.

use std::{panic::AssertUnwindSafe, sync::Arc};

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use futures_util::FutureExt;
use tower_http::csrf::ProtectionError;

use super::base_path::move_under;
use super::compression::compressed;
use super::cookies::{Credentials, Jar, set_unless_set};
use super::errors::Problem;
use super::headers::{accepts_gzip, header_text, prefers_json};
use super::languages::Words;
use super::site::Site;
use super::way_back::{referrer, way_back, with_pair};
use crate::model::{PlayerId, codes};

/// About twice what a full 19×19 game needs.
const LONGEST_ADDRESS: usize = 8_000;

/// Draws a problem as the page at an address, with its way back. The router supplies it: `http` draws nothing.
pub type ErrorPage = fn(&Problem, Words, Uri, &str) -> Response;

/// What the guard has found out, for the handler's [`Visit`](super::visit::Visit).
#[derive(Clone)]
pub struct Arrival {
    pub credentials: Credentials,
    /// From the cookie, or else new.
    pub player: PlayerId,
    pub words: Words,
    pub wants_json: bool,
}

pub async fn around_every_request(
    State((site, error_page)): State<(Arc<Site>, ErrorPage)>,
    mut request: Request,
    next: Next,
) -> Response {
    let (uri, is_safe) = (request.uri().clone(), request.method().is_safe());
    let headers = request.headers();
    let query = uri.query().unwrap_or_default();
    let jar = Jar::new(&site, headers);
    let credentials = jar.credentials();
    let switched = query
        .split('&')
        .rev()
        .find_map(|pair| Words::named(pair.strip_prefix("lang=")?));
    let words = switched
        .or(credentials.language)
        .or_else(|| Words::accepted(header_text(headers, &header::ACCEPT_LANGUAGE)))
        .unwrap_or_default();
    let (wants_json, wants_gzip) = (prefers_json(headers), accepts_gzip(headers));
    let came_from = referrer(headers, &site.network).filter(|_| !wants_json);
    let is_new = credentials.player.is_none();
    let mut cookies = Vec::new();
    if !wants_json {
        cookies = jar.missing_copies(&credentials);
    }
    let player = credentials.player.unwrap_or_else(codes::random_id);
    request.extensions_mut().insert(Arrival {
        credentials,
        player,
        words,
        wants_json,
    });

    let too_long = uri.path().len() + query.len() > LONGEST_ADDRESS;
    let mut response = if too_long {
        Problem::new(StatusCode::URI_TOO_LONG, "error-address-too-long")
            .with("limit", LONGEST_ADDRESS)
            .into_response()
    } else if let Some(public) = site.network.https_upgrade(&request)
        // A load balancer asks the port itself.
        && uri.path() != "/healthz"
    {
        let page = uri
            .path_and_query()
            .filter(|_| is_safe)
            .map(|it| it.as_str());
        let page = page.or(came_from.as_deref()).unwrap_or("/");
        Redirect::to(&format!("{public}{page}")).into_response()
    } else if is_safe && !is_new && switched.is_some() && query.ends_with("&switch=1") {
        // The language leaves the address, or going Back to this page would switch it again.
        Redirect::to(&with_pair(&uri.to_string(), &["lang", "switch"], "")).into_response()
    } else {
        let outcome = AssertUnwindSafe(next.run(request)).catch_unwind().await;
        outcome.unwrap_or_else(|_| Problem::internal("a request panicked").into_response())
    };
    if response.extensions().get::<ProtectionError>().is_some() {
        response = Problem::forbidden("error-cross-site").into_response();
    }

    if let Some(problem) = response.extensions_mut().remove::<Arc<Problem>>() {
        let failed = (is_safe && !too_long).then_some(uri);
        let back = way_back(&problem, came_from.as_deref(), failed.as_ref(), player);
        let allowed = response.headers_mut().remove(header::ALLOW);
        response = if wants_json {
            problem.answer(problem.json(words))
        } else if problem.is_the_teachers_doing() && is_safe {
            Redirect::to("/").into_response()
        } else {
            let soon = format!("2; url={}{back}", site.network.base_path());
            let refresh = problem
                .is_the_teachers_doing()
                .then_some([(header::REFRESH, soon)]);
            let page = failed.or_else(|| back.parse().ok()).unwrap_or_default();
            (
                refresh,
                problem.answer(error_page(&problem, words, page, &back)),
            )
                .into_response()
        };
        let headers = response.headers_mut();
        headers.extend(allowed.map(|methods| (header::ALLOW, methods)));
        if !is_safe || problem.is_temporary() {
            // Its body may be unread, which ends the connection. Unwarned, the client would use it again.
            // And one who must wait should not hold a connection meanwhile.
            headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
    } else if !response.headers().contains_key(header::CACHE_CONTROL) {
        // Not after an error: a cross-site post comes without the cookie, and must not replace it.
        cookies.extend(is_new.then(|| site.player_cookie(player)));
        for pair in cookies {
            set_unless_set(response.headers_mut(), pair);
        }
    }

    let is_redirect = response.status().is_redirection();
    let headers = response.headers_mut();
    if let Some(words) = switched {
        set_unless_set(headers, site.language_cookie(words));
    }
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    // A browser never shows either of these as a page.
    let is_a_move = headers.contains_key(header::CONTENT_LOCATION);
    if !is_redirect && !is_a_move {
        headers.extend(site.strict_headers.clone());
    }
    let response = match site.network.base_path() {
        "" => response,
        path => move_under(path, response).await,
    };
    match wants_gzip {
        true => compressed(response, is_a_move).await,
        false => response,
    }
}
