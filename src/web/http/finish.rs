//! The last step of every page: its links and forms get the way back to the game, and each form
//! that posts gets a token, by which the same form sent twice is known.

use std::fmt::Write;

use super::trail::Trail;
use crate::model::codes;

/// How the template engine writes an ampersand, and how templates themselves do.
const AMPERSANDS: [&str; 2] = ["&#38;", "&amp;"];

/// A visitor's text cannot pass for a tag here, since its brackets and quotation marks are escaped.
pub fn finish(page: &str, trail: &Trail) -> String {
    let (back, token) = (trail.query(), u64::from_le_bytes(codes::random_bytes()));
    let mut finished = String::with_capacity(page.len() + 8 * back.len() + 256);
    let mut rest = page;
    while let Some(start) = rest.find('<') {
        let end = rest[start..]
            .find('>')
            .map_or(rest.len(), |length| start + length + 1);
        let tag = &rest[start..end];
        finished.push_str(&rest[..start]);
        if tag.starts_with("<form ") {
            add_form(&mut finished, tag, &back, token);
        } else if tag.starts_with("<a ") && !back.is_empty() && !tag.contains(" data-as-it-is") {
            add_with(&mut finished, tag, " href=\"", |url| trail.carried_by(url));
        } else {
            finished.push_str(tag);
        }
        rest = &rest[end..];
    }
    finished + rest
}

fn add_form(page: &mut String, tag: &str, back: &str, token: u64) {
    // A move is known again by its game's id, and a page with a board is its own way back.
    let goes_to = |path| tag.contains(&format!(" action=\"{path}"));
    let once =
        (tag.contains(" method=\"post\"") && !goes_to("/play")).then(|| format!("{token:x}"));
    let keeps_back = !back.is_empty() && !["/play", "/new", "/\""].into_iter().any(goes_to);
    let fields = [
        ("once", once.as_deref()),
        ("back", keeps_back.then_some(back)),
    ];
    let fields = fields
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)));
    if tag.contains(" enctype=") {
        // An upload's body is read too late for these.
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(fields)
            .finish();
        return add_with(page, tag, " action=\"", |url| format!("{url}?{query}"));
    }
    page.push_str(tag);
    for (name, value) in fields {
        let value = value.replace('&', AMPERSANDS[1]);
        let _ = write!(
            page,
            "<input type=\"hidden\" name=\"{name}\" value=\"{value}\">"
        );
    }
}

/// Adds a tag with one attribute changed, if that holds an address of ours.
fn add_with(page: &mut String, tag: &str, attribute: &str, change: impl Fn(&str) -> String) {
    let parts = tag
        .split_once(attribute)
        .and_then(|(before, rest)| Some((before, rest.split_once('"')?)));
    let Some((before, (url, after))) = parts.filter(|(_, (url, _))| url.starts_with('/')) else {
        return page.push_str(tag);
    };
    let plain = AMPERSANDS
        .iter()
        .fold(url.to_owned(), |url, it| url.replace(it, "&"));
    let changed = change(&plain).replace('&', AMPERSANDS[1]);
    page.extend([before, attribute, &changed, "\"", after]);
}
