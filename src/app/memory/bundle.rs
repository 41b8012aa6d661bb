//! Changing many memories, whole or not at all, without holding up the writer.

use super::{Learning, Turn};
use crate::app::Result;
use crate::app::runtime::{Asker, Change, Draft, Lane, Replacement, Undo};
use crate::model::{Knowledge, MemoryKey, Precondition};
use crate::store::{Loose, ROWS_IN_A_SLICE};

/// Up to here the memories are kept in memory, and written by the one commit itself.
const MOST_ROWS_AT_ONCE: usize = 4 * ROWS_IN_A_SLICE;

/// Whoever makes one holds their machines, and a slot in the lane.
#[derive(derive_new::new)]
pub struct Bundle<'a> {
    learning: &'a Learning,
    lane: &'a Lane,
    asker: Asker,
    #[new(default)]
    small: Vec<(MemoryKey, Recipe)>,
    #[new(default)]
    small_rows: usize,
    /// Nobody learns into these until the commit, since they cannot be worked out again.
    #[new(default)]
    large: Vec<(Replacement, Turn)>,
}

type Recipe = Box<dyn Fn(&mut Draft) -> Result<()> + Send + Sync>;

impl Bundle<'_> {
    /// `recipe` makes a memory of about `rows` rows out of the present one.
    pub async fn add(
        &mut self,
        key: MemoryKey,
        rows: usize,
        recipe: impl Fn(&mut Draft) -> Result<()> + Send + Sync + 'static,
    ) -> Result<()> {
        if self.small_rows + rows <= MOST_ROWS_AT_ONCE {
            self.small_rows += rows;
            self.small.push((key, Box::new(recipe)));
            return Ok(());
        }
        self.add_large(key, recipe).await.map(drop)
    }

    /// Gives the memory whose place it takes, which can no longer change before the commit.
    pub async fn replace(&mut self, key: MemoryKey, with: Knowledge) -> Result<Knowledge> {
        let recipe = move |draft: &mut Draft| {
            draft.knowledge = with.clone();
            Ok(())
        };
        self.add_large(key, recipe).await
    }

    pub async fn commit(self, undo: Undo, precondition: Option<Precondition>) -> Result<()> {
        let (keys, recipes): (Vec<_>, Vec<_>) = self.small.into_iter().unzip();
        let (replacements, turns): (Vec<_>, Vec<_>) = self.large.into_iter().unzip();
        let leaves_rubbish = !replacements.is_empty() || !undo.clears.is_empty();
        let apply = move |change: &mut Change| {
            (change.replacements, change.undo) = (replacements.clone(), undo.clone());
            change.preconditions.extend(precondition);
            let mut drafts = change.memories.iter_mut().zip(&recipes);
            drafts.try_for_each(|(draft, recipe)| recipe(draft))
        };
        let turn = self.learning.turn(keys).await;
        self.learning.learn(&turn, apply).await?;
        drop((turn, turns));
        if leaves_rubbish {
            self.learning.writer.tidy_up(self.asker).await;
        }
        Ok(())
    }

    async fn add_large(
        &mut self,
        key: MemoryKey,
        recipe: impl Fn(&mut Draft) -> Result<()> + Send + 'static,
    ) -> Result<Knowledge> {
        let turn = self.learning.turn(vec![key]).await;
        let draft = self.learning.drafts(&[key]).await?.memories.remove(0);
        let before = draft.knowledge.clone();
        let replacement = Replacement {
            key,
            revision: draft.base.revision,
            rows: self.write_loose(draft, recipe).await?,
        };
        self.large.push((replacement, turn));
        Ok(before)
    }

    async fn write_loose(
        &self,
        mut draft: Draft,
        recipe: impl Fn(&mut Draft) -> Result<()> + Send + 'static,
    ) -> Result<Loose> {
        let work_out = move || recipe(&mut draft).map(|()| draft.knowledge.document());
        let mut document = self.lane.step(work_out).await??;
        let (slices, writer) = (document.take_slices(ROWS_IN_A_SLICE), &self.learning.writer);
        let memory = writer
            .run_for(self.asker, |mut store, _| async move {
                Ok(store.begin_memory(&document).await?)
            })
            .await?;
        for slice in slices {
            let memory = memory.clone();
            writer
                .run_for(self.asker, |mut store, _| async move {
                    Ok(store.extend_memory(&memory, &slice).await?)
                })
                .await?;
        }
        Ok(memory)
    }
}
