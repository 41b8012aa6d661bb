//! What opponents, boards, cells, machines and players are called in the visitor's language.

use std::collections::HashMap;
use std::sync::LazyLock;

use engine::game::{Cell, Size};
use engine::lab::Sparring;
use engine::opponent::Opponent;

use super::languages::{Locale, Phrase};
use crate::model::names::{Skeletons, TypedName, sort_key};
use crate::model::{MachineId, Name, Visitor};

/// Each language's drawn names, in the order of their numbers.
static DRAWN: LazyLock<Vec<(&str, Vec<String>)>> = LazyLock::new(|| {
    let all = |t: Locale| {
        (0..Name::NICKNAMES)
            .map(move |number| t.nickname(number))
            .collect()
    };
    Locale::all().map(|t| (t.code(), all(t))).collect()
});

/// The skeletons of all of those, with the numbers that each stands for.
static NICKNAMES: LazyLock<HashMap<String, Vec<u32>>> = LazyLock::new(|| {
    let mut numbers: HashMap<_, Vec<_>> = HashMap::new();
    for (nickname, name) in DRAWN.iter().flat_map(|(_, names)| (0..).zip(names)) {
        let Skeletons { caseless, exact } = Skeletons::of(name);
        for key in [caseless, exact] {
            numbers.entry(key).or_default().push(nickname);
        }
    }
    numbers
});

/// Only the wording knows whether a typed name is also a drawn one.
pub fn typed_name(text: &str) -> TypedName {
    let Skeletons { caseless, exact } = Skeletons::of(text);
    let nicknames = NICKNAMES.get(&caseless).or(NICKNAMES.get(&exact));
    TypedName {
        text: text.to_owned(),
        nicknames: nicknames.cloned().unwrap_or_default(),
    }
}

impl Locale {
    pub fn name_of(self, opponent: Opponent) -> &'static str {
        self.plain(&["opponent-", opponent.name()].concat())
    }

    /// One sentence on how an opponent plays.
    pub fn about(self, opponent: Opponent) -> Phrase {
        let text = self.say(&["opponent-", opponent.name(), "-about"].concat());
        text.with("games", opponent.description().pretraining_games)
    }

    /// The exact account, for "How does this work?".
    pub fn detail(self, opponent: Opponent) -> Phrase {
        let text = self.say(&["opponent-", opponent.name(), "-detail"].concat());
        text.with("games", opponent.description().pretraining_games)
    }

    pub fn partner(self, sparring: &Sparring) -> Phrase {
        match sparring {
            Sparring::Fixed(opponent) => self.name_of(*opponent).into(),
            Sparring::Hunter => self.say("hunter"),
            Sparring::Itself => self.say("itself"),
        }
    }

    /// Whose machine this is, as the visitor would put it.
    pub fn machine(self, machine: MachineId, visitor: &Visitor) -> Phrase {
        let key = match machine {
            MachineId::Shared => "machine-shared",
            MachineId::Challenge(_) => "machine-friends",
            MachineId::Class(_) | MachineId::Run(..) => "machine-class",
            _ if machine.owner() == Some(visitor.player) => "machine-mine",
            _ => "machine-other",
        };
        self.say(key)
    }

    /// Like "7×7, 4 in a row".
    pub fn board(self, size: Size) -> Phrase {
        self.say("board-size")
            .with("width", size.width())
            .with("height", size.height())
            .with("line", size.line())
    }

    /// The typed name, or the generated one in this language.
    pub fn name(self, name: &Name) -> String {
        let drawn = || {
            let (_, names) = DRAWN.iter().find(|(code, _)| *code == self.code())?;
            names.get(name.nickname as usize)
        };
        let known = name.typed.as_ref().or_else(drawn);
        known.map_or_else(|| self.nickname(name.nickname), String::clone)
    }

    /// Sorts things by their names, as those are in this language.
    pub fn sort_by_name<T>(self, things: &mut [T], name: impl Fn(&T) -> &Name) {
        things.sort_by_cached_key(|thing| sort_key(&self.name(name(thing))));
    }

    fn nickname(self, number: u32) -> String {
        let words = Name::NICKNAMES.isqrt();
        let word = |family, number| self.plain(&format!("{family}-{}", number % words));
        self.say("nickname")
            .with("quality", word("quality", number / words))
            .with("animal", word("animal", number))
            .to_string()
    }
}

/// What people call a cell: its number on 3×3, where that is also its key, and else like `h8`.
pub fn cell_name(size: Size, cell: Cell) -> String {
    if size == Size::CLASSIC {
        return cell.to_string();
    }
    let (letter, row) = size.letter_and_row(cell);
    format!("{}{row}", legible(letter))
}

/// A small `l` would be read as the digit 1. Either case may be typed.
pub fn legible(letter: char) -> char {
    if letter == 'l' { 'L' } else { letter }
}
