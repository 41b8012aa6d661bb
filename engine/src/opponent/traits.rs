//! What an opponent's own file provides: a [`Description`], a [`Strategy`] and perhaps a [`Learner`].

use std::{any::Any, num::NonZeroUsize, sync::Arc, time::Duration};

use super::search::{Pruning, Recorder};
use super::{Choice, Contents, Dials, GameOrigin, ImportBudget, Rewards, Rule, Skips};
use crate::game::{Game, Position, Side, Size};

/// A way of choosing moves and giving reasons for them.
pub trait Strategy: Send + Sync + 'static {
    /// Every move that the opponent might make in an unfinished position, on a board that it plays.
    fn choose(&self, position: &Position) -> Choice;

    /// A cheaper choice, for when many long games must be played while someone waits.
    fn choose_quickly(&self, position: &Position) -> Choice {
        self.choose(position)
    }

    /// The choice by learned knowledge alone, for an opponent whose search can be switched off.
    fn choose_without_search(&self, position: &Position) -> Choice {
        self.choose(position)
    }

    /// The choice in training, where a learner may try moves that it does not think best.
    fn explore(&self, position: &Position) -> Choice {
        self.choose_quickly(position)
    }

    /// For an opponent that can watch the clock: its best choice within a match's limits.
    fn choose_within(&self, _position: &Position, _limits: Limits) -> Option<Choice> {
        None
    }

    /// A cache key for proofs on 3×3, for a learner whose memories often come to know the same.
    fn fingerprint(&self) -> Option<Fingerprint> {
        None
    }
}

/// What one move may use in a match between engines.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub bytes: usize,
}

/// Everything that a memory's moves depend on. Two memories of one opponent with equal fingerprints
/// have the same candidates in every position, so one proof serves both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub(super) Arc<[u32]>);

/// A strategy that changes with its games. A value of this type is one memory, for one board.
pub trait Learner: Strategy {
    /// Rebuilds a learner from saved contents, which are trusted. Empty contents give a new one.
    /// `None` if the [`Data`](super::Data) cannot be read.
    fn restore(size: Size, contents: Contents) -> Option<Self>
    where
        Self: Sized;

    fn save(&self) -> Contents;

    /// Learns from a finished game as the player in `seat`, and returns whether anything changed.
    fn learn(&mut self, game: &Game, seat: Side, origin: GameOrigin) -> bool;

    /// For a learner with its own self-play: plays and learns from between one and `most` games
    /// against itself. The result must not depend on the number of threads.
    fn play_itself(&mut self, _most: u32, _threads: NonZeroUsize) -> Option<Vec<Game>> {
        None
    }

    /// For a learner whose rewards can be chosen.
    fn rewards(&self) -> Option<Rewards> {
        None
    }

    fn reward_with(&mut self, _rewards: Rewards) {}

    /// For a learner whose hyperparameters can be set.
    fn dials(&self) -> Option<Dials> {
        None
    }

    fn set_dials(&mut self, _dials: Dials) {}

    /// A three-way merge: adds what `grown` has gained since `base`. Both are trusted.
    fn merge(&mut self, base: &Self, grown: &Self, ids: IdPolicy)
    where
        Self: Sized;

    /// False if merging two separately trained memories, neither empty, would lose part of one.
    fn merges_with(&self, _other: &Self) -> bool
    where
        Self: Sized,
    {
        true
    }

    /// Moves the records that this learner keeps out of `file`, and checks each, as files can lie.
    fn import(&mut self, file: &mut Contents, budget: ImportBudget, skips: &mut Skips);

    /// For a learner that keeps earlier versions: each as it would have been saved, oldest first.
    fn earlier_selves(&self) -> Vec<Contents> {
        Vec::new()
    }

    /// How many things the learner has to show: lessons, matchboxes, or whatever it keeps.
    fn count(&self) -> usize;

    fn is_empty(&self) -> bool {
        self.count() == 0
    }

    /// For a learner that numbers what it keeps: the lowest id that has never been used.
    fn next_id(&self) -> u32 {
        1
    }

    /// Roughly how much memory the learner takes, for bounding a cache.
    fn bytes(&self) -> usize {
        512 * self.count()
    }
}

/// Whether the records that are merged into a memory keep their ids or get new ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IdPolicy {
    Kept,
    Fresh,
}

/// What is known of an opponent before it plays. Its module calls this `DESCRIPTION`.
pub struct Description {
    pub name: &'static str,
    /// The largest board that the opponent plays, in cells: 9 means only 3×3.
    pub most_cells: u16,
    /// For an opponent that was made for certain boards. The first is its default.
    pub only_boards: Option<&'static [Size]>,
    /// The rules that the opponent may give as reasons, beyond [`Rule::COMMON`].
    pub rules: &'static [&'static Rule],
    /// The hat on the opponent's portrait, as an SVG path.
    pub hat: &'static str,
    /// Whether rotations and reflections of a 3×3 position are played alike, which shortens proofs.
    pub ignores_orientation: bool,
    /// Whether one game on a board larger than 3×3 can take seconds.
    pub is_slow: bool,
    /// A function that chooses as the opponent does, and records the search for drawing.
    pub recorded_search: Option<fn(&Position, Pruning, &mut Recorder) -> Choice>,
    /// Whether every game teaches, and teaches again if repeated. Otherwise only new defeats do.
    pub reinforces: bool,
    /// Whether the learner implements [self-play](Learner::play_itself), and learns most by that.
    pub teaches_itself: bool,
    /// Whether the memory's seed decides moves, so that a file's seed alone is worth importing.
    pub plays_by_seed: bool,
    /// For an opponent whose weights are shipped: the games of self-play that made them.
    pub pretraining_games: u32,
}

impl Description {
    /// The defaults: an opponent that plays every board, and has an aerial for a hat.
    pub const fn named(name: &'static str) -> Self {
        Self {
            name,
            most_cells: u16::MAX,
            only_boards: None,
            rules: &[],
            hat: "M40 25V16a6 6 0 1 1 .1 0",
            ignores_orientation: false,
            is_slow: false,
            recorded_search: None,
            reinforces: false,
            teaches_itself: false,
            plays_by_seed: false,
            pretraining_games: 0,
        }
    }
}

/// The operations that need a [`Learner`]'s concrete type, in a form that works on trait objects.
pub trait AnyLearner: Learner + Any {
    fn duplicate(&self) -> Box<dyn AnyLearner>;
    fn merge_any(&mut self, base: &dyn Any, grown: &dyn Any, ids: IdPolicy);
    fn merges_with_any(&self, other: &dyn Any) -> bool;
}

impl<L: Learner + Clone> AnyLearner for L {
    fn duplicate(&self) -> Box<dyn AnyLearner> {
        Box::new(self.clone())
    }

    fn merge_any(&mut self, base: &dyn Any, grown: &dyn Any, ids: IdPolicy) {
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
