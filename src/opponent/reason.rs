//! Why an opponent made a move.

use super::learning::{LessonId, Placement};

/// The rule that chose a move, and what it found in its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub rule: Rule,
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
    /// The beads that each of the nine cells had in the matchbox.
    Beads([u32; 9]),
}

/// Declares [`Rule`] from one table, so that a rule's name and letter stand beside it.
macro_rules! rules {
    ($($(#[$doc:meta])* $rule:ident = $name:literal, $letter:literal;)*) => {
        /// A step in some opponent's way of choosing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Rule { $($(#[$doc])* $rule),* }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule),*];

            /// Its `kind` in JSON, and the end of its message's key.
            pub fn name(self) -> &'static str {
                match self { $(Self::$rule => $name),* }
            }

            /// Its short form in a game's address. People keep addresses, so it never changes.
            pub fn letter(self) -> char {
                match self { $(Self::$rule => $letter),* }
            }
        }
    };
}

rules! {
    /// A learner with nothing in its memory that bears on this position.
    Guess = "guess", 'g';
    /// A lesson shows it a win of its own.
    KnownWin = "known-win", 'k';
    /// A lesson shows a win that the other side has ready, and this move spoils it.
    Defend = "defend", 'd';
    /// Nothing threatens yet, but a lesson rules out some other cell.
    Avoid = "avoid", 'v';
    /// Its lessons say that every move loses, and this one loses latest.
    HoldOut = "hold-out", 'h';
    /// No lesson explains it, but another move here led into a game that it lost.
    Deviate = "deviate", 'e';
    /// The safe cell with the most promising lines, of the kinds it has lost to.
    Plan = "plan", 'p';
    /// What the winner played next when it lost from this position.
    Copy = "copy", 'c';
    /// The safe cell that comes first in its fixed order.
    Habit = "habit", 'a';
    /// A cell that the winner held on a stored final board.
    StoredBoard = "stored-board", 's';
    /// A bead drawn from a matchbox.
    Bead = "bead", 'b';

    /// Any free cell.
    Any = "any", 'A';
    /// The first free cell by columns.
    FirstFree = "first-free", 'F';
    /// The gap beside two equal marks, whoever owns them.
    Pair = "pair", 'P';
    /// Completes a line.
    Win = "win", 'W';
    /// Takes a cell where the other side would complete a line.
    Block = "block", 'B';
    /// Makes two threats at once.
    Fork = "fork", 'K';
    /// Guards against one well-known trick.
    Guard = "guard", 'G';
    /// Takes the centre.
    Centre = "centre", 'C';
    /// Leaves the most lines open after the best reply.
    OpenLines = "open-lines", 'O';
    /// A full search shows that it wins soonest.
    BestWin = "best-win", 'X';
    /// A full search shows no win, and that this holds the draw.
    BestDraw = "best-draw", 'Y';
    /// A full search shows that every move loses, and this one latest.
    BestLoss = "best-loss", 'Z';
    /// Lies on the most promising lines.
    Score = "score", 'S';
    /// Begins a chain of threats that ends in a win.
    Threats = "threats", 'T';
    /// Looked best after a search several moves deep.
    Search = "search", 'D';
}

impl From<Rule> for Reason {
    fn from(rule: Rule) -> Self {
        Self {
            rule,
            evidence: Evidence::None,
        }
    }
}
