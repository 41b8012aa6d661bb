//! Wording. Each folder of `locales/` is a language, and its Fluent files hold every sentence.

use std::{collections::BTreeMap, fmt, sync::LazyLock};

use askama::{FastWritable, Values};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::{Entry, Pattern};
use foldhash::HashMap;
use rust_embed::Embed;
use serde::Serialize;

#[derive(Embed)]
#[folder = "locales"]
struct LocaleFiles;

const FALLBACK: &str = "en";

/// The fallback comes first.
static LANGUAGES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let mut folders: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for path in LocaleFiles::iter() {
        if let (Some((code, _)), Some(file)) = (path.split_once('/'), LocaleFiles::get(&path)) {
            let text = String::from_utf8_lossy(&file.data).into_owned();
            folders.entry(code.to_owned()).or_default().push(text);
        }
    }
    let english = Locale::load(FALLBACK, folders.remove(FALLBACK).unwrap_or_default(), None);
    let load = |(code, files): (String, _)| Locale::load(&code, files, Some(english));
    [english]
        .into_iter()
        .chain(folders.into_iter().map(load))
        .collect()
});

/// The visitor's language. Templates call it `t`.
#[derive(Clone, Copy)]
pub struct Locale(&'static Language);

struct Language {
    code: String,
    messages: HashMap<&'static str, Message>,
}

#[derive(Clone, Copy)]
enum Message {
    /// It takes no arguments, and so was formatted once.
    Plain(&'static str),
    /// It takes arguments. The bundle has the plural rules of the language that it is written in.
    WithArguments(
        &'static FluentBundle<FluentResource>,
        &'static Pattern<&'static str>,
    ),
}

/// A message and its arguments, which prints as a sentence.
pub struct Phrase {
    message: Message,
    arguments: Option<FluentArgs<'static>>,
}

/// A value for one of a message's variables. Numbers choose its plural form.
pub trait Argument {
    fn value(&self) -> ArgumentValue;
}

#[derive(Clone, Debug)]
pub enum ArgumentValue {
    Count(u64),
    Text(String),
}

impl Locale {
    /// Reads a language's Fluent files, and never frees them. A missing message comes from `fallback`.
    pub fn load(code: &str, files: Vec<String>, fallback: Option<Self>) -> Self {
        let tag = code
            .parse()
            .expect("a locale's folder is named by its language tag");
        let bundle = Box::leak(Box::new(FluentBundle::new_concurrent(vec![tag])));
        // The isolation marks help only right-to-left scripts, and would end up in JSON and CSV.
        bundle.set_use_isolating(false);
        let mut keys = Vec::new();
        for file in files {
            let resource = FluentResource::try_new(file).expect("a locale is valid Fluent");
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    keys.push(message.id.name.to_owned());
                }
            }
            bundle
                .add_resource(resource)
                .expect("a locale has each key once");
        }
        bundle.set_formatter(Some(
            match plain_text(bundle, "thousands-separator").as_deref() {
                Some(",") | None => grouped::<',', _>,
                Some(".") => grouped::<'.', _>,
                _ => grouped::<'\u{a0}', _>,
            },
        ));

        let mut messages = fallback
            .map(|words| words.0.messages.clone())
            .unwrap_or_default();
        for key in keys {
            if let Some(text) = plain_text(bundle, &key) {
                messages.insert(key.leak(), Message::Plain(text.leak()));
            } else if let Some(pattern) = bundle.get_message(&key).and_then(|it| it.value()) {
                messages.insert(key.leak(), Message::WithArguments(bundle, pattern));
            }
        }
        let code = code.to_owned();
        Self(Box::leak(Box::new(Language { code, messages })))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().copied()
    }

    /// Takes `ru`, `RU` and `ru-KZ` alike.
    pub fn named(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_']).next()?;
        Self::all().find(|words| words.code().eq_ignore_ascii_case(language))
    }

    /// The language that an `Accept-Language` header weighs highest, and the earliest of equals.
    pub fn accepted(header: &str) -> Option<Self> {
        let offers = accept_language::parse_with_quality(header);
        let mut accepted = offers.iter().filter(|&&(_, weight)| weight > 0.0);
        accepted.find_map(|(tag, _)| match tag.as_str() {
            "*" => Some(Self::default()),
            tag => Self::named(tag),
        })
    }

    pub fn code(self) -> &'static str {
        &self.0.code
    }

    /// A key that not even English has fails a test, but costs a visitor only a gap in the page.
    pub fn say(self, key: &str) -> Phrase {
        let message = self.0.messages.get(key).copied();
        debug_assert!(message.is_some(), "there is no message called {key}");
        Phrase {
            message: message.unwrap_or(Message::Plain("…")),
            arguments: None,
        }
    }

    /// A message that takes no arguments.
    pub fn plain(self, key: &str) -> &'static str {
        match self.say(key).message {
            Message::Plain(text) => text,
            Message::WithArguments(..) => "…",
        }
    }

    /// A number with its thousands set apart, as this language does it.
    pub fn number(self, number: impl Argument) -> Phrase {
        self.say("number").with("number", number)
    }

    /// An amount of storage.
    pub fn size(self, bytes: &u64) -> Phrase {
        match bytes.div_ceil(1 << 10) {
            kilobytes @ ..10_000 => self.say("kilobytes").with("count", kilobytes),
            kilobytes => self.say("megabytes").with("count", kilobytes >> 10),
        }
    }
}

