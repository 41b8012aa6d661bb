//! [`Opponent`]: a name from the list, by which the rest of the program knows a way of playing.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use derive_more::{Debug, Display};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::search::{Pruning, Trace};
use super::traits::{AnyLearner, restore};
use super::{Cards, Contents, Description, Rule, Strategy, cards, fixed, learning};
use crate::game::{Position, Size, Verdict};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[derive(Display, SerializeDisplay, DeserializeFromStr)]
#[debug("{}", self.name())]
#[display("{}", self.name())]
pub struct Opponent {
    index: u8,
    /// Only `cards` has any. Each list of cards is a different opponent with the same name.
    cards: Cards,
}

pub(super) enum Implementation {
    Fixed(&'static dyn Strategy),
    Cards,
    Learning(fn(Size, Contents) -> Option<Arc<dyn AnyLearner>>),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no opponent called \"{0}\"")]
pub struct UnknownOpponent(pub String);

macro_rules! constants {
    (
        learning { $($learner:ident = $folder:ident::$memory:ident,)* }
        fixed { $($fixed:ident = $file:ident::$strategy:ident,)* }
    ) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "the constants' names")]
        enum ListIndex { $($learner,)* $($fixed,)* CARDS }

        impl Opponent {
            $(pub const $learner: Self = Self::at(ListIndex::$learner as u8);)*
            $(pub const $fixed: Self = Self::at(ListIndex::$fixed as u8);)*
            /// The `cards` opponent with an empty list.
            pub const CARDS: Self = Self::at(ListIndex::CARDS as u8);
        }

        static LIST: &[(Description, Implementation)] = &[
            $((
                learning::$folder::DESCRIPTION,
                Implementation::Learning(restore::<learning::$folder::$memory>),
            ),)*
            $((fixed::$file::DESCRIPTION, Implementation::Fixed(&fixed::$file::$strategy)),)*
            (cards::DESCRIPTION, Implementation::Cards),
        ];
    };
}
crate::opponents!(constants);

impl Opponent {
    /// Every opponent in the order of the list. `cards` is left out, as it needs a list of cards.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::CARDS.index).map(Self::at)
    }

    /// Every opponent, `cards` included.
    pub fn named() -> impl Iterator<Item = Self> + Clone {
        Self::all().chain([Self::CARDS])
    }

    pub fn playing(cards: Cards) -> Self {
        Self {
            cards,
            ..Self::CARDS
        }
    }

    /// `None` for any opponent but `cards`.
    pub fn cards(self) -> Option<Cards> {
        (self.kind() == Self::CARDS).then_some(self.cards)
    }

    /// The opponent without any list of cards. Scores are kept under this.
    #[must_use]
    pub fn kind(self) -> Self {
        Self::at(self.index)
    }

    /// The part of a URL that names the opponent, like `opponent=cards&cards=win,block`.
    pub fn query(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(f, "opponent={self}")?;
            (self.cards()).map_or(Ok(()), |cards| write!(f, "&cards={cards}"))
        })
    }

    /// The learner to meet first on a board.
    pub fn suggested_for(size: Size) -> Self {
        if size == Size::CLASSIC {
            Self::LEARNER
        } else {
            Self::PLANNER
        }
    }

    /// An opponent that plays well on a board without being taught.
    pub fn strong_on(size: Size) -> Self {
        if Self::CHAMPION.plays(size) {
            Self::CHAMPION
        } else {
            Self::DEEP
        }
    }

    pub fn description(self) -> &'static Description {
        &LIST[usize::from(self.index)].0
    }

    pub fn name(self) -> &'static str {
        self.description().name
    }

    pub fn plays(self, size: Size) -> bool {
        let Description {
            most_cells,
            only_boards,
            ..
        } = *self.description();
        size.cell_count() <= most_cells && only_boards.is_none_or(|it| it.contains(&size))
    }

    pub fn learns(self) -> bool {
        matches!(self.implementation(), Implementation::Learning(_))
    }

    /// Whether a game with this result for the opponent can change its memory.
    pub fn learns_from(self, verdict: Verdict) -> bool {
        self.learns() && (verdict == Verdict::Loss || self.description().reinforces)
    }

    pub fn is_human(self) -> bool {
        self == Self::HUMAN
    }

    /// Every rule that the opponent may give as a reason.
    pub fn rules(self) -> impl Iterator<Item = &'static Rule> {
        Rule::COMMON.iter().chain(self.description().rules).copied()
    }

    /// Whether [`Self::trace`] has anything to show on this board.
    pub fn shows_search(self, size: Size) -> bool {
        size == Size::CLASSIC && self.description().recorded_search.is_some()
    }

    /// A record of the opponent's search. `None` if it has none to show, or the game is over.
    pub fn trace(self, position: &Position, pruning: Pruning) -> Option<Trace> {
        Trace::record(position, pruning, self.description().recorded_search?)
    }

    pub(super) fn implementation(self) -> &'static Implementation {
        &LIST[usize::from(self.index)].1
    }

    pub(super) fn as_cards(&self) -> &Cards {
        &self.cards
    }

    const fn at(index: u8) -> Self {
        let cards = Cards::NONE;
        Self { index, cards }
    }
}

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(name: &str) -> Result<Self, UnknownOpponent> {
        Self::named()
            .find(|opponent| opponent.name() == name)
            .ok_or_else(|| UnknownOpponent(name.to_owned()))
    }
}
