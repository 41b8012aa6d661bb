//! The one path by which memories gain anything: from games, training, imports and undoing a clear.
//!
//! A change is computed from snapshots on a worker pool. The writer commits it if their revisions
//! are still current, and otherwise it is computed again (optimistic concurrency).

use std::sync::Arc;

use engine::game::Size;

use crate::app::Result;
use crate::app::runtime::{
    Change, ClassRegistry, Draft, Lock, Locks, Pools, QuotaKey, Snapshots, Writer,
};
use crate::model::{ClassError, MachineId, MemoryKey};

#[derive(Clone, derive_new::new)]
pub struct Learning {
    snapshots: Snapshots,
    classes: ClassRegistry,
    pub(super) writer: Writer,
    pub(super) pools: Arc<Pools>,
    #[new(value = "Locks::new()")]
    locks: Locks<MemoryKey>,
    /// Held through an import, a clear or an undo, each of which changes many memories as one.
    #[new(value = "Locks::new()")]
    pub(super) machines: Locks<MachineId>,
}

/// Locks some memories, so that quick changes cannot force a slow one to retry for ever.
pub struct MemoryLock {
    keys: Vec<MemoryKey>,
    _locks: Vec<Lock>,
}

impl Learning {
    /// Locks these memories, which must all differ. To avoid deadlock, only a caller who holds
    /// their machine's lock may lock more than one.
    pub async fn lock(&self, keys: Vec<MemoryKey>) -> MemoryLock {
        let mut locks = Vec::new();
        for &key in &keys {
            locks.push(self.locks.lock(key).await);
        }
        MemoryLock {
            keys,
            _locks: locks,
        }
    }

    /// Gives `work` a draft of each locked memory, and stores the result.
    pub async fn learn<T: Send + 'static>(
        &self,
        lock: &MemoryLock,
        work: impl Fn(&mut Change) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let is_small = lock.keys.iter().all(|key| key.size == Size::CLASSIC);
        let pool = match is_small {
            true => &self.pools.quick,
            false => &self.pools.analysis,
        };
        let first = lock.keys.first().copied();
        let quota = first.map_or_else(QuotaKey::server, QuotaKey::from);
        let work = Arc::new(work);
        loop {
            let (change, work) = (self.drafts(&lock.keys).await?, Arc::clone(&work));
            let (change, result) = pool
                .run_for(quota, move || compute(change, &*work))
                .await??;
            if self.writer.commit(change).await? {
                return Ok(result);
            }
        }
    }

    /// Like [`Self::learn`], for work that teaches nothing and is too quick to need a worker pool.
    pub async fn note<T>(
        &self,
        lock: &MemoryLock,
        work: impl Fn(&mut Change) -> Result<T>,
    ) -> Result<T> {
        loop {
            let (change, result) = compute(self.drafts(&lock.keys).await?, &work)?;
            if self.writer.commit(change).await? {
                return Ok(result);
            }
        }
    }

    async fn drafts(&self, keys: &[MemoryKey]) -> Result<Change> {
        let mut change = Change::default();
        for &key in keys {
            change.memories.push(self.draft(key).await?);
        }
        Ok(change)
    }

    pub(super) async fn draft(&self, key: MemoryKey) -> Result<Draft> {
        if !self.classes.still_has(key.machine) {
            return Err(ClassError::Gone.into());
        }
        let base = self.snapshots.get(key).await?;
        Ok(Draft {
            knowledge: base.knowledge.clone(),
            base,
            difference: None,
        })
    }
}

fn compute<T>(mut change: Change, work: impl Fn(&mut Change) -> Result<T>) -> Result<(Change, T)> {
    let result = work(&mut change)?;
    for draft in &mut change.memories {
        draft.difference = draft.knowledge.since(&draft.base.knowledge);
    }
    Ok((change, result))
}
