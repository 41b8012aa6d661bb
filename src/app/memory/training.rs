//! Training in the background. Games are played in slices, and each slice is merged and stored.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use engine::game::Verdict;
use engine::lab::{Partner, Tally, Trainer};
use engine::opponent::{Memory, Rewards};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{Learning, Memories, TrainingPlan, TrainingRun, TrainingStatus};
use crate::app::runtime::{
    Cache, Change, Draft, Limits, Pools, QuotaKey, SeedSource, Snapshot, TRAINING_RUNS, cores,
    locked,
};
use crate::app::{Error, Result};
use crate::model::{Act, Knowledge, MachineId, MemoryKey, Visitor, codes};
use crate::store::ROWS_IN_A_SLICE;

/// This many of the runs are reserved for hosts and teachers, so strangers cannot crowd them out.
const RESERVED_RUNS: usize = 8;
/// A large board could keep a worker for days. The host's own runs have no limit.
const LONGEST_RUN: Duration = Duration::from_secs(10 * 60);
/// Where a slice ends does not change the games, so a seeded run is still repeatable.
const SLICE: Duration = Duration::from_millis(200);
const ENDED_RUNS_KEPT: usize = 64;

#[derive(derive_new::new)]
pub struct Training {
    memories: Memories,
    learning: Learning,
    seeds: SeedSource,
    limits: Arc<Limits>,
    stopping: CancellationToken,
    #[new(default)]
    running: Mutex<HashMap<MachineId, Arc<TrainingRun>>>,
    #[new(value = "Cache::new(ENDED_RUNS_KEPT)")]
    ended: Cache<MachineId, Arc<TrainingRun>>,
    pools: Arc<Pools>,
}

/// Games that have been played but not yet stored.
struct Slice {
    /// Each game's verdict, and how many lessons there were after it.
    games: Vec<(Verdict, usize)>,
    /// The trainer's memory before them, and after.
    before: Memory,
    after: Memory,
}

impl Training {
    pub async fn start(
        self: &Arc<Self>,
        visitor: &Visitor,
        plan: TrainingPlan,
    ) -> Result<Arc<TrainingRun>> {
        let TrainingPlan { key, sparring, .. } = plan;
        visitor.may(Act::Train(key.machine))?;
        if !key.opponent.learns() {
            return Err(Error::DoesNotLearn(key.opponent));
        }
        if !key.opponent.plays(key.size) {
            return Err(Error::NotOnThisBoard(key.opponent, key.size));
        }
        let start = self.memories.latest(key).await?;
        let played = start.knowledge.curve.latest().games();
        self.admit_growth(visitor.into(), start.memory(), 1)?;
        if played == 0 {
            self.limits.admit_newcomer(visitor)?;
        }
        let circumstances = format!(
            "{} {played}",
            self.seeds.memory_seed(key, start.revision.clears)
        );
        let seed = self.seeds.seed("training", &circumstances);
        let trainer = Trainer::new(start.memory().clone(), sparring, seed)
            .ok_or(Error::NoSuchPartner(sparring, key.size))?;

        let run = self.admit(visitor, plan)?;
        tokio::spawn(Arc::clone(self).run_to_end(Arc::clone(&run), trainer, start));
        Ok(run)
    }

    /// The run that is under way on this machine, or else a recent one that has ended.
    pub fn latest_run(&self, machine: MachineId) -> Option<Arc<TrainingRun>> {
        let running = locked(&self.running).get(&machine).cloned();
        running.or_else(|| self.ended.get(&machine))
    }

    /// Sets the rewards for a memory's future games. What it has learned stays.
    pub async fn choose_rewards(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        rewards: Rewards,
    ) -> Result<()> {
        self.adjust(visitor, key, move |memory| {
            memory.rewards().ok_or(Error::HasNoRewards(key.opponent))?;
            memory.reward_with(rewards);
            Ok(())
        })
        .await
    }

