//! Ways of choosing a move. A position and a memory go in; candidate moves and reasons come out.
//!
//! Nothing here knows of async, SQL, HTTP or wording, and every random choice uses [`Dice`].

mod choice;
pub mod fixed;
pub mod learning;
mod reason;

use std::{fmt, hash::Hash, str::FromStr};

pub use choice::{Candidate, Choice, Dice};
pub use learning::Memory;
pub use reason::{Evidence, Reason, Rule};

use crate::game::{Position, Size};

/// One of the opponents in [`Opponent::all`].
#[derive(Clone, Copy)]
pub struct Opponent(&'static Profile);

/// What an opponent's file says about it.
struct Profile {
    name: &'static str,
    /// The largest board it plays, in cells: 9 is 3×3 alone.
    most_cells: u16,
    mind: Mind,
}

enum Mind {
    Fixed(fn(&Position) -> Choice),
    Learning(learning::Method),
    /// A second person at the same screen.
    Human,
}

/// For [`Profile::most_cells`].
const EVERY_BOARD: u16 = u16::MAX;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no opponent called \"{0}\"")]
pub struct UnknownOpponent(pub String);

impl Opponent {
    pub const HUMAN: Self = Self(&Profile {
        name: "human",
        most_cells: EVERY_BOARD,
        mind: Mind::Human,
    });

    /// Those that learn, then those that do not from weakest to strongest, then a second person.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        learning::ALL
            .iter()
            .chain(fixed::ALL)
            .copied()
            .chain([Self::HUMAN])
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn plays(self, size: Size) -> bool {
        size.cell_count() <= self.0.most_cells
    }

    pub fn learns(self) -> bool {
        matches!(self.0.mind, Mind::Learning(_))
    }

    pub fn is_human(self) -> bool {
        matches!(self.0.mind, Mind::Human)
    }

    /// Every move it might make in an unfinished position of a size that it [plays](Self::plays).
    /// Those that do not learn ignore the memory, and a person might take any free cell.
    pub fn choose(self, position: &Position, memory: &Memory) -> Choice {
        debug_assert!(!position.is_over() && self.plays(position.size()));
        match &self.0.mind {
            Mind::Fixed(choose) => choose(position),
            Mind::Learning(method) => (method.choose)(position, memory),
            Mind::Human => Choice::any_free_cell(position, Rule::Any),
        }
    }
}

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(name: &str) -> Result<Self, UnknownOpponent> {
        Self::all()
            .find(|opponent| opponent.name() == name)
            .ok_or_else(|| UnknownOpponent(name.to_owned()))
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl PartialEq for Opponent {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Opponent {}

impl Hash for Opponent {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl serde::Serialize for Opponent {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
