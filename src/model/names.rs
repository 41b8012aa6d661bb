//! Names: cleaning up typed ones, and generating random ones.

use std::collections::HashSet;

use engine::opponent::Rng;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{ClassError, Name, PlayerId, codes};

/// In characters.
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug)]
pub struct TypedName {
    pub text: String,
    /// The generated names that equal this text in some language.
    pub nicknames: Vec<u32>,
}

/// A name on one line, with single spaces, and nothing that hides or reorders the text around it.
pub fn tidy(typed: &str) -> Result<String, ClassError> {
    let mut kept = String::new();
    for character in typed.chars().map(space_if_blank) {
        // Emoji and some scripts need their joiners, but Latin letters never do.
        let is_needed = is_joiner(character) && !kept.ends_with(|last: char| last.is_ascii());
        if !is_invisible(character) || is_needed && !kept.is_empty() {
            kept.push(character);
        }
    }
    let words: Vec<_> = kept.split_whitespace().collect();
    let name: String = words.join(" ").nfc().collect();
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

/// The typed name, or else a newly drawn one. No other pupil has it.
pub fn choose(
    typed: Option<&TypedName>,
    player: PlayerId,
    pupils: &[(PlayerId, Name)],
) -> Result<Name, ClassError> {
    let text = typed.map(|typed| tidy(&typed.text)).transpose()?;
    let (key, twins) = (
        text.as_deref().map(folded),
        typed.map_or(&[][..], |it| &it.nicknames),
    );
    let is_the_same = |name: &Name| match &name.typed {
        Some(other) => key.as_ref().is_some_and(|key| *key == folded(other)),
        None => twins.contains(&name.nickname),
    };
    if (pupils.iter()).any(|(other, name)| *other != player && is_the_same(name)) {
        return Err(ClassError::NameTaken);
    }
    let taken: HashSet<u32> = pupils.iter().map(|(_, name)| name.nickname).collect();
    let free: Vec<u32> = (0..Name::NICKNAMES)
        .filter(|nickname| !taken.contains(nickname))
        .collect();
    // Typing a generated name reserves it, so that it is not generated for somebody else.
    let nickname = (twins.first().copied())
        .or_else(|| Rng::seeded(codes::random_id()).pick(&free))
        .ok_or(ClassError::Full)?;
    Ok(Name {
        typed: text,
        nickname,
    })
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
