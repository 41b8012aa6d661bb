//! Computing off the request threads, in bounded queues.

use std::{num::NonZeroUsize, sync::Arc, thread};

use tokio::runtime::{Builder, Handle, Runtime};

use super::{Asker, Queue};
use crate::app::Result;

/// Each kind of work has a lane of its own, so that long work never holds up short work.
#[derive(Clone)]
pub struct Lane {
    pub queue: Queue,
    handle: Handle,
    _threads: Arc<Threads>,
}

/// A lane's own threads. The allocator keeps a heap for each thread, so work that wandered over
/// one shared pool would hold megabytes in every one of them.
struct Threads(Option<Runtime>);

impl Lane {
    pub fn new(at_once: usize, places: usize) -> Self {
        let threads = Builder::new_current_thread()
            .max_blocking_threads(at_once)
            .build()
            .expect("the server cannot start without threads for its work");
        Self {
            queue: Queue::new(at_once, places),
            handle: threads.handle().clone(),
            _threads: Arc::new(Threads(Some(threads))),
        }
    }

    /// With one thread more, which outsiders never get, so that they too can use every core.
    pub fn for_each_core(places: usize) -> Self {
        Self::new(cores() + 1, places)
    }

    /// For work that no one visitor asked for.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.run_for(Asker::server(), work).await
    }

    pub async fn run_for<T: Send + 'static>(
        &self,
        asker: impl Into<Asker>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let turn = self.queue.enter(asker.into()).await?;
        // The work holds the turn, because it goes on even if the visitor hangs up.
        self.step(move || {
            let _turn = turn;
            work()
        })
        .await
    }

    /// One step of a longer job, which holds a slot in the queue from its first step to its last.
    pub async fn step<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        Ok(self.handle.spawn_blocking(work).await?)
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        // Async code may not wait for them, and work that is left over has stored nothing.
        if let Some(threads) = self.0.take() {
            threads.shutdown_background();
        }
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// For work that is bounded in some other way.
pub async fn offload<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}
