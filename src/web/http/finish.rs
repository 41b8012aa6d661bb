//! The last step of every page: its links and forms get the way back to the game, and each form
//! that posts gets a token, by which the same form sent twice is known.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::{memchr, memchr_iter, memmem::Finder};

use super::trail::Trail;
use crate::model::codes;

/// What follows an ampersand as the template engine writes it, and as templates themselves do.
const AMPERSANDS: [&str; 2] = ["#38;", "amp;"];

static FORM: LazyLock<Finder> = LazyLock::new(|| Finder::new("<form "));
static LINK: LazyLock<Finder> = LazyLock::new(|| Finder::new("<a "));

/// A visitor's text cannot pass for a tag here, since its brackets and quotation marks are escaped.
pub fn finish(page: &str, trail: &Trail) -> String {
    let (back, parameter) = (trail.query(), trail.parameter());
    let token = LazyCell::new(|| format!("{:x}", u64::from_le_bytes(codes::random_bytes())));
    let mut starts: Vec<_> = FORM.find_iter(page.as_bytes()).collect();
    if !back.is_empty() {
        starts.extend(LINK.find_iter(page.as_bytes()));
        starts.sort_unstable();
    }
    let mut finished = String::with_capacity(page.len() + starts.len() * (parameter.len() + 64));
    let mut done = 0;
    for start in starts {
        let length = memchr(b'>', &page.as_bytes()[start..]);
        let end = length.map_or(page.len(), |length| start + length + 1);
        let tag = &page[start..end];
        finished.push_str(&page[done..start]);
        if tag.starts_with("<form ") {
            add_form(&mut finished, tag, &back, || &token);
        } else if tag.contains(" data-as-it-is") {
            finished.push_str(tag);
        } else {
            add_with(&mut finished, tag, " href=", |url| {
                trail.added_to(url, &parameter)
            });
        }
        done = end;
    }
    finished + &page[done..]
}

fn add_form<'a>(page: &mut String, tag: &str, back: &str, token: impl FnOnce() -> &'a String) {
    // A move is known again by its game's id, and a page with a board is its own way back.
    let action = place_of(tag, " action=").map_or("", |place| &tag[place]);
    let is_a_move = action.starts_with("/play");
    let once = (!is_a_move && tag.contains(" method=\"post\"")).then(|| token().as_str());
    let keeps_back = !(back.is_empty() || is_a_move || action.starts_with("/new") || action == "/");
    let fields = [("once", once), ("back", keeps_back.then_some(back))];
    let fields = (fields.into_iter()).filter_map(|(name, value)| Some((name, value?)));
    if tag.contains(" enctype=") {
        // An upload's body is read too late for these.
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(fields)
            .finish();
        return add_with(page, tag, " action=", |url| Some(format!("{url}?{query}")));
    }
    page.push_str(tag);
    for (name, value) in fields {
        page.extend(["<input type=\"hidden\" name=\"", name, "\" value=\""]);
        add_escaped(page, value);
        page.push_str("\">");
    }
}

/// Adds a tag with one attribute changed, if that holds an address of ours.
fn add_with(
    page: &mut String,
    tag: &str,
    attribute: &str,
    change: impl Fn(&str) -> Option<String>,
) {
    let place = place_of(tag, attribute).filter(|place| tag[place.start..].starts_with('/'));
    let changed = place.and_then(|place| Some((change(&unescaped(&tag[place.clone()]))?, place)));
    let Some((url, place)) = changed else {
        return page.push_str(tag);
    };
    page.push_str(&tag[..place.start]);
    add_escaped(page, &url);
    page.push_str(&tag[place.end..]);
}

/// Where an attribute's value stands, within its quotation marks.
fn place_of(tag: &str, attribute: &str) -> Option<Range<usize>> {
    let mut quotes = memchr_iter(b'"', tag.as_bytes());
    let start = quotes.find(|&quote| tag[..quote].ends_with(attribute))?;
    Some(start + 1..quotes.next()?)
}

fn unescaped(url: &str) -> Cow<'_, str> {
    let Some((first, rest)) = url.split_once('&') else {
        return url.into();
    };
    let mut plain = String::with_capacity(url.len()) + first;
    for piece in rest.split('&') {
        let after = AMPERSANDS.iter().find_map(|it| piece.strip_prefix(it));
        plain.extend(["&", after.unwrap_or(piece)]);
    }
    plain.into()
}

fn add_escaped(page: &mut String, url: &str) {
    let mut done = 0;
    for ampersand in memchr_iter(b'&', url.as_bytes()) {
        page.extend([&url[done..=ampersand], AMPERSANDS[1]]);
        done = ampersand + 1;
    }
    page.push_str(&url[done..]);
}
