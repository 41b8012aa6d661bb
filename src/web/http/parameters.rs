//! Reading parameters into the game's own types, with errors that name the one at fault.

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::http::{HeaderMap, StatusCode, header};
use engine::game::{Side, Size};
use engine::opponent::{Cards, Opponent, Rewards};
use percent_encoding::percent_decode;
use serde_json::Value;

use super::errors::{Problem, Result};
use super::headers::{header_text, media_type};
use super::languages::Argument;
use crate::model::{TeacherError, TeacherId};

pub(super) const LARGEST_FORM: usize = 16_384;
const FORM_TIMEOUT: Duration = Duration::from_secs(10);

/// Names and values, in the order they came.
pub struct Params {
    /// All of them, decoded and end to end, which saves two allocations for each.
    text: String,
    spans: Vec<[Range<usize>; 2]>,
}

impl Params {
    pub fn from_query(query: &str) -> Self {
        let mut params = Self {
            text: String::with_capacity(query.len()),
            spans: Vec::with_capacity(16),
        };
        params.add_form(query.as_bytes());
        params
    }

    /// Adds a form's fields, or those of a flat JSON object.
    pub(super) async fn read_body(
        &mut self,
        headers: &HeaderMap,
        body: Body,
        limit: usize,
    ) -> Result<()> {
        let bytes = read_form(headers, body, limit).await?;
        let unreadable =
            || Problem::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "error-unreadable-body");
        match media_type(headers).as_str() {
            _ if bytes.is_empty() => {}
            "application/json" => {
                let text = str::from_utf8(&bytes).map_err(|_| not_unicode())?;
                let fields: serde_json::Map<_, _> =
                    serde_json::from_str(text).map_err(|_| unreadable())?;
                for (name, value) in fields {
                    match value {
                        Value::Null => {}
                        Value::String(text) => self.push(&name, &text),
                        Value::Array(_) | Value::Object(_) => {
                            return Err(Problem::bad_request("error-not-one-value").quoting(&name));
                        }
                        other => self.push(&name, &other.to_string()),
                    }
                }
            }
            "multipart/form-data" => return Err(unreadable()),
            _ => {
                require_unicode(&bytes)?;
                self.add_form(&bytes);
            }
        }
        Ok(())
    }

    pub fn push(&mut self, name: &str, value: &str) {
        let spans = [name, value].map(|part| {
            self.text.push_str(part);
            self.text.len() - part.len()..self.text.len()
        });
        self.spans.push(spans);
    }

    pub(super) fn add_form(&mut self, form: &[u8]) {
        form_urlencoded::parse(form).for_each(|(name, value)| self.push(&name, &value));
    }

    /// The last value given. A field that was left empty counts as not given.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.untrimmed(name).map(str::trim)
    }

    /// The same, for a table, whose first cell may be empty.
    pub fn untrimmed(&self, name: &str) -> Option<&str> {
        let [_, value] =
            self.spans.iter().rev().find(|[given, _]| {
                given.len() == name.len() && self.text[given.clone()] == *name
            })?;
        Some(&self.text[value.clone()]).filter(|value| !value.trim_start().is_empty())
    }

    /// Every value given, for a form with several boxes of one name.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.all_even_empty(name).filter(|value| !value.is_empty())
    }

    pub fn all_even_empty(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = (self.spans.iter()).filter(move |[given, _]| self.text[given.clone()] == *name);
        named.map(|[_, value]| self.text[value.clone()].trim())
    }

    pub fn required(&self, name: &str) -> Result<&str> {
        self.get(name).ok_or_else(|| missing(name))
    }

    pub fn number<N: FromStr + PartialOrd + Argument>(
        &self,
        name: &str,
        range: RangeInclusive<N>,
    ) -> Result<Option<N>> {
        let read = |text: &str| match text.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(Problem::bad_request("error-bad-number")
                .quoting(text)
                .with("name", name)
                .with("least", range.start())
                .with("most", range.end())),
        };
        self.get(name).map(read).transpose()
    }

    pub fn required_number<N: FromStr + PartialOrd + Argument>(
        &self,
        name: &str,
        range: RangeInclusive<N>,
    ) -> Result<N> {
        self.number(name, range)?.ok_or_else(|| missing(name))
    }

    /// From 0 to 1.
    pub fn fraction(&self, name: &str) -> Result<Option<f32>> {
        let read = |text: &str| match text.parse() {
            Ok(number @ 0.0..=1.0) => Ok(number),
            _ => Err(Problem::bad_request("error-bad-fraction")
                .quoting(text)
                .with("name", name)),
        };
        self.get(name).map(read).transpose()
    }

    pub fn switch(&self, name: &str) -> Result<Option<bool>> {
        self.one_of(name, &[("true", true), ("false", false)])
    }

    pub fn one_of<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let read = |text: &str| {
            let chosen = choices
                .iter()
                .find(|(word, _)| word.eq_ignore_ascii_case(text));
            chosen.map(|&(_, value)| value).ok_or_else(|| {
                let known: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
                Problem::bad_request("error-bad-choice")
                    .quoting(text)
                    .with("name", name)
                    .with("known", known.join(", "))
            })
        };
        self.get(name).map(read).transpose()
    }

    /// `opponent`, with its `cards` if it plays by them.
    pub fn opponent(&self) -> Result<Option<Opponent>> {
        Ok(match self.get("opponent").map(str::parse).transpose()? {
            Some(Opponent::CARDS) => Some(Opponent::playing(self.cards()?)),
            other => other,
        })
    }

    pub fn teacher(&self) -> Result<TeacherId> {
        Ok((self.required("teacher")?.parse()).map_err(|_| TeacherError::Unknown)?)
    }

    pub fn cards(&self) -> Result<Cards> {
        Ok(self.get("cards").unwrap_or_default().parse()?)
    }

    /// `rewards`, or the `win`, `draw` and `defeat` that a form sends in its place.
    pub fn rewards(&self) -> Result<Rewards> {
        Ok(match ["win", "draw", "defeat"].map(|name| self.get(name)) {
            [None, None, None] => self.required("rewards")?.parse()?,
            beads => beads.map(Option::unwrap_or_default).join(",").parse()?,
        })
    }

    /// `seed`, which is 1 unless it is given.
    pub fn seed(&self) -> Result<u64> {
        Ok(self.number("seed", 0..=u32::MAX)?.unwrap_or(1).into())
    }

    /// `first`: the visitor's seat.
    pub fn seat(&self) -> Result<Option<Side>> {
        self.one_of("first", &[("you", Side::First), ("machine", Side::Second)])
    }

    /// `board`, or the `width`, `height` and `line` that a form sends in its place.
    pub fn size(&self) -> Result<Option<Size>> {
        let measures = ["width", "height", "line"].map(|name| self.get(name));
        Ok(match (measures, self.get("board")) {
            ([None, None, None], None) => None,
            ([None, None, None], Some(board)) => Some(board.parse()?),
            _ => Some(measures.map(Option::unwrap_or_default).join("x").parse()?),
        })
    }
}

/// A body that is no upload, and so must be small and prompt.
pub(super) async fn read_form(headers: &HeaderMap, body: Body, limit: usize) -> Result<Bytes> {
    let too_large =
        || Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "error-body-too-large").with("limit", limit);
    let length = header_text(headers, &header::CONTENT_LENGTH).parse();
    if length.is_ok_and(|length: usize| length > limit) {
        return Err(too_large());
    }
    tokio::time::timeout(FORM_TIMEOUT, to_bytes(body, limit))
        .await
        .map_err(|_| Problem::new(StatusCode::REQUEST_TIMEOUT, "error-too-slow"))?
        .map_err(|_| too_large())
}

/// For a form or a query whose values may be stored. Parsing would put U+FFFD in place of bad bytes.
pub(super) fn require_unicode(form: &[u8]) -> Result<()> {
    let text = percent_decode(form).decode_utf8();
    text.map(drop).map_err(|_| not_unicode())
}

fn not_unicode() -> Problem {
    Problem::bad_request("error-not-unicode")
}

fn missing(name: &str) -> Problem {
    Problem::bad_request("error-missing").with("name", name)
}
