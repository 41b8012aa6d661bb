//! Undoing a clear. What it took is merged with what has been learned since. Where two memories
//! cannot be merged, the cleared one comes back and the newer one becomes a clear itself.

use std::sync::Arc;

use super::archive::{self, Archive};
use super::bulk_change::BulkChange;
use super::clears::{ClearRequest, Clears, key_of};
use crate::app::runtime::{Draft, Undo};
use crate::app::{Error, Result};
use crate::model::{Act, BatchId, Class, Knowledge, MachineId, Visitor};
use crate::store::ArchivedClear;

#[derive(Clone, Copy, PartialEq)]
pub enum Undone {
    Merged,
    /// A newer memory could not be merged, and has been stored as a clear.
    Swapped,
}

impl Clears {
    /// Undoes the clear with this id, or else the latest that has not been undone.
    pub async fn undo(
        &self,
        visitor: &Visitor,
        machine: MachineId,
        wanted: Option<u32>,
    ) -> Result<Undone> {
        let (this, request) = (self.clone(), ClearRequest::new(visitor, None));
        self.exclusively(visitor, vec![machine], async move {
            let latest = this.reader.clears(machine, wanted).await?.first().copied();
            let clear = latest.filter(|clear| wanted.is_none_or(|id| id == clear.id));
            let clears = Vec::from_iter(clear.map(|clear| (machine, clear.id)));
            this.undo_all(request, clears).await
        })
        .await
    }

    /// The latest clear of the whole class's present machines that can still be undone.
    pub async fn latest_batch(&self, visitor: &Visitor, class: &Class) -> Result<Option<BatchId>> {
        visitor.may(Act::RunClass(class.id))?;
        let machine = class.shared_memory().machine;
        Ok(self.reader.latest_batch(machine).await?)
    }

    /// Undoes that clear, or else the latest, in one transaction.
    pub async fn undo_class(
        &self,
        visitor: &Visitor,
        class: &Class,
        batch: Option<BatchId>,
    ) -> Result<()> {
        let batch = batch.or(self.latest_batch(visitor, class).await?);
        let (batch, id) = (batch.ok_or(Error::NothingToUndo)?, class.id);
        let clears = self.reader.clears_in(id, batch).await?;
        let machines = clears.into_iter().map(|(machine, _)| machine).collect();
        let (this, request) = (self.clone(), ClearRequest::new(visitor, Some(class)));
        self.exclusively(visitor, machines, async move {
            // They are read again under the locks, since another request may have undone some.
            let clears = this.reader.clears_in(id, batch).await?;
            this.undo_all(request, clears).await.map(drop)
        })
        .await
    }

    async fn undo_all(
        &self,
        request: ClearRequest,
        clears: Vec<(MachineId, u32)>,
    ) -> Result<Undone> {
        if clears.is_empty() {
            return Err(Error::NothingToUndo);
        }
        loop {
            match self.try_undo_all(request, clears.clone()).await {
                // A memory has changed so that it can no longer be merged, and the next try swaps it.
                Err(Error::ChangedMeanwhile) => {}
                outcome => return outcome,
            }
        }
    }

    async fn try_undo_all(
        &self,
        request: ClearRequest,
        clears: Vec<(MachineId, u32)>,
    ) -> Result<Undone> {
        let mut bulk = BulkChange::new(&self.learning, request.quota);
        let mut displaced = Vec::new();
        for &(machine, clear) in &clears {
            if let Some(kept) = self.unpack_into(&mut bulk, machine, clear).await? {
                displaced.push(Arc::new(self.write_parts(request.quota, kept).await?));
            }
        }
        let undone = match displaced.is_empty() {
            true => Undone::Merged,
            false => Undone::Swapped,
        };
        let undo = Undo { clears, displaced };
        bulk.commit(undo, request.precondition).await?;
        Ok(undone)
    }

    /// Adds a clear's memories to `bulk`, and gives an archive of the newer ones that they displace.
    async fn unpack_into(
        &self,
        bulk: &mut BulkChange<'_>,
        machine: MachineId,
        clear: u32,
    ) -> Result<Option<ArchivedClear>> {
        let bytes = self.reader.cleared_bytes(machine, clear).await?;
        let pool = &self.pools.background;
        let mut memories = pool.step(move || archive::unpack(&bytes)).await??;
        let mut displaced = Archive::new();
        loop {
            let restore = move || {
                let read = |memory| {
                    Result::<_>::Ok((key_of(machine, &memory)?, Knowledge::restore(&memory)?))
                };
                Result::<_>::Ok((memories.take()?.map(read).transpose()?, memories))
            };
            let next;
            (next, memories) = pool.step(restore).await??;
            let Some((key, older)) = next else {
                return Ok(displaced.finish(machine, None)?);
            };
            let newer = self.learning.draft(key).await?.knowledge;
            if can_merge(&older, &newer) {
                let rows = older.row_count() + newer.row_count();
                let update = move |draft: &mut Draft| {
                    draft.knowledge = merge_after_undo(&older, &draft.knowledge)?;
                    Ok(())
                };
                bulk.add(key, rows, update).await?;
            } else {
                let newer = bulk.replace(key, older).await?;
                let add = move || displaced.with(&newer.document());
                displaced = pool.step(add).await??;
            }
        }
    }
}

fn can_merge(cleared: &Knowledge, present: &Knowledge) -> bool {
    let reinforces = cleared.memory.opponent().description().reinforces;
    cleared.memory.merges_with(&present.memory) || reinforces && fuller(cleared, present).is_some()
}

fn merge_after_undo(cleared: &Knowledge, present: &Knowledge) -> Result<Knowledge> {
    match fuller(cleared, present) {
        Some(whole) if whole.memory.opponent().description().reinforces => Ok(whole.clone()),
        _ if !cleared.memory.merges_with(&present.memory) => Err(Error::ChangedMeanwhile),
        fuller => Ok(Knowledge {
            memory: cleared.memory.merge_after_undo(&present.memory),
            curve: fuller.map_or_else(
                || cleared.curve.followed_by(&present.curve),
                |whole| whole.curve.clone(),
            ),
        }),
    }
}

/// If one memory grew from the other, gives the larger. After export, clear and import, the same
/// memory exists twice, and its games and beads must not be added twice. A clear draws a new seed,
/// so equal seeds mean that an import restored the old one.
fn fuller<'a>(one: &'a Knowledge, other: &'a Knowledge) -> Option<&'a Knowledge> {
    let has_grown_from = |&(part, whole): &(&Knowledge, &Knowledge)| {
        whole.memory.seed() == part.memory.seed()
            && whole.curve.samples().starts_with(part.curve.samples())
            && whole.curve.latest().games() >= part.curve.latest().games()
    };
    let pair = [(one, other), (other, one)]
        .into_iter()
        .find(has_grown_from);
    pair.map(|(_, whole)| whole)
}
