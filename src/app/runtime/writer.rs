//! The single writer, which serialises all changes to the database and then updates the caches.
//!
//! It is handed computed changes, and commits all that are waiting in one transaction, so that they
//! share one sync to disk. Other writes wait in a fair queue, and between any two of them the
//! waiting changes go first.

use std::{sync::Arc, time::Duration};

use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard, mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::change::{Change, commit_each};
use super::{Caches, Queue, QuotaKey};
use crate::app::{Error, Result};
use crate::store::{FileWatch, Store};

const LARGEST_GROUP: usize = 512;
/// Under load, commits begin at least this far apart, so that each one holds more changes.
const BUSY_PACE: Duration = Duration::from_millis(4);

type StoreGuard = OwnedMappedMutexGuard<Option<Store>, Store>;

#[derive(Clone)]
pub struct Writer {
    /// `None` once it is closed.
    store: Arc<Mutex<Option<Store>>>,
    pub watch: FileWatch,
    caches: Caches,
    others: Queue,
    queue: mpsc::Sender<(Change, oneshot::Sender<Result<bool>>)>,
}

impl Writer {
    pub fn start(store: Store, caches: &Caches, others: Queue) -> Self {
        let (queue, mut waiting) = mpsc::channel(LARGEST_GROUP);
        let writer = Self {
            watch: store.watch(),
            others,
            store: Arc::new(Mutex::new(Some(store))),
            caches: caches.clone(),
            queue,
        };
        let (store, caches) = (Arc::clone(&writer.store), caches.clone());
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while waiting.recv_many(&mut jobs, LARGEST_GROUP).await > 0 {
                let (changes, senders): (Vec<_>, Vec<_>) = jobs.drain(..).unzip();
                let began = Instant::now();
                let outcomes = match &mut *store.lock().await {
                    Some(store) => commit_each(store, &caches, &changes).await,
                    None => vec![Err(Error::Busy); changes.len()],
                };
                for (sender, outcome) in senders.into_iter().zip(outcomes) {
                    drop(sender.send(outcome));
                }
                if changes.len() > 1 {
                    sleep_until(began + BUSY_PACE).await;
                }
            }
        });
        writer
    }

    /// Stores a change and updates the caches. Gives false, with nothing stored, if one of its
    /// memories has changed since it was read, or its class is gone.
    pub async fn commit(&self, change: Change) -> Result<bool> {
        let (sender, outcome) = oneshot::channel();
        drop(self.queue.send((change, sender)).await);
        (outcome.await).map_err(|_| Error::Internal("the writer has stopped".into()))?
    }

    /// Runs any other write with exclusive access. It gets a separate task, so that a disconnect
    /// cannot cancel it between the commit and the update of the caches.
    pub async fn run<T, Job>(&self, job: impl FnOnce(StoreGuard, Caches) -> Job) -> Result<T>
    where
        T: Send + 'static,
        Job: Future<Output = Result<T>> + Send + 'static,
    {
        self.run_for(QuotaKey::server(), job).await
    }

    /// Like [`Self::run`], but charged to a quota, for a write that a visitor can repeat at will.
    pub async fn run_for<T, Job>(
        &self,
        quota: impl Into<QuotaKey>,
        job: impl FnOnce(StoreGuard, Caches) -> Job,
    ) -> Result<T>
    where
        T: Send + 'static,
        Job: Future<Output = Result<T>> + Send + 'static,
    {
        let slot = self.others.enter(quota.into()).await?;
        let job = job(self.verified_store().await?, self.caches.clone());
        let outcome = tokio::spawn(async move { (job.await, slot).0 }).await?;
        self.verify().await.and(outcome)
    }

    /// Deletes the rows that belong to no machine, a slice in each transaction.
    pub async fn sweep(&self, quota: QuotaKey) -> Result<()> {
        self.repeat(
            quota,
            |mut store, _| async move { Ok(store.sweep().await?) },
        )
        .await
    }

    /// Runs a write until it gives false, and lets other writes run in between.
    pub async fn repeat<Job: Future<Output = Result<bool>> + Send + 'static>(
        &self,
        quota: QuotaKey,
        slice: impl Fn(StoreGuard, Caches) -> Job + Copy,
    ) -> Result<()> {
        while self.run_for(quota, slice).await? {}
        Ok(())
    }

    /// Sweeps after a committed change. A failure is ignored, because housekeeping tries again.
    pub async fn try_sweep(&self, quota: QuotaKey) {
        let _ = self.sweep(quota).await;
    }

    /// Checkpoints the write-ahead log into the main file. Gives false if a reader blocks that.
    pub async fn empty_log(&self) -> Result<bool> {
        self.run(|mut store, _| async move { Ok(store.empty_log().await?) })
            .await
    }

    /// Tries once to overwrite the names of deleted classes. Gives true when none is left.
    pub async fn erase(&self) -> Result<bool> {
        self.run(|mut store, _| async move {
            store.lift_limit().await?;
            Ok(store.erase().await?)
        })
        .await
    }

    /// Fails if the database file has been deleted or replaced. Otherwise it waits for nothing.
    pub async fn verify(&self) -> Result<()> {
        if !self.watch.is_intact() {
            drop(self.verified_store().await?);
        }
        Ok(())
    }

    /// Waits for the current write, and closes the database. Later writes are refused.
    pub async fn close(&self) -> Result<()> {
        match self.store.lock().await.take() {
            Some(store) => Ok(store.close().await?),
            None => Ok(()),
        }
    }

    async fn verified_store(&self) -> Result<StoreGuard> {
        let store = Arc::clone(&self.store).lock_owned().await;
        let mut store = OwnedMutexGuard::try_map(store, Option::as_mut).map_err(|_| Error::Busy)?;
        store.prepare_write().await?;
        Ok(store)
    }
}
