//! Computing experiments. They are quick and store nothing, and their results are cached.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use engine::game::Size;
use engine::lab::Tally;
use engine::lab::experiments::{
    BadSchedule, CardMarks, DataTrial, ExamPaper, Openings, RewardCurve, RewardTrial, Schedule,
    ThreeWays, tournament,
};
use engine::opponent::{Cards, Memory, Rewards};

use crate::app::Result;
use crate::app::runtime::{Cache, Pools, QuotaKey};
use crate::model::{Act, Visitor};

const RESULTS_KEPT: usize = 1_024;
const TOURNAMENTS_KEPT: usize = 64;

#[derive(Clone, derive_new::new)]
pub struct Trials {
    pub(in crate::app) pools: Arc<Pools>,
    #[new(value = "Cache::new(RESULTS_KEPT)")]
    data: Cache<(Schedule, u64), Arc<ExaminedTrial>>,
    #[new(value = "Cache::new(RESULTS_KEPT)")]
    rewards: Cache<(Rewards, u64), RewardCurve>,
    #[new(value = "Cache::new(RESULTS_KEPT)")]
    cards: Cache<Cards, CardMarks>,
    /// The key is a hash of the entries.
    #[new(value = "Cache::new(TOURNAMENTS_KEPT)")]
    tournaments: Cache<u64, Arc<BTreeMap<Cards, Tally>>>,
    #[new(value = "Cache::new(1)")]
    three_ways: Cache<(), ThreeWays>,
}

pub struct ExaminedTrial {
    pub training: Tally,
    pub openings: Openings,
    pub exam: ExamPaper,
}

impl Trials {
    pub async fn good_data(
        &self,
        quota: impl Into<QuotaKey>,
        schedule: Schedule,
        seed: u64,
    ) -> Result<Arc<ExaminedTrial>> {
        if schedule.games() == 0 {
            return Err(BadSchedule::Empty.into());
        }
        let work = move || {
            let untrained = Memory::empty(DataTrial::LEARNER, Size::CLASSIC, seed);
            let trial = DataTrial::run(untrained, schedule);
            Arc::new(ExaminedTrial {
                training: trial.tally(),
                openings: trial.openings,
                exam: trial.examine(),
            })
        };
        self.cached(&self.data, (schedule, seed), quota.into(), work)
            .await
    }

    pub async fn rewards(
        &self,
        quota: impl Into<QuotaKey>,
        rewards: Rewards,
        seed: u64,
    ) -> Result<RewardCurve> {
        let untrained = Memory::empty(RewardTrial::LEARNER, Size::CLASSIC, seed);
        let work = move || RewardTrial::run(untrained, rewards).endings;
        self.cached(&self.rewards, (rewards, seed), quota.into(), work)
            .await
    }

    pub async fn cards(&self, visitor: &Visitor, cards: Cards) -> Result<CardMarks> {
        visitor.may(Act::MarkCards)?;
        self.marks(visitor.into(), cards).await
    }

    pub(in crate::app) async fn marks(&self, quota: QuotaKey, cards: Cards) -> Result<CardMarks> {
        let work = move || CardMarks::of(cards);
        self.cached(&self.cards, cards, quota, work).await
    }

    pub async fn tournament(
        &self,
        quota: impl Into<QuotaKey>,
        entries: Vec<Cards>,
    ) -> Result<Arc<BTreeMap<Cards, Tally>>> {
        let mut hasher = DefaultHasher::new();
        entries.hash(&mut hasher);
        let work = move || Arc::new(tournament(&entries));
        self.cached(&self.tournaments, hasher.finish(), quota.into(), work)
            .await
    }

    pub async fn three_ways(&self, quota: impl Into<QuotaKey>) -> Result<ThreeWays> {
        self.cached(&self.three_ways, (), quota.into(), ThreeWays::measure)
            .await
    }

    async fn cached<Key: Hash + Eq + Copy, Value: Clone + Send + 'static>(
        &self,
        cache: &Cache<Key, Value>,
        key: Key,
        quota: QuotaKey,
        work: impl FnOnce() -> Value + Send + 'static,
    ) -> Result<Value> {
        cache
            .get_or_load(key, || self.pools.analysis.run_for(quota, work))
            .await
    }
}
