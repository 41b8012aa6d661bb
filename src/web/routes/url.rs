//! A URL of this site, from its root. [`Links`](super::Links) adds the base path when it is written.

use std::fmt::{self, Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::policy::ReturnRule;

/// Commas stay as they are, which keeps a list of moves short and readable.
const IN_A_VALUE: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b',')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_');
/// For text that has its separators and is encoded already.
const IN_A_URL: &AsciiSet = &IN_A_VALUE
    .remove(b'/')
    .remove(b'?')
    .remove(b'&')
    .remove(b'=')
    .remove(b'%')
    .remove(b'+')
    .remove(b':');

/// It displays as its path and query.
///
/// All text is percent-encoded on its way in. A URL therefore has no quotation marks, brackets or
/// semicolons, and stands in a header or an HTML attribute without any escaping.
#[derive(Clone, Debug, derive_more::Display)]
#[display("{text}")]
pub struct Url {
    pub(super) text: String,
    /// Empty, or with its `#`.
    pub(super) fragment: &'static str,
    pub(super) return_rule: ReturnRule,
}

impl Url {
    pub(super) fn new(path: impl Display, return_rule: ReturnRule) -> Self {
        let mut text = String::with_capacity(128);
        push_encoded(&mut text, path, IN_A_URL);
        Self {
            text,
            fragment: "",
            return_rule,
        }
    }

    /// A path and query as a browser sent them. `back` is never added to it.
    pub fn verbatim(text: &str) -> Self {
        // With two slashes, or a backslash, a link would lead to another site.
        let text = text.trim_start_matches(['/', '\\']);
        Self::new(format_args!("/{text}"), ReturnRule::Ignore)
    }

    /// Lets a template treat a URL and a [`Route`](super::Route) alike.
    pub fn to_url(&self) -> Self {
        self.clone()
    }

    /// Adds a parameter, and percent-encodes its value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.text.extend([self.joint(), name, "="]);
        push_encoded(&mut self.text, value, IN_A_VALUE);
        self
    }

    /// Adds the parameter if it has a value.
    #[must_use]
    pub fn with_some(self, name: &'static str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |url, it| url.with(name, it))
    }

    /// Adds parameters that are encoded already.
    #[must_use]
    pub fn with_query(mut self, query: impl Display) -> Self {
        self.text.push_str(self.joint());
        push_encoded(&mut self.text, query, IN_A_URL);
        self
    }

    /// `fragment` begins with its `#`.
    #[must_use]
    pub fn at(self, fragment: &'static str) -> Self {
        Self { fragment, ..self }
    }

    /// Removes the parameters of these names.
    #[must_use]
    pub fn without(mut self, names: &[&str]) -> Self {
        if names.iter().any(|name| self.has(name)) {
            let is_kept = |pair: &&str| !names.iter().any(|name| is_named(pair, name));
            let kept = Vec::from_iter(self.query().split('&').filter(is_kept)).join("&");
            let joint = if kept.is_empty() { "" } else { "?" };
            self.text = [self.path(), joint, &kept].concat();
        }
        self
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

    pub fn has(&self, name: &str) -> bool {
        self.text.contains(name) && self.query().split('&').any(|pair| is_named(pair, name))
    }

    /// What stands before one more parameter.
    pub(super) fn joint(&self) -> &'static str {
        if self.text.contains('?') { "&" } else { "?" }
    }
}

impl From<&Self> for Url {
    fn from(url: &Self) -> Self {
        url.clone()
    }
}

fn is_named(pair: &str, name: &str) -> bool {
    pair.strip_prefix(name)
        .is_some_and(|rest| rest.starts_with('='))
}

fn push_encoded(text: &mut String, value: impl Display, encoded: &'static AsciiSet) {
    struct Encoder<'a>(&'a mut String, &'static AsciiSet);

    impl Write for Encoder<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.extend(utf8_percent_encode(text, self.1));
            Ok(())
        }
    }
    // Writing to a string cannot fail.
    let _ = write!(Encoder(text, encoded), "{value}");
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{ProptestConfig, proptest};
    use proptest::test_runner::RngSeed;

    use super::Url;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_text_is_safe_in_an_attribute_and_a_value_reads_back(text: String) {
            let url = Url::verbatim(&text).with_query(&text).with("last", &text);
            let is_safe = |it: char| it.is_ascii_graphic() && !"\"'<>;#\\".contains(it);
            assert!(url.text.chars().all(is_safe) && !url.text.starts_with("//"));
            let last = form_urlencoded::parse(url.query().as_bytes()).last().unwrap();
            assert_eq!(last, ("last".into(), text.into()));
        }
    }

    #[test]
    fn parameters_are_removed_wherever_they_stand() {
        for (before, after) in [
            ("/a?key=1", "/a"),
            ("/a?key=1&b=2&key=3", "/a?b=2"),
            ("/a?monkey=1&key=&keys=2", "/a?monkey=1&keys=2"),
        ] {
            assert_eq!(Url::verbatim(before).without(&["key"]).text, after);
        }
    }
}
