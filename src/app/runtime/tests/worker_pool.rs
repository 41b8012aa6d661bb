//! `WorkerPool` and the table of sizes. Jobs block on channels, so no test depends on timing.

use std::collections::HashSet;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use futures_util::{FutureExt, future::join_all};

use super::keys::{outsider, pupil};
use crate::app::Error;
use crate::app::runtime::{Pools, Queue, QuotaKey, WorkerPool};

/// Starts a job, and abandons its result. It runs until the sender is dropped.
fn occupy(pool: &WorkerPool, key: QuotaKey) -> mpsc::Sender<()> {
    let (release, released) = mpsc::channel();
    let job = pool.run_for(key, move || released.recv());
    assert!(job.now_or_never().is_none());
    release
}

async fn in_time<T>(job: impl Future<Output = T>) -> T {
    let outcome = tokio::time::timeout(Duration::from_secs(60), job).await;
    outcome.expect("the job never ran")
}

#[tokio::test]
async fn a_job_keeps_its_slot_after_its_caller_has_gone() {
    let pool = WorkerPool::new(Queue::new(1, 64));
    let release = occupy(&pool, pupil(1, 1));
    assert_eq!(pool.queue.running(), 1);
    drop(release);
    assert_eq!(in_time(pool.run_for(pupil(1, 2), || 7)).await.unwrap(), 7);
    assert_eq!(pool.queue.running(), 0);
}

#[tokio::test]
async fn a_panic_is_an_error_and_the_pool_goes_on() {
    let pool = WorkerPool::new(Queue::new(1, 64));
    let outcome = in_time(pool.step::<()>(|| panic!("on purpose"))).await;
    assert!(matches!(outcome, Err(Error::Internal(_))));
    assert_eq!(in_time(pool.step(|| 7)).await.unwrap(), 7);
}

#[tokio::test]
async fn jobs_that_follow_each_other_stay_on_one_thread() {
    let pool = WorkerPool::new(Queue::new(4, 1_024));
    // Three jobs at once start three threads.
    let releases = [1, 2, 3].map(|player| occupy(&pool, pupil(1, player)));
    drop(releases);
    for player in [1, 2, 3] {
        in_time(pool.run_for(pupil(1, player), || ()))
            .await
            .unwrap();
    }
    let jobs = (0..16).map(|_| pool.run_for(pupil(1, 1), || thread::current().id()));
    let threads: HashSet<_> = in_time(join_all(jobs))
        .await
        .into_iter()
        .flatten()
        .collect();
    assert_eq!(threads.len(), 1);
}

#[tokio::test]
async fn a_class_is_served_while_outsiders_hold_all_that_they_can_of_every_pool() {
    let pools = Pools::new(2);
    for pool in [pools.quick, pools.moves, pools.analysis, pools.contests] {
        let _flood: Vec<_> = (0..20).map(|it| occupy(&pool, outsider(it, 1))).collect();
        assert!(pool.queue.running() > 0);
        in_time(pool.run_for(pupil(1, 1), || ())).await.unwrap();
    }
}

#[test]
fn the_background_pool_has_a_thread_for_every_job_that_the_queues_let_run() {
    for cores in [1, 2, 8, 64] {
        let it = Pools::new(cores);
        let fill = |queue: &Queue| -> Vec<_> {
            let slots = (0..200).map_while(|_| queue.wait(QuotaKey::server()).now_or_never());
            slots.collect()
        };
        let queues = [
            it.exams,
            it.training,
            it.imports,
            it.exports,
            it.clears,
            it.large_loads,
        ];
        let jobs: usize = queues.iter().map(|queue| fill(queue).len()).sum();
        assert_eq!(fill(&it.background.queue).len(), jobs);
    }
}
