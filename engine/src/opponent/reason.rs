//! Why an opponent made a move.

use super::{LessonId, Placement, lines};
use crate::game::{Cell, CellSet, Position};

/// The rule that chose a move, and what that rule found in the memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub rule: &'static Rule,
    pub evidence: Evidence,
}

/// The part of a memory that a move rested on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    None,
    /// A lesson, and where on the board it matched.
    Lesson(LessonId, Placement),
    /// The stored final board of a lost game.
    Board(LessonId),
    /// Any nine figures that the learner's view can explain, such as the beads for each cell.
    Figures([u32; 9]),
    /// The machine's chance of winning in per cent, a draw counting half, and the next best cells.
    Outlook {
        chance: u8,
        rivals: [Option<Cell>; 2],
    },
}

/// A step in an opponent's way of choosing. A rule that one opponent uses is declared in its file.
#[derive(Debug, derive_more::PartialEq, derive_more::Eq)]
pub struct Rule {
    /// The rule's `kind` in JSON, and the end of its message's key.
    pub name: &'static str,
    /// The rule's short form in a game's address. People keep addresses, so it never changes.
    pub letter: char,
    pub tone: Tone,
    #[partial_eq(skip)]
    marks: fn(&Position, Cell) -> CellSet,
}

/// How the machine feels about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Guess,
    Block,
    Attack,
    Worried,
}

impl Rule {
    /// A learner with nothing in its memory that bears on this position.
    pub const GUESS: &Self = &Self::new("guess", 'g', Tone::Guess);
    /// Any free cell.
    pub const ANY: &Self = &Self::new("any", 'A', Tone::Guess);
    /// Completes a line.
    pub const WIN: &Self = &Self::new("win", 'W', Tone::Plain).marking(lines::line_won);
    /// Takes a cell where the other side would complete a line.
    pub const BLOCK: &Self = &Self::new("block", 'B', Tone::Block).marking(lines::line_blocked);
    /// Makes two threats at once.
    pub const FORK: &Self = &Self::new("fork", 'K', Tone::Attack).marking(lines::lines_forked);
    /// Looked best after a search several moves deep.
    pub const SEARCH: &Self = &Self::new("search", 'D', Tone::Plain);

    /// The rules that any opponent may give as a reason.
    pub const COMMON: &[&Self] = &[
        Self::GUESS,
        Self::ANY,
        Self::WIN,
        Self::BLOCK,
        Self::FORK,
        Self::SEARCH,
    ];

    pub const fn new(name: &'static str, letter: char, tone: Tone) -> Self {
        Self {
            name,
            letter,
            tone,
            marks: |_, _| CellSet::EMPTY,
        }
    }

    /// `marks` gives the cells that show why a free cell was taken in a position.
    #[must_use]
    pub const fn marking(self, marks: fn(&Position, Cell) -> CellSet) -> Self {
        Self { marks, ..self }
    }

    /// The cells that show why this rule chose `played`, which is one of them: the line won or
    /// blocked, the pair, both lines of a fork.
    ///
    /// Empty where there is nothing to show. Anyone can write an address, so that includes a rule
    /// that does not fit the position and a move that is not legal in it.
    pub fn cells_concerned(&self, before: &Position, played: Cell) -> CellSet {
        let cells = before
            .play(played)
            .map_or(CellSet::EMPTY, |_| (self.marks)(before, played));
        if cells.is_empty() {
            cells
        } else {
            cells.with(played)
        }
    }
}

impl From<&'static Rule> for Reason {
    fn from(rule: &'static Rule) -> Self {
        Self {
            rule,
            evidence: Evidence::None,
        }
    }
}
