//! Deleting a class, so that nothing of its pupils is left.

use std::time::Duration;

use super::Classes;
use super::pupils::forget_machines;
use crate::app::Result;
use crate::app::runtime::QuotaKey;
use crate::model::{ClassId, Visitor};

/// If a reader such as a backup outlasts these tries, housekeeping finishes the erasure later.
const TRIES_TO_ERASE: usize = 5;
const PAUSE: Duration = Duration::from_millis(50);

impl Classes {
    /// Deletes the class and any rehearsal for it.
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
        self.remove(class).await?;
        // The class is already gone, and housekeeping retries this step if it fails.
        let _ = self.overwrite_names().await;
        Ok(())
    }

    /// Deletes the class's rows. The caller must then call [`Self::overwrite_names`].
    pub(in crate::app) async fn remove(&self, class: ClassId) -> Result<()> {
        (self.writer)
            .repeat(QuotaKey::server(), move |mut store, _| async move {
                Ok(store.delete_some_games(class).await?)
            })
            .await?;
        self.writer
            .run(move |mut store, caches| async move {
                store.lift_limit().await?;
                store.plan_erasure().await?;
                let pupils = store.delete_class(class).await?;
                forget_machines(&caches, class, &pupils);
                for pupil in pupils {
                    caches.player_changed(pupil, None);
                }
                caches.classes.remove(class);
                Ok(())
            })
            .await?;
        self.writer.try_sweep(QuotaKey::server()).await;
        Ok(())
    }

    /// Leaves no name of a deleted class or pupil in the file or its log, unless a reader is in the way.
    pub(in crate::app) async fn overwrite_names(&self) -> Result<()> {
        for _ in 0..TRIES_TO_ERASE {
            if self.writer.erase().await? {
                break;
            }
            tokio::time::sleep(PAUSE).await;
        }
        Ok(())
    }
}
