//! Running computation off the request threads, behind a bounded, fair queue.

use super::threads::Threads;
use super::{Queue, QuotaKey};
use crate::app::Result;

/// A job is a plain function, so it cannot wait for another job, and a pool cannot deadlock.
#[derive(Clone, derive_new::new)]
pub struct WorkerPool {
    pub queue: Queue,
    #[new(default)]
    threads: Threads,
}

impl WorkerPool {
    /// Runs one step of a job that has already waited its turn in the queue for its kind.
    pub async fn step<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.run_for(QuotaKey::server(), work).await
    }

    /// Waits for a thread, or fails at once with `Busy` if the quota is used up.
    pub async fn run_for<T: Send + 'static>(
        &self,
        quota: impl Into<QuotaKey>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let admission = self.queue.enter(quota.into()).await?;
        self.threads.run(admission, work).await
    }
}

/// Runs a small job on tokio's blocking pool, with no queue. The caller must limit their number.
pub async fn offload<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}
