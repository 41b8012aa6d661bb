//! The size of every worker pool and queue, in one table.

use std::{num::NonZeroUsize, thread};

use super::{Queue, Quotas, WorkerPool};

/// Enough for a class in which every pupil trains a machine.
pub const TRAINING_RUNS: usize = 40;

/// Finished games that wait to be stored.
pub const WAITING_GAMES: Quotas = Quotas::of(4_096);

/// A class of 500 with two tabs each fits, and a quarter of the connections is left for requests.
pub const EVENT_STREAMS: Quotas = Quotas {
    member: 16,
    group: 1_024,
    outsider_group: 1_024,
    outsiders: 2_048,
    all: 24_576,
};

/// Work is divided among the pools by how long it takes, so that long work never delays short work.
pub struct Pools {
    /// Milliseconds: proofs, and learning on 3×3.
    pub quick: WorkerPool,
    /// Tens of milliseconds: hints, and moves on larger boards.
    pub moves: WorkerPool,
    /// Up to a second: analyses, experiments, and learning on larger boards.
    pub analysis: WorkerPool,
    /// Several seconds: races, arenas and report cards.
    pub contests: WorkerPool,
    /// The steps of long jobs. Each such job first waits in one of the six queues that follow.
    pub background: WorkerPool,
    pub exams: Queue,
    pub training: Queue,
    pub imports: Queue,
    pub exports: Queue,
    pub clears: Queue,
    pub large_loads: Queue,
    /// Database writes other than finished games. They need no thread.
    pub writes: Queue,
}

impl Pools {
    /// Each row gives how many jobs run at once, and how many may run or wait.
    pub fn new(cores: usize) -> Self {
        // Outsiders never get a pool's last thread, so with one extra they too can use every core.
        let (all_cores, half_the_cores) = (cores + 1, (cores / 2).max(2));
        let pool = |threads, permits| WorkerPool::new(Queue::new(threads, permits));
        Self {
            quick: pool(all_cores, 8_192),
            moves: pool(all_cores, 1_024),
            analysis: pool(all_cores, 2_048),
            contests: pool(half_the_cores, 64),
            // It has a thread for every job that the six queues let run, so a step never waits.
            background: pool(half_the_cores + 2 + 4 * 3, 1_024),
            exams: Queue::new(half_the_cores, 64),
            training: Queue::new(2, TRAINING_RUNS),
            imports: Queue::new(3, 32),
            exports: Queue::new(3, 64),
            clears: Queue::new(3, 1_024),
            large_loads: Queue::new(3, 1_024),
            writes: Queue::new(1, 4_096),
        }
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}
