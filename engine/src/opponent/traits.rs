//! What an opponent's own file provides: a [`Description`], a [`Strategy`] and perhaps a [`Learner`].

use std::{any::Any, num::NonZeroUsize, sync::Arc};

use super::search::{Pruning, Recorder};
use super::{Allowance, Choice, Contents, Origin, Rewards, Rule, Skips};
use crate::game::{Game, Position, Side, Size};

/// A way of choosing moves and giving reasons for them.
pub trait Strategy: Send + Sync + 'static {
    /// Every move that it might make in an unfinished position, on a board that it plays.
    fn choose(&self, position: &Position) -> Choice;

    /// For when many long games must be played while someone waits.
    fn choose_in_a_hurry(&self, position: &Position) -> Choice {
        self.choose(position)
    }

    /// By what it has learned alone, if its search can be switched off.
    fn choose_at_a_glance(&self, position: &Position) -> Choice {
        self.choose(position)
    }

    /// On 3×3, for a learner of which many memories come to know the same.
    fn gist(&self) -> Option<Gist> {
        None
    }
}

/// All that a memory's moves depend on. Two of one opponent with the same gist have the same
/// candidates in every position, and so one proof serves both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gist(pub(super) Arc<[u32]>);

/// A strategy that changes with its games. A value of this type is one memory, for one board.
pub trait Learner: Strategy {
    /// Takes back what was saved, on trust, or begins with nothing from empty contents.
    /// `None` if its [`Data`](super::Data) cannot be read.
    fn restore(size: Size, contents: Contents) -> Option<Self>
    where
        Self: Sized;

    fn save(&self) -> Contents;

    /// Learns from a finished game in which it sat in `seat`, and says whether it changed.
    fn learn(&mut self, game: &Game, seat: Side, origin: Origin) -> bool;

    /// For a learner with a way of its own to practise: plays and learns from at least one game
    /// against itself, and `most` at the most. The result must not depend on the threads.
    fn play_itself(&mut self, _most: u32, _threads: NonZeroUsize) -> Option<Vec<Game>> {
        None
    }

    /// For a learner whose rewards can be chosen.
    fn rewards(&self) -> Option<Rewards> {
        None
    }

    fn reward_with(&mut self, _rewards: Rewards) {}

    /// Adds all that was gained while `base` grew into `grown`. Both are trusted.
    fn merge(&mut self, base: &Self, grown: &Self, ids: Ids)
    where
        Self: Sized;

    /// False if merging two memories that grew up apart, neither empty, would lose part of one.
    fn merges_with(&self, _other: &Self) -> bool
    where
        Self: Sized,
    {
        true
    }

    /// Takes the parts that it keeps out of a file, which may be mistaken or lying, and checks them.
    fn import(&mut self, file: &mut Contents, allowance: Allowance, skips: &mut Skips);

    /// For a learner that keeps copies of itself: each as it would have been saved, oldest first.
    fn earlier_selves(&self) -> Vec<Contents> {
        Vec::new()
    }

    /// How many things it has to show: lessons, matchboxes, or whatever it keeps.
    fn count(&self) -> usize;

    fn is_empty(&self) -> bool {
        self.count() == 0
    }

    /// For a learner that numbers what it keeps: the lowest id that has never been used.
    fn next_id(&self) -> u32 {
        1
    }

    /// Roughly how much room it takes, for bounding a cache.
    fn bytes(&self) -> usize {
        512 * self.count()
    }
}

/// Which ids the records that join a memory get.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ids {
    Kept,
    Fresh,
}

/// What is known of an opponent before it plays. Its module calls this `DESCRIPTION`.
pub struct Description {
    pub name: &'static str,
    /// The largest board it plays, in cells: 9 is 3×3 alone.
    pub most_cells: u16,
    /// The reasons that it gives, beyond [`Rule::COMMON`].
    pub rules: &'static [&'static Rule],
    /// What it wears on its head, as an SVG path.
    pub hat: &'static str,
    /// It treats a 3×3 position and its turned or mirrored twins alike, which shortens proofs.
    pub ignores_orientation: bool,
    /// Beyond 3×3, one of its games can take seconds.
    pub is_slow: bool,
    /// Its choice once more, with a search that can be drawn.
    pub recorded_search: Option<fn(&Position, Pruning, &mut Recorder) -> Choice>,
    /// It learns from every game, and a game shown twice counts twice. Others learn from defeats.
    pub reinforces: bool,
    /// It has a way of its own to [practise](Learner::play_itself), and learns most by that.
    pub teaches_itself: bool,
    /// Its memory's seed decides moves, so a file's seed is worth importing by itself.
    pub plays_by_seed: bool,
}

impl Description {
    /// One that plays every board, and wears a plain aerial.
    pub const fn named(name: &'static str) -> Self {
        Self {
            name,
            most_cells: u16::MAX,
            rules: &[],
            hat: "M40 25V16a6 6 0 1 1 .1 0",
            ignores_orientation: false,
            is_slow: false,
            recorded_search: None,
            reinforces: false,
            teaches_itself: false,
            plays_by_seed: false,
        }
    }
}

/// The things that need a [`Learner`]'s own type, for when that is known only at run time.
pub trait AnyLearner: Learner + Any {
    fn duplicate(&self) -> Box<dyn AnyLearner>;
    fn merge_any(&mut self, base: &dyn Any, grown: &dyn Any, ids: Ids);
    fn merges_with_any(&self, other: &dyn Any) -> bool;
}

impl<L: Learner + Clone> AnyLearner for L {
    fn duplicate(&self) -> Box<dyn AnyLearner> {
        Box::new(self.clone())
    }

    fn merge_any(&mut self, base: &dyn Any, grown: &dyn Any, ids: Ids) {
        let both = base.downcast_ref().zip(grown.downcast_ref());
        let (base, grown) = both.expect("only one opponent's memories are merged");
        self.merge(base, grown, ids);
    }

    fn merges_with_any(&self, other: &dyn Any) -> bool {
        (other.downcast_ref()).is_some_and(|other| self.merges_with(other))
    }
}

pub fn restore<L: Learner + Clone>(size: Size, contents: Contents) -> Option<Arc<dyn AnyLearner>> {
    Some(Arc::new(L::restore(size, contents)?))
}
