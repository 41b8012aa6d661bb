//! What happens around a form that a page sent: it is done once, its redirect keeps the way back
//! to the game, and its error keeps what was typed.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::errors::Problem;
use super::guard::Arrival;
use super::headers::{header_text, media_type};
use super::parameters::{LARGEST_FORM, Params, read_form};
use super::site::Site;
use super::trail::Trail;
use crate::model::PlayerId;

/// The fields that are offered again after an error. A key never is.
const TYPED_FIELDS: [&str; 9] = [
    "code", "name", "games", "sparring", "seed", "width", "height", "line", "moves",
];
/// In characters.
const LONGEST_TYPED: usize = 1_000;
/// nginx allows an answer 4 KB of headers, and a few short ones are added after these.
const MOST_HEADER_BYTES: usize = 3_600;

pub async fn around_forms(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let (parts, mut body) = request.into_parts();
    let (uri, is_post) = (parts.uri.clone(), parts.method == Method::POST);
    let player = parts
        .extensions
        .get::<Arrival>()
        .map(|it| it.player)
        .unwrap_or_default();
    let mut form = Bytes::new();
    if is_post && is_a_small_form(&parts.headers) {
        form = match read_form(&parts.headers, body).await {
            Ok(form) => form,
            Err(problem) => return problem.into_response(),
        };
        body = Body::from(form.clone());
    }
    let query = uri.query().unwrap_or_default();
    let params = || {
        let mut params = Params::from_query(query);
        params.add_form(&form);
        params
    };
    // Most requests are moves and pages, which need not be read twice.
    let mentions = |name: &[u8; 5]| {
        [query.as_bytes(), &form]
            .iter()
            .any(|it| it.windows(5).any(|it| it == name))
    };

    let work = next.run(Request::from_parts(parts, body));
    let mut response = if is_post && mentions(b"once=") && params().get("once").is_some() {
        (site.first_answers)
            .answer([uri.to_string().as_bytes(), &form], work)
            .await
    } else {
        work.await
    };
    if let Some(problem) = response.extensions_mut().get_mut::<Arc<Problem>>() {
        let (params, problem) = (params(), Arc::make_mut(problem));
        problem.trail = params.get("back").map(str::to_owned);
        problem.typed = typed(&params, uri.path() == "/play" && is_post);
    } else if is_post && mentions(b"back=") {
        keep_trail(response.headers_mut(), uri.path(), &params(), player);
    }
    response
}

fn is_a_small_form(headers: &HeaderMap) -> bool {
    let length = header_text(headers, &header::CONTENT_LENGTH).parse();
    length.is_ok_and(|length: usize| length <= LARGEST_FORM)
        && media_type(headers) == "application/x-www-form-urlencoded"
}

fn keep_trail(headers: &mut HeaderMap, path: &str, params: &Params, player: PlayerId) {
    let trail = Trail::handed_on(params, player);
    let trail = match path.rsplit('/').next() {
        // These change who the visitor is or what they may play, and choose for themselves.
        Some("join" | "leave" | "resume" | "forget" | "return" | "delete") => return,
        // The game would no longer count.
        Some("clear") => trail.without_game(),
        _ => trail,
    };
    let location = header_text(headers, &header::LOCATION);
    let mut carried = trail.carried_by(location);
    let cookies = headers.get_all(header::SET_COOKIE).into_iter();
    if carried.len() + cookies.map(HeaderValue::len).sum::<usize>() > MOST_HEADER_BYTES {
        carried = trail.without_game().carried_by(location);
    }
    if location.starts_with('/')
        && let Ok(location) = HeaderValue::try_from(carried)
    {
        headers.insert(header::LOCATION, location);
    }
}

fn typed(params: &Params, is_a_move: bool) -> String {
    let fields = TYPED_FIELDS
        .iter()
        .filter(|_| !is_a_move)
        .filter_map(|name| {
            let value: String = params.get(name)?.chars().take(LONGEST_TYPED).collect();
            Some((name, value))
        });
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(fields)
        .finish()
}
