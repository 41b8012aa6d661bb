//! Learning by lessons, which `learner`, `rote` and `planner` share. Each has a [`LessonIndex`].

mod import;
mod memory;
mod merge;
mod review;
mod suggestion;

pub use memory::{LessonIndex, Lessons, MoveAnalysis};
pub use suggestion::{HOLD_OUT, KNOWN_WIN, Suggestion};

use super::lost_games::LostGames;
use crate::game::{Game, Side, Size};
use crate::opponent::{Contents, GameOrigin, IdPolicy, ImportBudget, Learner, Skips, Strategy};

impl<I: LessonIndex> Learner for Lessons<I>
where
    Self: Strategy,
{
    fn restore(size: Size, contents: Contents) -> Option<Self> {
        let games = LostGames::restore(size, contents.next_id, contents.defeats);
        Some(Self::new(contents.seed, games, contents.lessons))
    }

    fn save(&self) -> Contents {
        Contents {
            defeats: self.games.all().to_vec(),
            lessons: self.all.clone(),
            ..Contents::default()
        }
    }

    fn learn(&mut self, game: &Game, _: Side, origin: GameOrigin) -> bool {
        review::learn(self, game, origin)
    }

    fn merge(&mut self, base: &Self, grown: &Self, ids: IdPolicy) {
        merge::merge(self, base, grown, ids);
    }

    fn import(&mut self, file: &mut Contents, budget: ImportBudget, skips: &mut Skips) {
        import::import(self, file, budget, skips);
    }

    fn count(&self) -> usize {
        self.all.len()
    }

    fn is_empty(&self) -> bool {
        self.all.is_empty() && self.games.all().is_empty()
    }

    fn next_id(&self) -> u32 {
        self.games.next_id()
    }

    fn bytes(&self) -> usize {
        let cells: usize = self.all.iter().map(|it| (it.held | it.open).len()).sum();
        512 * self.all.len() + self.games.bytes() + I::BYTES_PER_CELL * cells
    }
}