    /// The same for dials. See [`engine::opponent::Dials::turned_to`].
    pub async fn set_dials(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        numbers: [Option<f32>; 3],
    ) -> Result<()> {
        self.adjust(visitor, key, move |memory| {
            let dials = memory.dials().ok_or(Error::HasNoDials(key.opponent))?;
            memory.set_dials(dials.turned_to(numbers));
            Ok(())
        })
        .await
    }

    async fn adjust(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        adjust: impl Fn(&mut Memory) -> Result<()> + Send + Sync + 'static,
    ) -> Result<()> {
        visitor.may(Act::Train(key.machine))?;
        let mut trial = self.memories.latest(key).await?.memory().clone();
        let is_new = trial.is_empty();
        adjust(&mut trial)?;
        if is_new {
            self.limits.admit_newcomer(visitor)?;
        }
        let store = move |change: &mut Change| adjust(&mut change.memories[0].knowledge.memory);
        let lock = self.learning.lock(vec![key]).await;
        self.learning.learn(&lock, store).await
    }

    /// Stops the run only if `is_meant` accepts it, so that an old page cannot stop a newer run.
    pub async fn stop(
        &self,
        visitor: &Visitor,
        machine: MachineId,
        is_meant: impl Fn(&TrainingRun) -> bool,
    ) -> Result<()> {
        visitor.may(Act::Train(machine))?;
        if let Some(run) = self.latest_run(machine).filter(|run| is_meant(run)) {
            run.cancel();
            run.ended().await;
        }
        Ok(())
    }

    fn admit(&self, visitor: &Visitor, plan: TrainingPlan) -> Result<Arc<TrainingRun>> {
        let mut running = locked(&self.running);
        if running.contains_key(&plan.key.machine) {
            return Err(Error::AlreadyTraining);
        }
        let reserved = if visitor.is_in_charge_of(plan.key.machine) {
            0
        } else {
            RESERVED_RUNS
        };
        if running.len() + reserved >= TRAINING_RUNS {
            return Err(Error::Busy);
        }
        let run = Arc::new(TrainingRun {
            id: codes::random_id(),
            plan,
            quota: visitor.into(),
            progress: watch::Sender::default(),
            deadline: (!visitor.is_host).then(|| Instant::now() + LONGEST_RUN),
            stop: self.stopping.child_token(),
        });
        running.insert(plan.key.machine, Arc::clone(&run));
        Ok(run)
    }

    async fn run_to_end(
        self: Arc<Self>,
        run: Arc<TrainingRun>,
        trainer: Trainer,
        start: Arc<Snapshot>,
    ) {
        let outcome = self.play_slices(&run, trainer, start).await;
        let status = outcome.unwrap_or_else(|error| {
            tracing::error!("training stopped: {error}");
            TrainingStatus::Failed
        });
        // The status changes last, so that whoever sees the run end can start another at once.
        let machine = run.plan.key.machine;
        self.ended.put(machine, Arc::clone(&run));
        locked(&self.running).remove(&machine);
        run.progress
            .send_modify(|progress| progress.status = status);
    }

    async fn play_slices(
        &self,
        run: &TrainingRun,
        trainer: Trainer,
        start: Arc<Snapshot>,
    ) -> Result<TrainingStatus> {
        let trainer = Arc::new(Mutex::new(trainer));
        while run.progress().tally.games() < run.plan.games.into() {
            if run.deadline.is_some_and(|end| end < Instant::now()) {
                return Ok(TrainingStatus::Stopped);
            }
            let next = self.play_slice(&trainer, run);
            let Some(slice) = run.stop.run_until_cancelled(next).await.transpose()? else {
                return Ok(TrainingStatus::Stopped);
            };
            if self
                .admit_growth(run.quota, &slice.after, slice.records())
                .is_err()
            {
                return Ok(TrainingStatus::Stopped);
            }
            let tally: Tally = slice.games.iter().map(|&(verdict, _)| verdict).collect();
            let gained = (slice.after.lesson_count()).saturating_sub(slice.before.lesson_count());

            let (lock, clears) = (
                self.learning.lock(vec![start.key]).await,
                start.revision.clears,
            );
            let add = move |change: &mut Change| {
                let draft = &mut change.memories[0];
                let is_still_its_own =
                    draft.base.revision.clears == clears && slice.fits(draft.base.memory());
                Ok(is_still_its_own.then(|| slice.add_to(draft)))
            };
            let Some(stored) = self.learning.learn(&lock, add).await? else {
                return Ok(TrainingStatus::Cleared);
            };
            locked(&trainer).continue_with(stored);
            run.progress.send_modify(|progress| {
                progress.tally = progress.tally + tally;
                progress.new_lessons += gained;
            });
        }
        Ok(TrainingStatus::Finished)
    }

