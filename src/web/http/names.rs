//! What opponents, boards, machines and players are called in the visitor's language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::languages::{Phrase, Words};
use crate::game::Size;
use crate::lab::Sparring;
use crate::model::names::{TypedName, folded};
use crate::model::{MachineId, Name, Visitor};
use crate::opponent::Opponent;

/// Every drawn name in every language, folded, with the numbers that it stands for.
static NICKNAMES: LazyLock<HashMap<String, Vec<u32>>> = LazyLock::new(|| {
    let mut numbers: HashMap<_, Vec<_>> = HashMap::new();
    for t in Words::all() {
        for nickname in 0..Name::NICKNAMES {
            let name = t.name(&Name {
                typed: None,
                nickname,
            });
            numbers.entry(folded(&name)).or_default().push(nickname);
        }
    }
    numbers
});

/// Only the wording knows whether a typed name is also a drawn one.
pub fn typed_name(text: &str) -> TypedName {
    TypedName {
        text: text.to_owned(),
        nicknames: NICKNAMES.get(&folded(text)).cloned().unwrap_or_default(),
    }
}

impl Words {
    pub fn name_of(self, opponent: Opponent) -> &'static str {
        self.plain(&["opponent-", opponent.name()].concat())
    }

    /// One sentence on how an opponent plays.
    pub fn about(self, opponent: Opponent) -> Phrase {
        self.say(&["opponent-", opponent.name(), "-about"].concat())
    }

    /// The exact account, for "How does this work?".
    pub fn detail(self, opponent: Opponent) -> Phrase {
        self.say(&["opponent-", opponent.name(), "-detail"].concat())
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
        let words = Name::NICKNAMES.isqrt();
        let word = |family, number| self.plain(&format!("{family}-{}", number % words));
        name.typed.clone().unwrap_or_else(|| {
            self.say("nickname")
                .with("quality", word("quality", name.nickname / words))
                .with("animal", word("animal", name.nickname))
                .to_string()
        })
    }
}
