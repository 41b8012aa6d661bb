//! Threads that are started on demand, and end when they have been idle for a while.
//!
//! The allocator keeps a heap for each thread, and large jobs that moved from thread to thread
//! would hold megabytes in each. So a job goes to the thread that was used last, which tokio's
//! blocking pool does not promise.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

use tokio::sync::oneshot;

use super::locked;
use crate::app::{Error, Result};

const KEEP_ALIVE: Duration = Duration::from_secs(10);

/// The idle threads, with the most recently used one last. Callers limit how many jobs run at once.
#[derive(Clone, Default)]
pub(super) struct Threads(Arc<Mutex<Vec<Worker>>>);

type Worker = (ThreadId, mpsc::Sender<Job>);
type Job = Box<dyn FnOnce() + Send>;

impl Threads {
    /// The `guard` is dropped when the work ends, even if the caller has stopped waiting.
    pub async fn run<T: Send + 'static>(
        &self,
        guard: impl Send + 'static,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let idle = locked(&self.0).pop();
        let worker = idle.map_or_else(|| self.spawn(), Ok)?;
        let (threads, jobs) = (self.clone(), worker.1.clone());
        let (reply, outcome) = oneshot::channel();
        drop(jobs.send(Box::new(move || {
            let outcome = catch_unwind(AssertUnwindSafe(work)).ok();
            // The thread becomes idle first, so that the job that waits for the guard reuses it.
            locked(&threads.0).push(worker);
            drop(guard);
            drop(reply.send(outcome));
        })));
        (outcome.await.ok().flatten()).ok_or_else(|| Error::Internal("a job panicked".into()))
    }

    fn spawn(&self) -> Result<Worker> {
        let (idle, (sender, jobs)) = (Arc::clone(&self.0), mpsc::channel::<Job>());
        let serve = move || loop {
            match jobs.recv_timeout(KEEP_ALIVE) {
                Ok(job) => job(),
                // This drops the only sender, unless a caller has just taken it to send a job.
                Err(RecvTimeoutError::Timeout) => {
                    locked(&idle).retain(|&(id, _)| id != thread::current().id());
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        };
        let thread = thread::Builder::new()
            .spawn(serve)
            .map_err(|_| Error::Busy)?;
        Ok((thread.thread().id(), sender))
    }
}