    /// A run takes no permit from the queue, because [`Self::admit`] already limits their number.
    async fn play_slice(&self, trainer: &Arc<Mutex<Trainer>>, run: &TrainingRun) -> Result<Slice> {
        let (trainer, games) = (Arc::clone(trainer), run.plan.games);
        let slot = self.pools.training.wait(run.quota).await?;
        let threads = self.threads_for(run.quota);
        let play = move || (Slice::play(&mut locked(&trainer), games, threads), slot).0;
        self.pools.background.step(play).await
    }

    /// The cores that moves and other runs leave free. An outsider gets only one.
    fn threads_for(&self, quota: QuotaKey) -> NonZeroUsize {
        let others =
            self.pools.moves.queue.running() + self.pools.training.running().saturating_sub(1);
        NonZeroUsize::new(cores().saturating_sub(others))
            .filter(|_| !quota.group.is_outsider())
            .unwrap_or(NonZeroUsize::MIN)
    }

    fn admit_growth(&self, quota: QuotaKey, memory: &Memory, records: u32) -> Result<()> {
        Limits::admit_rows(quota, memory.contents().row_count())?;
        let bytes = Limits::bytes_for(memory.size(), records);
        self.limits.admit_bulk(quota, bytes.into())
    }
}

impl Slice {
    fn play(trainer: &mut Trainer, up_to: u32, threads: NonZeroUsize) -> Self {
        let (began, before, mut games) = (Instant::now(), trainer.memory().clone(), Vec::new());
        let is_short =
            |now: &Memory| ((now.next_id() - before.next_id()) as usize) < ROWS_IN_A_SLICE;
        while let Ok(left @ 1..) = u32::try_from(u64::from(up_to) - trainer.tally().games())
            && began.elapsed() < SLICE
            && is_short(trainer.memory())
        {
            let round = trainer.play_round(left, threads);
            let lessons = trainer.memory().lesson_count();
            games.extend(round.iter().map(|episode| (episode.verdict, lessons)));
        }
        let after = trainer.memory().clone();
        Self {
            games,
            before,
            after,
        }
    }

    /// How many lost games and lessons it adds.
    fn records(&self) -> u32 {
        self.after.next_id() - self.before.next_id()
    }

    /// False if an undo or an import has replaced the network that this slice trained.
    fn fits(&self, memory: &Memory) -> bool {
        memory.seed() == self.before.seed() || memory.merges_with(&self.after)
    }

    /// Gives the memory that results, with whatever others have taught it meanwhile.
    fn add_to(&self, draft: &mut Draft) -> Memory {
        let Knowledge { memory, curve } = &mut draft.knowledge;
        if memory.is_same(&self.before) {
            *memory = self.after.clone();
        } else if !self.after.is_same(&self.before) {
            *memory = memory.rebase(&self.before, &self.after);
        }
        let from_others = (memory.lesson_count()).saturating_sub(self.after.lesson_count());
        for &(verdict, lessons) in &self.games {
            curve.record(Partner::Training, verdict, lessons + from_others);
        }
        memory.clone()
    }
}
