//! A pupil's whole name, and which part of it is the given name.

use serde::{Deserialize, Serialize};

use super::vocabulary::is_common_given_name;
use crate::model::names::one_line;

const SUFFIXES: [&str; 6] = ["Jr", "Jr.", "Sr", "Sr.", "II", "III"];
/// Endings of Russian and Ukrainian family names that few given names share.
#[rustfmt::skip]
const FAMILY_ENDINGS: [&str; 14] = [
    "ов", "ев", "ёв", "ова", "ева", "ёва", "ский", "ская", "ький", "ька", "енко", "ук", "юк", "шин",
];
const TWO_CHARACTER_FAMILIES: [&str; 8] = [
    "欧阳", "司马", "诸葛", "上官", "东方", "皇甫", "司徒", "慕容",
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
            let has_two = TWO_CHARACTER_FAMILIES
                .iter()
                .any(|it| letters.starts_with(it));
            let length = if has_two || letters.chars().count() > 3 {
                2
            } else {
                1
            };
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
    /// The order that more of the names show signs of. Without signs it is the given name first,
    /// except in Cyrillic, where it is unknown.
    pub fn likeliest<'a>(names: impl Iterator<Item = &'a str>) -> Option<Self> {
        let family_signs =
            |word| i32::from(looks_like_family(word)) - i32::from(is_common_given_name(word));
        let (mut votes, mut is_cyrillic) = (0, false);
        for name in names.filter(|it| !it.contains(',')) {
            let words = Vec::from_iter(
                name.split(' ')
                    .filter(|it| it.starts_with(char::is_alphabetic)),
            );
            votes += match words[..] {
                [_, _, last] if ends_in(last, &PATRONYMIC_ENDINGS) => 2,
                [first, .., last] => family_signs(first) - family_signs(last),
                _ => continue,
            };
            is_cyrillic |= name.contains(|it| ('а'..='я').contains(&it))
                && !name.contains(|it: char| it.is_ascii_alphabetic());
        }
        match votes {
            1.. => Some(Self::FamilyFirst),
            0 if is_cyrillic => None,
            _ => Some(Self::GivenFirst),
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

pub fn is_chinese(text: &str) -> bool {
    let is_han = |it| matches!(it, '\u{3400}'..='\u{9FFF}' | '\u{20000}'..='\u{3FFFF}');
    !text.is_empty() && text.chars().all(is_han)
}
