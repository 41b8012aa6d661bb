//! Clearing a machine, or all of a class's at once. `undo` brings them back.

use std::collections::HashSet;
use std::sync::Arc;

use engine::opponent::Contents;

use super::Learning;
use super::archive::Archive;
use crate::app::Result;
use crate::app::runtime::{Limits, Pools, QuotaGroup, QuotaKey, SeedSource, Writer};
use crate::model::{
    Act, BatchId, Class, Clear, Difference, Document, MachineId, MachineTotals, MemoryKey,
    PlayerId, Precondition, Visitor, codes,
};
use crate::store::{ArchivedClear, BYTES_IN_A_PART, PreparedClear, Reader};

#[derive(Clone, derive_new::new)]
pub struct Clears {
    pub(super) learning: Learning,
    writer: Writer,
    pub(super) reader: Reader,
    seeds: SeedSource,
    limits: Arc<Limits>,
    pub(super) pools: Arc<Pools>,
}

pub struct History {
    /// How many clears it has had, undone or not. This is also the id of the latest.
    pub count: u32,
    /// One page of the clears that can be undone, with the latest first.
    pub undoable: Vec<Clear>,
}

/// Who asked for a clear or an undo, and what must still hold when it is stored.
#[derive(Clone, Copy)]
pub(super) struct ClearRequest {
    pub quota: QuotaKey,
    player: PlayerId,
    pub precondition: Option<Precondition>,
}

impl ClearRequest {
    /// A `class` is given when its teacher acts on all of its machines.
    pub fn new(visitor: &Visitor, class: Option<&Class>) -> Self {
        let precondition = class.map(Precondition::of_teacher);
        Self {
            quota: visitor.into(),
            player: visitor.player,
            precondition: precondition.or_else(|| Precondition::of_pupil(visitor)),
        }
    }
}

impl Clears {
    pub async fn totals(&self, visitor: &Visitor, machine: MachineId) -> Result<MachineTotals> {
        visitor.may(Act::View(machine))?;
        Ok(self.reader.totals(machine).await?)
    }

    /// Lists clears backwards from the id `from`, or else from the latest.
    pub async fn history(
        &self,
        visitor: &Visitor,
        machine: MachineId,
        from: Option<u32>,
    ) -> Result<History> {
        visitor.may(Act::View(machine))?;
        Ok(History {
            count: self.count(machine).await?,
            undoable: self.reader.clears(machine, from).await?,
        })
    }

    /// This needs no permission, because every game's address already shows the number.
    pub async fn count(&self, machine: MachineId) -> Result<u32> {
        Ok(self.reader.machine_state(machine).await?.clears)
    }

    /// Wipes all of a machine's memories. Clearing an empty machine changes nothing.
    pub async fn clear(&self, visitor: &Visitor, machine: MachineId) -> Result<()> {
        let work = (self.clone()).wipe(ClearRequest::new(visitor, None), vec![machine], None);
        self.exclusively(visitor, vec![machine], work).await
    }

    /// Clears these machines of a class in one transaction, so that one undo restores them all.
    pub async fn clear_class(
        &self,
        visitor: &Visitor,
        class: &Class,
        machines: Vec<MachineId>,
    ) -> Result<()> {
        let (request, batch) = (ClearRequest::new(visitor, Some(class)), codes::random_id());
        let work = self.clone().wipe(request, machines.clone(), Some(batch));
        self.exclusively(visitor, machines, work).await
    }

