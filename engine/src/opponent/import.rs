//! The budget of an import, and its report of what was added and what was skipped.

use serde::Serialize;

use super::{Contents, Data};

/// What an import added to a memory.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub struct Added {
    /// Includes any lessons that the learner derived from the file's lost games.
    pub lessons: usize,
    pub final_boards: usize,
    pub matchboxes: usize,
    pub lost_games: usize,
    /// The games on the learning curve.
    pub games: u64,
    /// Whether the memory adopted the file's seed, and the seed decides its moves.
    pub order: bool,
    /// Whether the file's rewards replaced different ones.
    pub rewards: bool,
}

/// How many positions the checks of one memory in a file may look at, all together.
#[derive(Clone, Copy)]
pub struct ImportBudget(pub u64);

/// What was skipped and why. The number is its id in the file or, lacking one, its index from 1.
#[derive(Default)]
pub struct Skips(pub Vec<(Item, u32, Flaw)>);

/// A kind of record in a file, in the order that they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    LostGame,
    Lesson,
    FinalBoard,
    Matchbox,
    Data,
    Rewards,
    Curve,
    /// A row of the old site's table.
    Row,
}

/// Why something in a file was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    AlreadyKnown,
    /// This opponent keeps no such thing, or it is for a board of another size.
    WrongKind,
    /// A game or final board that is not a finished win.
    NotAWin,
    /// A lesson whose position is not the winner's turn in the lost game that it names.
    NotFromItsGame,
    /// Cells or beads that do not fit their position, or data that its learner cannot read.
    Malformed,
    /// A lesson whose move does not win as it claims.
    DoesNotHoldUp,
    /// Beads and weights cannot be merged, so they are taken only into an empty memory.
    MemoryInUse,
    /// The import's budget ran out before this record was checked.
    TooMuchWork,
}

impl ImportBudget {
    /// A few seconds' work.
    pub const USUAL: Self = Self(600_000);
    pub const UNLIMITED: Self = Self(u64::MAX);
}

impl Flaw {
    pub fn unless(self, condition: bool) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(self) }
    }
}

impl Skips {
    pub fn note(&mut self, item: Item, number: u32, outcome: Result<(), Flaw>) {
        self.0
            .extend(outcome.err().map(|flaw| (item, number, flaw)));
    }

    /// Takes the file's data, as `read` decodes it. Data cannot be merged, so a memory that is in
    /// use gets none.
    pub fn take_data<T>(
        &mut self,
        file: &mut Contents,
        is_in_use: bool,
        read: impl FnOnce(&Data) -> Option<T>,
    ) -> Option<T> {
        let flaw = match read(&file.data.take()?) {
            None => Flaw::Malformed,
            Some(_) if is_in_use => Flaw::MemoryInUse,
            sound => return sound,
        };
        self.0.push((Item::Data, 1, flaw));
        None
    }

    /// Records as skipped whatever a learner left in the file.
    pub(super) fn add_leftovers(&mut self, file: &Contents) {
        let mut left = |item, number| self.0.push((item, number, Flaw::WrongKind));
        (file.defeats.iter()).for_each(|defeat| left(Item::LostGame, defeat.id.0));
        (file.lessons.iter()).for_each(|lesson| left(Item::Lesson, lesson.id.0));
        (file.boards.iter()).for_each(|board| left(Item::FinalBoard, board.id.0));
        (file.boxes.iter().zip(1..)).for_each(|(_, number)| left(Item::Matchbox, number));
        (file.data.iter()).for_each(|_| left(Item::Data, 1));
        (file.rewards.iter()).for_each(|_| left(Item::Rewards, 1));
        self.0.sort_by_key(|&(item, ..)| item);
    }
}

impl Added {
    pub(super) fn between(old: &Contents, new: &Contents, plays_by_seed: bool) -> Self {
        let data = new.data.as_ref().filter(|_| new.data != old.data);
        Self {
            lessons: new.lessons.len() - old.lessons.len() + data.map_or(0, |data| data.count),
            final_boards: new.boards.len() - old.boards.len(),
            matchboxes: new.boxes.len() - old.boxes.len(),
            lost_games: new.defeats.len() - old.defeats.len(),
            games: 0,
            order: plays_by_seed && new.seed != old.seed && data.is_none(),
            rewards: new.rewards != old.rewards,
        }
    }
}
