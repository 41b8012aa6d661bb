//! [`Memory`]: any opponent with all that it has stored for one board, ready to play.

use std::{any::Any, num::NonZeroUsize, sync::Arc};

use super::registry::Implementation;
use super::traits::AnyLearner;
use super::{
    Added, Choice, Contents, Dials, GameOrigin, IdPolicy, ImportBudget, Opponent, Rewards, Skips,
    Strategy,
};
use crate::game::{Game, Position, Side, Size};

/// A fixed opponent's memory is always empty. Clones share their data until one of them learns.
#[derive(Clone)]
pub struct Memory {
    opponent: Opponent,
    size: Size,
    seed: u64,
    learner: Option<Arc<dyn AnyLearner>>,
}

impl Memory {
    pub fn empty(opponent: Opponent, size: Size, seed: u64) -> Self {
        Self::blank(opponent, size, seed, 1)
    }

    /// Rebuilds a memory from stored contents, which are trusted. `None` if they cannot be read.
    pub fn restore(opponent: Opponent, size: Size, contents: Contents) -> Option<Self> {
        Some(Self {
            opponent,
            size,
            seed: contents.seed,
            learner: match opponent.implementation() {
                Implementation::Fixed(_) | Implementation::Cards => None,
                Implementation::Learning(restore) => Some(restore(size, contents)?),
            },
        })
    }

    /// A copy of all that [`Self::restore`] needs.
    pub fn contents(&self) -> Contents {
        let saved = self.learner.as_ref().map(|learner| learner.save());
        Contents {
            seed: self.seed,
            next_id: self.next_id(),
            ..saved.unwrap_or_default()
        }
    }

    /// The earlier versions that the learner has kept, oldest first, and then the current one.
    pub fn selves(&self) -> Vec<Self> {
        let earlier = self.learner.iter().flat_map(|it| it.earlier_selves());
        let earlier = earlier.filter_map(|it| Self::restore(self.opponent, self.size, it));
        earlier.chain([self.clone()]).collect()
    }

    /// An empty memory that will not use this one's ids again.
    #[must_use]
    pub fn cleared(&self, seed: u64) -> Self {
        Self::blank(self.opponent, self.size, seed, self.next_id())
    }

    /// Every move that the opponent might make in an unfinished position.
    pub fn choose(&self, position: &Position) -> Choice {
        debug_assert!(!position.is_over() && self.opponent.plays(position.size()));
        self.strategy().choose(position)
    }

    pub fn strategy(&self) -> &dyn Strategy {
        match (&self.learner, self.opponent.implementation()) {
            (Some(learner), _) => &**learner,
            (None, Implementation::Fixed(strategy)) => *strategy,
            (None, Implementation::Cards) => self.opponent.as_cards(),
            (None, Implementation::Learning(_)) => {
                unreachable!("a learner's memory holds the learner")
            }
        }
    }

    /// Whether each move that `seat` made in this game is still one of the opponent's candidates.
    pub fn might_play(&self, game: &Game, seat: Side) -> bool {
        game.steps()
            .filter(|(position, _)| position.to_move() == seat)
            .all(|(position, cell)| self.choose(&position).cells().contains(cell))
    }

    /// Learns from a finished game as the player in `seat`, and returns whether the memory changed.
    /// Any legal game will do, even one that the opponent would not play now.
    pub fn learn(&mut self, game: &Game, seat: Side, origin: GameOrigin) -> bool {
        let outcome = game.position().outcome();
        outcome.is_some_and(|outcome| self.opponent.learns_from(outcome.for_side(seat)))
            && self.change(|learner| learner.learn(game, seat, origin))
    }

    /// See [`Learner::play_itself`](super::Learner::play_itself).
    pub fn play_itself(&mut self, most: u32, threads: NonZeroUsize) -> Option<Vec<Game>> {
        let mut games = None;
        if self.opponent.description().teaches_itself {
            self.change(|learner| {
                games = learner.play_itself(most, threads);
                games.is_some()
            });
        }
        games
    }

    /// `None` unless the learner's rewards can be chosen.
    pub fn rewards(&self) -> Option<Rewards> {
        self.learner.as_ref()?.rewards()
    }

    /// Sets the rewards for later games. A learner without rewards is unchanged.
    pub fn reward_with(&mut self, rewards: Rewards) {
        if self.rewards().is_some_and(|old| old != rewards) {
            self.change(|learner| {
                learner.reward_with(rewards);
                true
            });
        }
    }

    /// `None` unless the learner has any.
    pub fn dials(&self) -> Option<Dials> {
        self.learner.as_ref()?.dials()
    }

