//! Names: cleaning up typed ones, comparing and sorting them, and generating random ones.

use std::collections::{HashMap, HashSet};

use engine::opponent::Rng;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use super::{ClassError, Name, codes};

/// In characters.
pub const LONGEST_NAME: usize = 40;

/// The Russian and Ukrainian alphabets in one. Unicode has their rarer letters out of order.
const CYRILLIC: &str = "абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя";

#[derive(Clone, Debug)]
pub struct TypedName {
    pub text: String,
    /// The generated names that equal this text in some language.
    pub nicknames: Vec<u32>,
}

/// Two keys for a name. Names look alike if they share either, by Unicode's confusables (UTS #39).
/// One is not enough: a Cyrillic В looks like B, but in lower case it no longer looks like b.
pub struct Skeletons {
    pub caseless: String,
    pub exact: String,
}

/// Counts how many of some names look like another.
#[derive(Default)]
pub struct Lookalikes {
    caseless: HashMap<String, usize>,
    exact: HashMap<String, usize>,
}

/// Text on one line, with single spaces, and nothing that hides or reorders the text around it.
pub fn one_line(typed: &str) -> String {
    let mut kept = String::new();
    for character in typed.chars().map(space_if_blank) {
        // Emoji and some scripts need their joiners, but Latin letters never do.
        let is_needed = is_joiner(character) && !kept.ends_with(|last: char| last.is_ascii());
        if !is_invisible(character) || is_needed && !kept.is_empty() {
            kept.push(character);
        }
    }
    let words: Vec<_> = kept.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

/// A typed name on one line, if it can be seen and is not too long.
pub fn tidy(typed: &str) -> Result<String, ClassError> {
    let name = one_line(typed);
    if folded(&name)
        .chars()
        .all(|it| it == ' ' || is_combining_mark(it))
    {
        Err(ClassError::EmptyName)
    } else if name.chars().count() > LONGEST_NAME {
        Err(ClassError::LongName)
    } else {
        Ok(name)
    }
}

/// A key for comparing names, which ignores letter case, Unicode form and invisible characters.
pub fn folded(name: &str) -> String {
    let seen = name
        .chars()
        .map(space_if_blank)
        .filter(|&it| !is_invisible(it));
    let cased = String::from_iter(seen.nfkc()).to_uppercase().to_lowercase();
    let words: Vec<_> = cased.split_whitespace().collect();
    words.join(" ").nfkc().collect()
}

/// A key for alphabetical order, which ignores letter case and accents. Chinese goes by code point.
pub fn sort_key(name: &str) -> Vec<u32> {
    let place = |letter| CYRILLIC.chars().zip(0x430..).find(|it| it.0 == letter);
    let mut key = Vec::new();
    for letter in folded(name).chars() {
        match place(letter) {
            Some((_, place)) => key.push(place),
            None => key.extend(
                letter
                    .nfd()
                    .filter(|&it| !is_combining_mark(it))
                    .map(u32::from),
            ),
        }
    }
    key
}

/// The typed name, or else a newly drawn one. It is neither one of the `others`, nor their `present` one.
pub fn choose(
    typed: Option<&TypedName>,
    present: Option<&Name>,
    others: &[&Name],
) -> Result<Name, ClassError> {
    let text = typed.map(|typed| tidy(&typed.text)).transpose()?;
    let key = text.as_deref().map(Skeletons::of);
    let twins = typed.map_or(&[][..], |it| &it.nicknames);
    let is_the_same = |name: &&Name| match &name.typed {
        Some(other) => key
            .as_ref()
            .is_some_and(|key| key.matches(&Skeletons::of(other))),
        None => twins.contains(&name.nickname),
    };
    if others.iter().any(is_the_same) {
        return Err(ClassError::NameTaken);
    }
    let taken = others.iter().copied().chain(present).map(|it| it.nickname);
    let nickname = match twins.first() {
        // Typing a generated name reserves it, so that it is not generated for somebody else.
        Some(&nickname) => nickname,
        None => draw_nickname(&taken.collect())?,
    };
    Ok(Name {
        typed: text,
        nickname,
    })
}

pub fn draw_nickname(taken: &HashSet<u32>) -> Result<u32, ClassError> {
    let free = Vec::from_iter((0..Name::NICKNAMES).filter(|it| !taken.contains(it)));
    let nickname = Rng::seeded(codes::random_id()).pick(&free);
    nickname.ok_or(ClassError::Full)
}

impl Skeletons {
    pub fn of(name: &str) -> Self {
        Self {
            caseless: skeleton(&folded(name)).collect(),
            exact: skeleton(&one_line(name)).collect(),
        }
    }

    pub fn matches(&self, other: &Self) -> bool {
        self.caseless == other.caseless || self.exact == other.exact
    }
}

impl Lookalikes {
    pub fn count(&self, name: &str) -> usize {
        let Skeletons { caseless, exact } = Skeletons::of(name);
        let most = self.caseless.get(&caseless).max(self.exact.get(&exact));
        most.copied().unwrap_or(0)
    }
}

impl<'a> Extend<&'a str> for Lookalikes {
    fn extend<Names: IntoIterator<Item = &'a str>>(&mut self, names: Names) {
        for Skeletons { caseless, exact } in names.into_iter().map(Skeletons::of) {
            *self.caseless.entry(caseless).or_default() += 1;
            *self.exact.entry(exact).or_default() += 1;
        }
    }
}

impl<'a> FromIterator<&'a str> for Lookalikes {
    fn from_iter<Names: IntoIterator<Item = &'a str>>(names: Names) -> Self {
        let mut all = Self::default();
        all.extend(names);
        all
    }
}

/// The empty Braille pattern is drawn as a space, but Unicode does not count it as one.
fn space_if_blank(character: char) -> char {
    if character.is_whitespace() || character == '\u{2800}' {
        ' '
    } else {
        character
    }
}

fn is_joiner(character: char) -> bool {
    matches!(
        character,
        '\u{200C}' | '\u{200D}' | '\u{FE0F}' | '\u{E0020}'..='\u{E007F}'
    )
}

/// Controls, and what Unicode calls default ignorable code points.
#[rustfmt::skip]
fn is_invisible(character: char) -> bool {
    character.is_control() || matches!(u32::from(character),
        0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F
        | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0F | 0xFEFF
        | 0xFFA0 | 0xFFF0..=0xFFFB | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}
