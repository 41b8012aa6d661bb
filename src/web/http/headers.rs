//! Reading a request's headers, and those that keep a browser strict.

use std::cmp::Reverse;

use axum::http::{HeaderMap, HeaderName, HeaderValue, header};

use super::public_url::Origin;

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors";

pub type StrictHeaders = [(HeaderName, HeaderValue); 3];

/// Only `embedders` may show a page in a frame.
pub fn strict_headers(embedders: &[Origin]) -> StrictHeaders {
    let mut ancestors: String = embedders.iter().map(|it| format!(" {it}")).collect();
    if ancestors.is_empty() {
        ancestors.push_str(" 'none'");
    }
    let policy = HeaderValue::try_from(format!("{POLICY}{ancestors}"));
    let fixed = HeaderValue::from_static;
    [
        (
            header::CONTENT_SECURITY_POLICY,
            policy.expect("an origin is ASCII"),
        ),
        (header::X_CONTENT_TYPE_OPTIONS, fixed("nosniff")),
        // Under `no-referrer` browsers send `Origin: null`, and every form would seem cross-site.
        (header::REFERRER_POLICY, fixed("same-origin")),
    ]
}

/// A header's value, or nothing if it is absent or not text.
pub fn header_text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> &'a str {
    headers
        .get(name)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default()
}

/// The type of a request's body, in lower case and without its parameters.
pub fn media_type(headers: &HeaderMap) -> String {
    let content_type = header_text(headers, &header::CONTENT_TYPE)
        .split(';')
        .next();
    content_type.unwrap_or_default().trim().to_ascii_lowercase()
}

/// Of two with equal weight, the one that is named outright wins, and then the one named first.
pub fn prefers_json(headers: &HeaderMap) -> bool {
    let liking = |names| liking(headers, &header::ACCEPT, names);
    let json = liking(&["*/*", "application/*", "application/json"]);
    json.is_some() && json > liking(&["*/*", "text/*", "text/html"])
}

pub fn accepts_gzip(headers: &HeaderMap) -> bool {
    liking(headers, &header::ACCEPT_ENCODING, &["*", "x-gzip", "gzip"]).is_some()
}

/// What a list of weighted offers says of something that goes by `names`, the most exact of them
/// last: its weight in thousandths, how exactly it was named, and how early. `None` if it is refused.
fn liking(
    headers: &HeaderMap,
    list: &HeaderName,
    names: &[&str],
) -> Option<(u16, usize, Reverse<usize>)> {
    let lines = headers
        .get_all(list)
        .iter()
        .filter_map(|line| line.to_str().ok());
    let offers = lines
        .flat_map(|line| line.split(','))
        .enumerate()
        .filter_map(|(place, offer)| {
            let mut parts = offer.split(';').map(str::trim);
            let name = parts.next()?;
            let exactness = names.iter().position(|it| it.eq_ignore_ascii_case(name))?;
            let weight = parts.find_map(|part| part.strip_prefix(['q', 'Q'])?.strip_prefix('='));
            Some((
                weight.map_or(Some(1000), thousandths)?,
                exactness,
                Reverse(place),
            ))
        });
    let decisive = offers.max_by_key(|&(_, exactness, place)| (exactness, place));
    decisive.filter(|&(weight, ..)| weight > 0)
}

/// Reads a weight such as `1`, `0.8` or `.25`.
fn thousandths(weight: &str) -> Option<u16> {
    let (whole, fraction) = weight.split_once('.').unwrap_or((weight, ""));
    let thousandths = format!("{whole}{fraction:0<3.3}").parse().ok()?;
    (thousandths <= 1000).then_some(thousandths)
}
