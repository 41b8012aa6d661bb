//! A parallel map whose results come in order, so that the number of threads changes nothing.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{sync::mpsc, thread};

/// Runs `work` for each job on whichever thread is free, and hands the results to `take` in the
/// jobs' order. The calling thread runs `take`, and does jobs while the next result is not ready.
pub fn map_in_order<Job: Sync, Done: Send>(
    jobs: &[Job],
    threads: NonZeroUsize,
    work: impl Fn(&Job) -> Done + Sync,
    mut take: impl FnMut(Done),
) {
    let next = AtomicUsize::new(0);
    let do_next = &|| {
        let index = next.fetch_add(1, Ordering::Relaxed);
        Some((index, work(jobs.get(index)?)))
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads.get().min(jobs.len()).saturating_sub(1)] {
            let help = move || std::iter::from_fn(do_next).try_for_each(|done| sender.send(done));
            // If the system cannot start a thread, the others do its share.
            drop(thread::Builder::new().spawn_scoped(scope, help));
        }
        let mut ready = HashMap::new();
        for due in 0..jobs.len() {
            ready.extend(results.try_iter());
            while !ready.contains_key(&due) {
                let done = do_next().or_else(|| results.recv().ok());
                ready.extend([done.expect("a thread that took a job has finished it")]);
                ready.extend(results.try_iter());
            }
            ready.remove(&due).into_iter().for_each(&mut take);
        }
    });
}
