//! `Queue`: who runs next. Futures are polled by hand, so no test depends on timing.

use futures_util::{FutureExt, future::BoxFuture};
use proptest::{collection::vec, prop_assert, prop_assert_eq, proptest};

use super::keys::{any_key, key, outsider, pupil};
use crate::app::runtime::queue::Slot;
use crate::app::runtime::{Permit, Queue, QuotaKey};
use crate::app::{Error, Result};

/// Jobs that have entered a queue, each under the number of its submission.
struct Jobs<'a> {
    waiting: Vec<(usize, Admission<'a>)>,
    running: Vec<(usize, (Permit, Slot))>,
}

type Admission<'a> = BoxFuture<'a, Result<(Permit, Slot)>>;

impl<'a> Jobs<'a> {
    fn submit(queue: &'a Queue, keys: impl IntoIterator<Item = QuotaKey>) -> Self {
        let waiting = keys.into_iter().map(|key| queue.enter(key).boxed());
        let (waiting, running) = (waiting.enumerate().collect(), Vec::new());
        let mut jobs = Self { waiting, running };
        jobs.poll();
        jobs
    }

    /// Gives the numbers of the jobs that are running.
    fn poll(&mut self) -> Vec<usize> {
        self.waiting.retain_mut(|(number, job)| {
            let admitted = job.now_or_never().map(|it| (*number, it.unwrap()));
            admitted.map(|it| self.running.push(it)).is_none()
        });
        self.running.iter().map(|it| it.0).collect()
    }

    /// Finishes them one by one, and gives their numbers in that order.
    fn finish(mut self) -> Vec<usize> {
        let next = || (!self.poll().is_empty()).then(|| self.running.remove(0).0);
        std::iter::from_fn(next).collect()
    }
}

#[test]
fn groups_take_turns_however_many_jobs_one_has_submitted() {
    let queue = Queue::new(1, 64);
    let flood = (0..5).map(|player| pupil(1, player));
    let jobs = Jobs::submit(&queue, flood.chain([pupil(2, 1), pupil(2, 2)]));
    assert_eq!(jobs.finish(), [0, 1, 5, 2, 6, 3, 4]);
}

#[test]
fn members_of_a_group_take_turns_and_each_keeps_their_own_order() {
    let queue = Queue::new(1, 64);
    let jobs = Jobs::submit(&queue, [1, 1, 1, 1, 2, 2].map(|player| pupil(1, player)));
    assert_eq!(jobs.finish(), [0, 1, 4, 2, 5, 3]);
}

#[test]
fn outsiders_leave_a_slot_free_for_a_class() {
    let queue = Queue::new(4, 256);
    let flood = [1, 1, 1, 2, 2, 3].into_iter().zip(0..);
    let flood = flood.map(|(address, player)| outsider(address, player));
    let mut jobs = Jobs::submit(&queue, flood.chain([pupil(1, 1)]));
    assert_eq!(jobs.poll(), [0, 1, 3, 6]);
}

#[test]
fn a_member_is_refused_past_their_quota_until_a_job_ends() {
    let queue = Queue::new(1, 64);
    let mut jobs = Jobs::submit(&queue, [pupil(1, 1); 4]);
    let refused = queue.enter(pupil(1, 1)).now_or_never();
    assert!(matches!(refused, Some(Err(Error::Busy))));
    assert!(queue.try_permit(pupil(1, 2)).is_ok());
    jobs.running.clear();
    assert!(queue.try_permit(pupil(1, 1)).is_ok());
}

#[test]
fn a_caller_who_stops_waiting_passes_the_slot_on() {
    let queue = Queue::new(1, 64);
    let mut jobs = Jobs::submit(&queue, (0..4).map(|player| pupil(1, player)));
    // Job 1 leaves while it waits, and job 2 after its slot has been sent to it.
    drop(jobs.waiting.remove(0));
    jobs.running.clear();
    drop(jobs.waiting.remove(0));
    assert_eq!((jobs.finish(), queue.running()), (vec![3], 0));
}

proptest! {
    #[test]
    fn every_job_runs_and_no_member_or_outsider_exceeds_their_share(
        at_once in 2..6_usize,
        keys in vec(any_key(), 1..40),
        choices in vec(0..6_usize, 40),
    ) {
        let queue = Queue::new(at_once, 4_096);
        let mut jobs = Jobs::submit(&queue, keys.iter().copied().map(key));
        for choice in &choices[..keys.len()] {
            let mut running: Vec<_> = jobs.poll().into_iter().map(|job| keys[job]).collect();
            prop_assert!((1..=at_once).contains(&running.len()));
            prop_assert!(running.iter().filter(|it| it.0).count() < at_once);
            running.sort_unstable();
            running.dedup();
            prop_assert_eq!(running.len(), queue.running());
            jobs.running.remove(choice % running.len());
        }
        prop_assert!(jobs.waiting.is_empty() && queue.running() == 0);
    }
}
