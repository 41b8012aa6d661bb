//! A pupil's whole name, and which part of it is the given name.

use serde::{Deserialize, Serialize};

use crate::model::names::one_line;

const SUFFIXES: [&str; 6] = ["Jr", "Jr.", "Sr", "Sr.", "II", "III"];
/// Endings of Russian and Ukrainian family names that few given names share.
#[rustfmt::skip]
const FAMILY_ENDINGS: [&str; 14] = [
    "ов", "ев", "ёв", "ова", "ева", "ёва", "ский", "ская", "ький", "ька", "енко", "ук", "юк", "шин",
];
const PATRONYMIC_ENDINGS: [&str; 3] = ["вич", "вна", "ївна"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FullName {
    /// As the list has it, except that "Lovelace, Ada" becomes "Ada Lovelace".
    pub text: String,
    pub given: String,
    /// Empty if the list has only given names.
    pub family: String,
}

/// The order of the words of a whole name that has no comma.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameOrder {
    GivenFirst,
    FamilyFirst,
}

impl FullName {
    /// In characters.
    pub const LONGEST: usize = 100;

    pub fn of_parts(given: &str, family: &str) -> Self {
        let (given, family) = (one_line(given), one_line(family));
        let text = match is_chinese(&given) && is_chinese(&family) {
            true => format!("{family}{given}"),
            false => format!("{given} {family}").trim_end().to_owned(),
        };
        Self {
            text,
            given,
            family,
        }
    }

    /// Reads a whole name from one cell.
    pub fn parse(cell: &str, order: NameOrder) -> Self {
        let text = one_line(cell);
        let text = text.trim_matches([',', ' ']);
        let is_a_name = |part: &&str| !part.is_empty() && !SUFFIXES.contains(part);
        let parts = Vec::from_iter(text.split(',').map(str::trim).filter(is_a_name));
        if let [family, given, ..] = parts[..] {
            return Self::of_parts(given, family);
        }
        let letters = text.replace(' ', "");
        if is_chinese(&letters) {
            // A family name has one character or, in a name of four, two.
            let length = if letters.chars().count() > 3 { 2 } else { 1 };
            if let Some((split, _)) = letters.char_indices().nth(length) {
                return Self::of_parts(&letters[split..], &letters[..split]);
            }
        }
        let words = Vec::from_iter(text.split([' ', ',']).filter(is_a_name));
        let (given, family) = match (&words[..], order) {
            ([family, given, ..], NameOrder::FamilyFirst) => (*given, *family),
            ([given, .., family], NameOrder::GivenFirst) => (*given, *family),
            _ => (text, ""),
        };
        Self {
            text: text.to_owned(),
            given: given.to_owned(),
            family: family.to_owned(),
        }
    }

    pub fn is_chinese(&self) -> bool {
        is_chinese(&self.text)
    }
}

impl NameOrder {
    /// Given name first, unless more of the names show signs of the other order.
    pub fn likeliest<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let vote = |name: &str| {
            let words = Vec::from_iter(name.split_whitespace());
            match words[..] {
                [_, _, last] if ends_in(last, &PATRONYMIC_ENDINGS) => 1,
                [first, .., last] => {
                    i32::from(looks_like_family(first)) - i32::from(looks_like_family(last))
                }
                _ => 0,
            }
        };
        match names.filter(|it| !it.contains(',')).map(vote).sum::<i32>() {
            1.. => Self::FamilyFirst,
            _ => Self::GivenFirst,
        }
    }
}

/// Some registers write the family name in capitals.
fn looks_like_family(word: &str) -> bool {
    let is_in_capitals = word.chars().count() > 2 && word.chars().all(char::is_uppercase);
    is_in_capitals || ends_in(word, &FAMILY_ENDINGS)
}

fn ends_in(word: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| word.ends_with(ending))
}

fn is_chinese(text: &str) -> bool {
    let is_han = |it| matches!(it, '\u{3400}'..='\u{9FFF}' | '\u{20000}'..='\u{3FFFF}');
    !text.is_empty() && text.chars().all(is_han)
}
