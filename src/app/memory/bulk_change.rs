//! Changing many memories atomically, without blocking the writer for long.

use super::{Learning, MemoryLock};
use crate::app::Result;
use crate::app::runtime::{Change, Draft, QuotaKey, Replacement, Undo};
use crate::model::{Knowledge, MemoryKey, Precondition};
use crate::store::{ROWS_IN_A_SLICE, StagedRows};

/// Up to this many rows are held in RAM and written by the final commit. Others are staged.
const MOST_ROWS_AT_ONCE: usize = 4 * ROWS_IN_A_SLICE;

/// The caller must hold the locks of the machines, and a slot in its queue.
#[derive(derive_new::new)]
pub struct BulkChange<'a> {
    learning: &'a Learning,
    quota: QuotaKey,
    #[new(default)]
    small: Vec<(MemoryKey, DraftEdit)>,
    #[new(default)]
    small_rows: usize,
    /// These stay locked until the commit, because staged rows cannot be recomputed.
    #[new(default)]
    large: Vec<(Replacement, MemoryLock)>,
}

type DraftEdit = Box<dyn Fn(&mut Draft) -> Result<()> + Send + Sync>;

impl BulkChange<'_> {
    /// `update` makes a memory of about `rows` rows out of the present one.
    pub async fn add(
        &mut self,
        key: MemoryKey,
        rows: usize,
        update: impl Fn(&mut Draft) -> Result<()> + Send + Sync + 'static,
    ) -> Result<()> {
        if self.small_rows + rows <= MOST_ROWS_AT_ONCE {
            self.small_rows += rows;
            self.small.push((key, Box::new(update)));
            return Ok(());
        }
        self.add_large(key, update).await.map(drop)
    }

    /// Replaces a memory, and gives the old one, which stays locked until the commit.
    pub async fn replace(&mut self, key: MemoryKey, with: Knowledge) -> Result<Knowledge> {
        let update = move |draft: &mut Draft| {
            draft.knowledge = with.clone();
            Ok(())
        };
        self.add_large(key, update).await
    }

    pub async fn commit(self, undo: Undo, precondition: Option<Precondition>) -> Result<()> {
        let (keys, updates): (Vec<_>, Vec<_>) = self.small.into_iter().unzip();
        let (replacements, locks): (Vec<_>, Vec<_>) = self.large.into_iter().unzip();
        let leaves_garbage = !replacements.is_empty() || !undo.clears.is_empty();
        let apply = move |change: &mut Change| {
            (change.replacements, change.undo) = (replacements.clone(), undo.clone());
            change.preconditions.extend(precondition);
            let mut drafts = change.memories.iter_mut().zip(&updates);
            drafts.try_for_each(|(draft, update)| update(draft))
        };
        let lock = self.learning.lock(keys).await;
        self.learning.learn(&lock, apply).await?;
        drop((lock, locks));
        if leaves_garbage {
            self.learning.writer.try_sweep(self.quota).await;
        }
        Ok(())
    }

    async fn add_large(
        &mut self,
        key: MemoryKey,
        update: impl Fn(&mut Draft) -> Result<()> + Send + 'static,
    ) -> Result<Knowledge> {
        let lock = self.learning.lock(vec![key]).await;
        let draft = self.learning.draft(key).await?;
        let before = draft.knowledge.clone();
        let replacement = Replacement {
            key,
            revision: draft.base.revision,
            rows: self.write_staged(draft, update).await?,
        };
        self.large.push((replacement, lock));
        Ok(before)
    }

    async fn write_staged(
        &self,
        mut draft: Draft,
        update: impl Fn(&mut Draft) -> Result<()> + Send + 'static,
    ) -> Result<StagedRows> {
        let compute = move || update(&mut draft).map(|()| draft.knowledge.document());
        let mut document = self.learning.pools.background.step(compute).await??;
        let (slices, writer) = (document.take_slices(ROWS_IN_A_SLICE), &self.learning.writer);
        let memory = writer
            .run_for(self.quota, |mut store, _| async move {
                Ok(store.begin_memory(&document).await?)
            })
            .await?;
        for slice in slices {
            let memory = memory.clone();
            writer
                .run_for(self.quota, |mut store, _| async move {
                    Ok(store.extend_memory(&memory, &slice).await?)
                })
                .await?;
        }
        Ok(memory)
    }
}