    /// Sets the dials for later games. A learner without dials is unchanged.
    pub fn set_dials(&mut self, dials: Dials) {
        self.change(|learner| {
            let before = learner.dials();
            learner.set_dials(dials);
            learner.dials() != before
        });
    }

    /// A three-way merge: this memory, plus what `worked` has gained since `base`, under fresh ids.
    #[must_use]
    pub fn rebase(&self, base: &Self, worked: &Self) -> Self {
        self.merged(base, worked, IdPolicy::Fresh)
    }

    /// Undoes a clear: merges this memory with `newer`, and every record keeps its id.
    #[must_use]
    pub fn merge_after_undo(&self, newer: &Self) -> Self {
        if self.is_empty() {
            return newer.clone();
        }
        let blank = Self::empty(self.opponent, self.size, newer.seed);
        self.merged(&blank, newer, IdPolicy::Kept)
    }

    /// Whether [merging](Self::merge_after_undo) the two would lose nothing of either.
    pub fn merges_with(&self, other: &Self) -> bool {
        let learners = self.learner.as_deref().zip(other.learner.as_deref());
        self.is_empty()
            || other.is_empty()
            || learners.is_none_or(|(it, other)| it.merges_with_any(other))
    }

    /// Merges in a file's contents under fresh ids, and checks every record first.
    pub fn import(&mut self, file: Contents) -> (Added, Skips) {
        self.import_within(file, ImportBudget::USUAL)
    }

    pub fn import_within(&mut self, mut file: Contents, budget: ImportBudget) -> (Added, Skips) {
        let (before, mut skips) = (self.contents(), Skips::default());
        // Most learners never use the seed, but Undo recognises an export of a memory by it.
        let plays_by_seed = self.opponent.description().plays_by_seed;
        let (untouched, has_data) = (self.clone(), file.data.is_some());
        if self.is_empty() && (plays_by_seed || file.was_exported()) {
            *self = self.cleared(file.seed);
        }
        self.change(|learner| {
            learner.import(&mut file, budget, &mut skips);
            true
        });
        skips.add_leftovers(&file);
        if has_data && self.is_empty() {
            // The file's data was refused, so its seed is not adopted either.
            *self = untouched;
        }
        (
            Added::between(&before, &self.contents(), plays_by_seed),
            skips,
        )
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Lessons, or whatever else this learner keeps.
    pub fn lesson_count(&self) -> usize {
        self.learner.as_ref().map_or(0, |it| it.count())
    }

    pub fn is_empty(&self) -> bool {
        self.learner.as_ref().is_none_or(|it| it.is_empty())
    }

    /// Whatever is stored from now on has this id or a higher one.
    pub fn next_id(&self) -> u32 {
        self.learner.as_ref().map_or(1, |it| it.next_id())
    }

    pub fn estimated_bytes(&self) -> usize {
        512 + self.learner.as_ref().map_or(0, |learner| learner.bytes())
    }

    /// Whether the two are clones, of which neither has changed since.
    pub fn is_same(&self, other: &Self) -> bool {
        let address = |memory: &Self| memory.learner.as_ref().map(|it| Arc::as_ptr(it).addr());
        address(self) == address(other)
    }

    /// Downcasts to the learner's concrete type, for the page that draws it.
    pub fn learner<L: Any>(&self) -> Option<&L> {
        (self.learner.as_deref()? as &dyn Any).downcast_ref()
    }

    fn blank(opponent: Opponent, size: Size, seed: u64, next_id: u32) -> Self {
        Self::restore(opponent, size, Contents::empty(seed, next_id))
            .expect("every learner can begin with nothing")
    }

    fn merged(&self, base: &Self, grown: &Self, ids: IdPolicy) -> Self {
        let mut merged = self.clone();
        if let Some((base, grown)) = base.learner.as_deref().zip(grown.learner.as_deref()) {
            merged.change(|learner| {
                learner.merge_any(base, grown, ids);
                true
            });
        }
        merged
    }

    /// Copy on write: a shared learner is cloned, and the clone is kept if `work` returns true.
    fn change(&mut self, work: impl FnOnce(&mut dyn AnyLearner) -> bool) -> bool {
        let Some(learner) = &mut self.learner else {
            return false;
        };
        if let Some(unshared) = Arc::get_mut(learner) {
            return work(unshared);
        }
        let mut copy = learner.duplicate();
        let has_changed = work(&mut *copy);
        if has_changed {
            *learner = copy.into();
        }
        has_changed
    }
}
