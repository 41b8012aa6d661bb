//! The form in which memories are saved and exported, as plain data.
//!
//! Lost games, lessons, final boards and matchboxes have tables of their own. Any other learner
//! saves [`Data`].

use super::{Rewards, Transcript};
use crate::game::{Cell, CellSet, Game, Position};

/// A lesson's number in its memory. Numbers are never reused, not even after a clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LessonId(pub u32);

/// A lost game's number, drawn from the same counter as the lessons'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DefeatId(pub u32);

/// Where a lost game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameOrigin {
    /// Whoever the application knows by this number.
    Person(u64),
    Training,
    Import,
}

/// A game that the machine lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defeat {
    pub id: DefeatId,
    pub game: Transcript,
    pub origin: GameOrigin,
}

/// A position from which the winner forced the win, their move, and the cells that mattered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: LessonId,
    pub defeat: DefeatId,
    /// A position of that lost game, with the winner to move.
    pub position: Position,
    pub winning_move: Cell,
    /// The cells that the winner had to hold.
    pub held: CellSet,
    /// The cells that the loser must not hold, the winning move among them.
    pub open: CellSet,
    /// Counted in the winner's moves: 1 completes a line.
    pub moves_to_win: u16,
}

/// The last position of a game that `classic` lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalBoard {
    pub id: LessonId,
    /// `None` for a board from the old site, which kept no moves.
    pub defeat: Option<DefeatId>,
    pub winner: CellSet,
    pub loser: CellSet,
}

/// The beads that `menace` draws from in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matchbox {
    /// Always [canonical](Position::canonical).
    pub position: Position,
    /// One entry for each move that is not a mirror image of a lower one, ordered by cell.
    pub beads: Vec<(Cell, u32)>,
}

/// A memory in a form that only its own learner reads.
#[serde_with::serde_as]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Data {
    /// The learner raises this when the format changes, and goes on reading older versions.
    pub version: u32,
    /// The learner's count of what it holds.
    pub count: usize,
    #[serde_as(as = "serde_with::hex::Hex")]
    pub bytes: Vec<u8>,
}

/// Everything in a memory, in the form that is stored and exported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// Drawn for each new memory, for a learner that needs random numbers of its own.
    pub seed: u64,
    pub next_id: u32,
    pub lessons: Vec<Lesson>,
    pub defeats: Vec<Defeat>,
    pub boards: Vec<FinalBoard>,
    pub boxes: Vec<Matchbox>,
    pub data: Option<Data>,
    /// `None` for the usual rewards.
    pub rewards: Option<Rewards>,
}

impl Contents {
    pub fn empty(seed: u64, next_id: u32) -> Self {
        Self {
            seed,
            next_id,
            ..Self::default()
        }
    }

    /// How many database rows these contents take.
    pub fn row_count(&self) -> usize {
        self.lessons.len() + self.defeats.len() + self.boards.len() + self.boxes.len()
    }

    /// Whether this program exported these contents. The old site's table has only final boards.
    pub(super) fn was_exported(&self) -> bool {
        !self.defeats.is_empty() || !self.boxes.is_empty() || self.data.is_some()
    }
}

impl LessonId {
    /// Finds the lesson with this id in a list that is sorted by id.
    pub fn among(self, lessons: &[Lesson]) -> Option<&Lesson> {
        let index = lessons.binary_search_by_key(&self, |lesson| lesson.id);
        lessons.get(index.ok()?)
    }
}

impl Lesson {
    /// A lesson of at most this many moves is a short one: a threat that must be met at once.
    pub const SHORT: u16 = 2;
    /// The longest win that is looked for, in the winner's moves.
    pub const LONGEST: u16 = 8;
}

impl Defeat {
    /// The game, played through to its last position.
    pub fn replay(&self) -> Game {
        self.game.replay()
    }

    /// The winner's moves from the last back to the first, each with the position before it.
    pub fn winning_steps(&self) -> impl Iterator<Item = (Position, Cell)> + use<> {
        let steps: Vec<_> = self.game.steps().collect();
        steps.into_iter().rev().step_by(2)
    }
}
