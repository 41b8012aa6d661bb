//! Who a machine can train against.

use std::str::FromStr;

use derive_more::Display;
use serde_with::SerializeDisplay;

use super::Exam;
use crate::{game::Size, opponent::Opponent};

/// A training partner, named as in an address or on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, SerializeDisplay)]
#[display("{}", self.name())]
pub enum Sparring {
    /// An opponent that does not learn.
    Fixed(Opponent),
    /// Aims for the likeliest defeat: see `hunter.rs`.
    Hunter,
    /// The machine plays both sides.
    Itself,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no sparring partner called \"{0}\"")]
pub struct UnknownSparring(pub String);

impl Sparring {
    /// The partners for this size: fixed opponents from weakest to strongest, `hunter`, `self`.
    pub fn all(size: Size) -> impl Iterator<Item = Self> + Clone {
        Self::named().filter(move |sparring| sparring.plays(size))
    }

    /// The partners for any of the boards.
    pub fn named() -> impl Iterator<Item = Self> + Clone {
        let fixed = Exam::all_examiners().map(Self::Fixed);
        fixed.chain([Self::Hunter, Self::Itself])
    }

    /// The partner who teaches the most on this board.
    pub fn usual(size: Size) -> Self {
        if Self::Hunter.plays(size) {
            Self::Hunter
        } else {
            Self::Fixed(Opponent::SCORER)
        }
    }

    /// The partner who teaches this learner the most on this board.
    pub fn usual_for(opponent: Opponent, size: Size) -> Self {
        if opponent.description().teaches_itself {
            Self::Itself
        } else {
            Self::usual(size)
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fixed(opponent) => opponent.name(),
            Self::Hunter => "hunter",
            Self::Itself => "self",
        }
    }

    pub fn plays(self, size: Size) -> bool {
        match self {
            Self::Fixed(opponent) => opponent.plays(size),
            Self::Hunter => size == Size::CLASSIC,
            Self::Itself => true,
        }
    }
}

impl FromStr for Sparring {
    type Err = UnknownSparring;

    fn from_str(name: &str) -> Result<Self, UnknownSparring> {
        Self::named()
            .find(|sparring| sparring.name() == name)
            .ok_or_else(|| UnknownSparring(name.to_owned()))
    }
}
