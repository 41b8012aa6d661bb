//! Deleting a class, so that nothing of its pupils is left.

use super::Classes;
use crate::app::Result;
use crate::model::{ClassId, Visitor};

impl Classes {
    /// Any rehearsal for it goes too.
    pub async fn delete(&self, visitor: &Visitor, code: &str) -> Result<()> {
        let class = self.to_run(visitor, code)?.id;
        self.erase_rehearsals(class).await?;
        self.erase(class).await
    }

    pub(super) async fn erase_rehearsals(&self, real: ClassId) -> Result<()> {
        for class in self.list.all() {
            if class.rehearsal_for == Some(real) {
                self.erase(class.id).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn erase(&self, class: ClassId) -> Result<()> {
        self.writer
            .run(move |mut store, caches| async move {
                let pupils = store.pupils(class).await?;
                store.delete_class(class).await?;
                pupils
                    .into_iter()
                    .for_each(|(pupil, _)| caches.player_changed(pupil, None));
                caches.classes.remove(class);
                caches
                    .snapshots
                    .forget(|machine| machine.class() == Some(class));
                // The write-ahead log still holds the pupils' names.
                Ok(store.checkpoint().await?)
            })
            .await
    }
}
