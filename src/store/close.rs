//! Closing the database file, when the server stops or the file is deleted or replaced.

use std::fs;
use std::path::PathBuf;

use sqlx::Connection;

use super::backup::{copy_into, today};
use super::connections::Result;
use super::copies::{RESCUED, set_aside_log, unused_name};
use super::wal::index_of;
use super::watch::{FileFault, FileWatch};
use super::{Store, StoreError};
use crate::model::FileLoss;

impl Store {
    pub fn watch(&self) -> FileWatch {
        self.watch.clone()
    }

    /// Fails once the file has been deleted or replaced, since later writes would be lost.
    pub async fn verify(&mut self) -> Result<()> {
        let Some(fault) = self.watch.fault() else {
            return Ok(());
        };
        if self.watch.loss().is_none() {
            let rescued = self.rescue(fault).await;
            let copy = rescued.as_ref().map_or(String::new(), |copy| {
                format!(" What it held until now is saved in {}.", copy.display())
            });
            tracing::error!(
                "The database {} was deleted or replaced, so nothing can be stored until the server is restarted.{copy}",
                self.watch.path().display()
            );
            self.watch.note(fault, FileLoss { rescued });
        }
        Err(StoreError::Gone)
    }

    /// Checkpoints the log into the main file, so that it alone can be copied, and closes it.
    pub async fn close(mut self) -> Result<()> {
        let is_intact = self.verify().await.is_ok();
        if self.watch.fault() == Some(FileFault::Overwritten) {
            // Closing would copy our log into the other database.
            std::mem::forget(self.connection);
            return Ok(());
        }
        let emptied = match is_intact {
            true => self.run("PRAGMA wal_checkpoint(TRUNCATE)").await,
            false => Ok(()),
        };
        let closed = self.connection.close().await;
        self.watch.end();
        emptied.and(Ok(closed?))
    }

    async fn rescue(&mut self, fault: FileFault) -> Option<PathBuf> {
        // The pages of an overwritten file are another database's, and nothing whole can be read.
        let rescued = match fault {
            FileFault::Overwritten => None,
            FileFault::Moved | FileFault::LogMoved => self.copy_aside().await,
        };
        // The next start would apply our log to whichever file has the name, and ruin it.
        if let Some(log) = self.watch.own_log() {
            let _ = match rescued {
                Some(_) => fs::remove_file(&log),
                None => fs::rename(&log, set_aside_log(&self.watch.path())),
            };
            let _ = fs::remove_file(index_of(&self.watch.path()));
        }
        rescued
    }

    async fn copy_aside(&mut self) -> Option<PathBuf> {
        let date = today(&mut self.connection).await.ok()?;
        let path = unused_name(&self.watch.path(), RESCUED, &date);
        let outcome = copy_into(&mut self.connection, &path).await;
        if outcome.is_err() {
            let _ = fs::remove_file(&path);
        }
        outcome.ok().map(|()| path)
    }
}