impl Default for Locale {
    fn default() -> Self {
        LANGUAGES[0]
    }
}

impl Phrase {
    #[must_use]
    pub fn with(mut self, name: &'static str, argument: impl Argument) -> Self {
        let value = match argument.value() {
            ArgumentValue::Count(count) => FluentValue::from(count),
            ArgumentValue::Text(text) => FluentValue::from(text),
        };
        self.arguments.get_or_insert_default().set(name, value);
        self
    }

    fn write(&self, out: &mut impl fmt::Write) -> fmt::Result {
        match self.message {
            Message::Plain(text) => out.write_str(text),
            Message::WithArguments(bundle, pattern) => {
                let mut errors = Vec::new();
                bundle.write_pattern(out, pattern, self.arguments.as_ref(), &mut errors)?;
                debug_assert!(errors.is_empty(), "{errors:?} in {pattern:?}");
                Ok(())
            }
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

impl Serialize for Phrase {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<&'static str> for Phrase {
    fn from(text: &'static str) -> Self {
        Self {
            message: Message::Plain(text),
            arguments: None,
        }
    }
}

/// Lets a template write it straight into the page.
impl FastWritable for Phrase {
    fn write_into(&self, mut page: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(self.write(&mut page)?)
    }
}

/// A message's text, if it takes no arguments.
fn plain_text(bundle: &FluentBundle<FluentResource>, key: &str) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, None, &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

/// Fluent leaves the grouping of digits to us. Every number in a message is a count.
fn grouped<const SEPARATOR: char, Memoizer>(
    value: &FluentValue<'_>,
    _: &Memoizer,
) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it is a count"
    )]
    let mut text = (number.value as u64).to_string();
    for end in (1..=text.len().saturating_sub(3)).rev().step_by(3) {
        text.insert(end, SEPARATOR);
    }
    Some(text)
}

macro_rules! counts_are_arguments {
    ($($count:ty),*) => {$(
        impl Argument for $count {
            fn value(&self) -> ArgumentValue {
                ArgumentValue::Count(u64::try_from(*self).unwrap_or(u64::MAX))
            }
        }
    )*};
}
counts_are_arguments!(u8, u16, u32, u64, usize);

impl Argument for str {
    fn value(&self) -> ArgumentValue {
        ArgumentValue::Text(self.to_owned())
    }
}

impl Argument for String {
    fn value(&self) -> ArgumentValue {
        self.as_str().value()
    }
}

impl Argument for ArgumentValue {
    fn value(&self) -> ArgumentValue {
        self.clone()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> ArgumentValue {
        T::value(self)
    }
}
