//! A URL of this site, from its root. [`Links`](super::Links) adds the base path when it is written.

use std::fmt::{self, Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::policy::ReturnRule;

/// Commas stay as they are, which keeps a list of moves short and readable.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b',')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_');

/// It displays as its path and query.
#[derive(Clone, Debug, derive_more::Display)]
#[display("{text}")]
pub struct Url {
    pub(super) text: String,
    /// Empty, or with its `#`.
    pub(super) fragment: &'static str,
    pub(super) return_rule: ReturnRule,
}

impl Url {
    pub(super) fn new(text: String, return_rule: ReturnRule) -> Self {
        Self {
            text,
            fragment: "",
            return_rule,
        }
    }

    /// A path and query as a browser sent them. `back` is never added to it.
    pub fn verbatim(text: &str) -> Self {
        // With two slashes, or a backslash, a link would lead to another site.
        let text = ["/", text.trim_start_matches(['/', '\\'])].concat();
        Self::new(text, ReturnRule::Ignore)
    }

    /// Lets a template treat a URL and a [`Route`](super::Route) alike.
    pub fn to_url(&self) -> Self {
        self.clone()
    }

    /// Adds a parameter, and percent-encodes its value.
    #[must_use]
    pub fn with(self, name: &str, value: impl Display) -> Self {
        let mut url = self.with_query(name);
        url.text.push('=');
        // Writing to a string cannot fail.
        let _ = write!(Encoder(&mut url.text), "{value}");
        url
    }

    /// Adds the parameter if it has a value.
    #[must_use]
    pub fn with_some(self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |url, it| url.with(name, it))
    }

    /// Adds parameters that are encoded already.
    #[must_use]
    pub fn with_query(mut self, query: impl Display) -> Self {
        let _ = write!(self.text, "{}{query}", self.joint());
        self
    }

    /// `fragment` begins with its `#`.
    #[must_use]
    pub fn at(self, fragment: &'static str) -> Self {
        Self { fragment, ..self }
    }

    /// Removes the parameters of these names.
    #[must_use]
    pub fn without(self, names: &[&str]) -> Self {
        let mut text = String::with_capacity(self.text.len() + 16) + self.path();
        let kept = self.pairs().filter(|&pair| !names.contains(&name_in(pair)));
        for (place, pair) in kept.enumerate() {
            text.extend([if place == 0 { "?" } else { "&" }, pair]);
        }
        Self { text, ..self }
    }

    pub fn path(&self) -> &str {
        self.text.split('?').next().unwrap_or_default()
    }

    pub fn query(&self) -> &str {
        self.text.split_once('?').unwrap_or_default().1
    }

    pub fn return_rule(&self) -> ReturnRule {
        self.return_rule
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.pairs().any(|pair| name_in(pair) == name)
    }

    /// What stands before one more parameter.
    pub(super) fn joint(&self) -> &'static str {
        if self.text.contains('?') { "&" } else { "?" }
    }

    fn pairs(&self) -> impl Iterator<Item = &str> {
        self.query().split('&').filter(|pair| !pair.is_empty())
    }
}

impl From<&Self> for Url {
    fn from(url: &Self) -> Self {
        url.clone()
    }
}

fn name_in(pair: &str) -> &str {
    pair.split('=').next().unwrap_or_default()
}

/// Percent-encodes all that is written to it.
pub(super) struct Encoder<'a>(pub &'a mut String);

impl Write for Encoder<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(utf8_percent_encode(text, ENCODED));
        Ok(())
    }
}
