//! Adding one machine's memories to another's, when their owners have turned out to be one pupil.

use std::sync::Arc;

use engine::opponent::Memory;

use super::archive::Archive;
use super::bulk_change::BulkChange;
use super::clears::{Clears, key_of};
use crate::app::Result;
use crate::app::runtime::{Draft, QuotaKey, Undo};
use crate::model::{Knowledge, MachineId};

impl Clears {
    /// Deletes `from`, which nobody may still be playing. A memory that cannot be merged is kept as
    /// a clear of `into`, so an undo brings it back.
    pub(in crate::app) async fn absorb(&self, from: MachineId, into: MachineId) -> Result<()> {
        let (_lock, quota) = (self.learning.machines.lock(into).await, QuotaKey::server());
        let (mut bulk, pool) = (
            BulkChange::new(&self.learning, quota),
            &self.pools.background,
        );
        let (mut memories, mut unmerged) = (self.reader.memories(from).await?, Archive::new());
        while let Some(memory) = memories.take().await? {
            let key = key_of(into, &memory)?;
            let theirs = pool.step(move || Knowledge::restore(&memory)).await??;
            let own = self.learning.draft(key).await?.knowledge;
            if own.memory.merges_with(&theirs.memory) {
                let rows = own.row_count() + theirs.row_count();
                let update = move |draft: &mut Draft| {
                    let Knowledge { memory, curve } = &mut draft.knowledge;
                    let nothing = Memory::empty(key.opponent, key.size, theirs.memory.seed());
                    *memory = memory.rebase(&nothing, &theirs.memory);
                    *curve = curve.followed_by(&theirs.curve);
                    Ok(())
                };
                bulk.add(key, rows, update).await?;
            } else {
                let add = move || unmerged.with(&theirs.document());
                unmerged = pool.step(add).await??;
            }
        }
        drop(memories);
        let mut undo = Undo::default();
        if let Some(kept) = unmerged.finish(into, None)? {
            (undo.displaced).push(Arc::new(self.write_parts(quota, kept).await?));
        }
        bulk.commit(undo, None).await?;
        let writer = &self.learning.writer;
        writer
            .run(move |mut store, caches| async move {
                store.delete_machines(&[from], 0).await?;
                caches.snapshots.forget(|machine| machine == from);
                Ok(())
            })
            .await?;
        writer.try_sweep(quota).await;
        Ok(())
    }
}
