//! `cards` plays by a list of rules that someone has put in order. It plays 3×3 only.
//!
//! The first card that offers a free cell decides. If none does, any free cell will do.

use std::{fmt, str::FromStr};

use derive_more::Display;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Choice, Description, Rule, Strategy, Tone};
use crate::game::{Cell, CellSet, Position, Size};

pub const DESCRIPTION: Description = Description {
    most_cells: 9,
    rules: &[STOP_FORK, CENTRE, OPPOSITE_CORNER, CORNER, SIDE, NO_CARD],
    ignores_orientation: true,
    hat: "M34 25 27 9l13-5 9 21m-5-12 4-9 14 5-7 16",
    ..Description::named("cards")
};

const STOP_FORK: &Rule = &Rule::new("stop-fork", 's', Tone::Block);
const CENTRE: &Rule = &Rule::new("centre", 'C', Tone::Plain);
const OPPOSITE_CORNER: &Rule = &Rule::new("opposite-corner", 'o', Tone::Plain);
const CORNER: &Rule = &Rule::new("corner", 'r', Tone::Plain);
const SIDE: &Rule = &Rule::new("side", 'e', Tone::Plain);
const NO_CARD: &Rule = &Rule::new("no-card", 'z', Tone::Guess);

/// One rule of thumb. The variants are shuffled, so that pupils are not shown a good order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, SerializeDisplay)]
#[display("{}", self.name())]
pub enum Card {
    Centre,
    Corner,
    Side,
    Block,
    Win,
    OppositeCorner,
    Fork,
    StopFork,
}

/// Different cards, in order. Written like `win,block,centre`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Cards([Option<Card>; Card::ALL.len()]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no card called \"{0}\"")]
pub struct UnknownCard(pub String);

impl Strategy for Cards {
    fn choose(&self, position: &Position) -> Choice {
        self.iter()
            .find_map(|card| Choice::among(card.offers(position), card.rule()))
            .unwrap_or_else(|| Choice::any_free_cell(position, NO_CARD))
    }
}

impl Card {
    pub const ALL: [Self; 8] = [
        Self::Centre,
        Self::Corner,
        Self::Side,
        Self::Block,
        Self::Win,
        Self::OppositeCorner,
        Self::Fork,
        Self::StopFork,
    ];

    /// The free cells that this card tells the side to move to take.
    pub fn offers(self, position: &Position) -> CellSet {
        let (side, free) = (position.to_move(), position.free());
        let (own, other) = (position.marks(side), position.marks(side.other()));
        match self {
            Self::Win => winning_cells(own, free),
            Self::Block => winning_cells(other, free),
            Self::Fork => forks(own, free),
            Self::StopFork if forks(other, free).is_empty() => CellSet::EMPTY,
            Self::StopFork => keep(free, |cell| leaves_no_fork(position, cell)),
            Self::Centre => free & cells([5]),
            Self::Corner => free & cells(CORNERS),
            Self::Side => free & cells([2, 4, 6, 8]),
            Self::OppositeCorner => {
                let held = other & cells(CORNERS);
                free & cells(held.iter().map(|corner| 10 - corner.number()))
            }
        }
    }

    pub fn name(self) -> &'static str {
        self.rule().name
    }

    fn rule(self) -> &'static Rule {
        match self {
            Self::Win => Rule::WIN,
            Self::Block => Rule::BLOCK,
            Self::Fork => Rule::FORK,
            Self::StopFork => STOP_FORK,
            Self::Centre => CENTRE,
            Self::Corner => CORNER,
            Self::Side => SIDE,
            Self::OppositeCorner => OPPOSITE_CORNER,
        }
    }
}

impl Cards {
    pub const NONE: Self = Self([None; _]);

    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.0.into_iter().flatten()
    }

    pub fn len(self) -> usize {
        self.iter().count()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// The cards that are not in this list.
    pub fn spare(self) -> impl Iterator<Item = Card> + Clone {
        (Card::ALL.into_iter()).filter(move |&card| !self.0.contains(&Some(card)))
    }

    /// Appends a card, unless the list has it already.
    #[must_use]
    pub fn with(self, card: Card) -> Self {
        self.iter().chain([card]).collect()
    }

    #[must_use]
    pub fn without(self, card: Card) -> Self {
        self.iter().filter(|&other| other != card).collect()
    }

    /// Swaps the card at this index with the next one. `None` if there is no next one.
    pub fn swapped(mut self, index: usize) -> Option<Self> {
        (index + 1 < self.len()).then(|| {
            self.0.swap(index, index + 1);
            self
        })
    }
}

/// A card that comes a second time could never decide, and is left out.
impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut list = Self::NONE;
        for card in cards {
            let mut slots = list.0.iter_mut();
            if let Some(slot) = slots.find(|it| it.is_none_or(|other| other == card)) {
                *slot = Some(card);
            }
        }
        list
    }
}

impl FromStr for Cards {
    type Err = UnknownCard;

    fn from_str(text: &str) -> Result<Self, UnknownCard> {
        let card = |name: &str| {
            let mut all = Card::ALL.into_iter();
            all.find(|card| card.name().eq_ignore_ascii_case(name))
                .ok_or_else(|| UnknownCard(name.to_owned()))
        };
        let names = text.split([',', ' ']).filter(|name| !name.is_empty());
        names.map(card).collect()
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(Card::name)).join(","))
    }
}

const CORNERS: [u16; 4] = [1, 3, 7, 9];

/// Whether, after this move, the other side cannot fork, blocking if it must.
fn leaves_no_fork(position: &Position, cell: Cell) -> bool {
    let (side, after) = (position.to_move(), position.after(cell));
    let threats = after.winning_cells(side);
    let replies = if threats.is_empty() {
        after.free()
    } else {
        threats
    };
    after.is_over() || forks(after.marks(side.other()), after.free()).is_disjoint(&replies)
}

/// The cells after which these marks have two different winning cells.
fn forks(marks: CellSet, free: CellSet) -> CellSet {
    keep(free, |cell| {
        winning_cells(marks.with(cell), free - cell.into()).len() >= 2
    })
}

fn winning_cells(marks: CellSet, free: CellSet) -> CellSet {
    let lines = Size::CLASSIC.lines().iter();
    let nearly_full = lines.filter(|line| line.count(&marks) == 2);
    free & nearly_full.flat_map(|line| line.cells()).collect()
}

fn keep(cells: CellSet, is_kept: impl Fn(Cell) -> bool) -> CellSet {
    cells.iter().filter(|&cell| is_kept(cell)).collect()
}

fn cells(numbers: impl IntoIterator<Item = u16>) -> CellSet {
    numbers.into_iter().filter_map(Cell::new).collect()
}