    /// Locks the machines and runs `work` in a separate task, so that a disconnect cannot unlock them.
    pub(super) async fn exclusively<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        mut machines: Vec<MachineId>,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        (machines.iter()).try_for_each(|&machine| visitor.may(Act::Clear(machine)))?;
        let (quota, queue) = (visitor.into(), &self.pools.clears);
        let (permit, mut locks) = (queue.try_permit(quota)?, Vec::new());
        // Locks are always taken in the same order, or two requests could deadlock.
        machines.sort_by_cached_key(ToString::to_string);
        for machine in machines {
            locks.push(self.learning.machines.lock(machine).await);
        }
        let slot = queue.wait(quota).await?;
        tokio::spawn(async move { (work.await, permit, locks, slot).0 }).await?
    }

    /// Stages all parts but the last, each in a transaction of its own.
    pub(super) async fn write_parts(
        &self,
        quota: QuotaKey,
        mut kept: ArchivedClear,
    ) -> Result<ArchivedClear> {
        while kept.last_part.len() > BYTES_IN_A_PART {
            let part: Vec<_> = kept.last_part.drain(..BYTES_IN_A_PART).collect();
            let clear = kept.earlier_parts.take();
            let add = self.writer.run_for(quota, move |mut store, _| async move {
                if may_pass_the_limit(quota) {
                    store.lift_limit().await?;
                }
                Ok(store.add_part(clear, &part).await?)
            });
            kept.earlier_parts = Some(add.await?);
        }
        Ok(kept)
    }

    async fn wipe(
        self,
        request: ClearRequest,
        machines: Vec<MachineId>,
        batch: Option<BatchId>,
    ) -> Result<()> {
        self.limits.admit_game(request.quota)?;
        // A retry is needed only if a game has meanwhile created a new memory on one of the machines.
        while !self.try_to_wipe(request, &machines, batch).await? {}
        Ok(())
    }

    /// False if a machine changed meanwhile.
    async fn try_to_wipe(
        &self,
        request: ClearRequest,
        machines: &[MachineId],
        batch: Option<BatchId>,
    ) -> Result<bool> {
        let (mut locks, mut clearings) = (Vec::new(), Vec::new());
        for &machine in machines {
            locks.push(self.learning.lock(self.keys_of(machine).await?).await);
            clearings.extend(self.pack(request, machine).await?);
        }
        if clearings.is_empty() {
            return Ok(true);
        }
        let quota = request.quota;
        let clear = (self.writer).run_for(quota, move |mut store, caches| async move {
            if let Some(precondition) = request.precondition {
                caches.check(precondition).await?;
            }
            if may_pass_the_limit(quota) {
                store.lift_limit().await?;
            }
            let outcome = store.clear(&clearings, batch).await?;
            let cleared: HashSet<_> = clearings.iter().map(|it| it.kept.machine).collect();
            caches
                .snapshots
                .forget(|machine| cleared.contains(&machine));
            (cleared.into_iter()).for_each(|machine| caches.classes.notify_machine(machine));
            Ok(outcome)
        });
        let leaves_garbage = clear.await?;
        drop(locks);
        if leaves_garbage == Some(true) {
            self.writer.try_sweep(quota).await;
        }
        Ok(leaves_garbage.is_some())
    }

    /// Leaves out the memories of learners that this release lacks, since nothing can change them.
    async fn keys_of(&self, machine: MachineId) -> Result<Vec<MemoryKey>> {
        let known = self.reader.machine_state(machine).await?.memories;
        let keys = known.iter().filter_map(|(opponent, board, _)| {
            let (opponent, size) = opponent.parse().ok().zip(board.parse().ok())?;
            Some(MemoryKey {
                machine,
                opponent,
                size,
            })
        });
        Ok(keys.collect())
    }

    /// `None` if the machine is empty.
    async fn pack(
        &self,
        request: ClearRequest,
        machine: MachineId,
    ) -> Result<Option<PreparedClear>> {
        let state = self.reader.machine_state(machine).await?;
        let (mut memories, mut archive) = (self.reader.memories(machine).await?, Archive::new());
        let mut emptied = Vec::new();
        while let Some(memory) = memories.take().await? {
            let key = key_of(machine, &memory)?;
            let seed = self.seeds.memory_seed(key, state.clears + 1);
            let nothing = Contents::empty(seed, memory.next_id);
            let difference = Difference {
                rows: Document::new(key.opponent, key.size, nothing),
                replaces_all: false,
            };
            emptied.push((key, difference));
            let add = move || archive.with(&memory);
            archive = self.pools.background.step(add).await??;
        }
        drop(memories);
        let Some(kept) = archive.finish(machine, Some(request.player))? else {
            return Ok(None);
        };
        self.limits.count_clear(request.quota, kept.last_part.len());
        let kept = self.write_parts(request.quota, kept).await?;
        Ok(Some(PreparedClear {
            state,
            emptied,
            kept,
        }))
    }
}

/// A clear frees more space than it takes, but only the host may exceed the size limit for it.
fn may_pass_the_limit(quota: QuotaKey) -> bool {
    quota.group == QuotaGroup::Host
}

pub(super) fn key_of(machine: MachineId, memory: &Document) -> Result<MemoryKey> {
    let (opponent, size) = memory.subject()?;
    Ok(MemoryKey {
        machine,
        opponent,
        size,
    })
}
