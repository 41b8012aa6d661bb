//! A fair queue, which is round-robin between quota groups, and within a group between its members.
//! However many jobs one of them submits, the others still get their turns.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use super::semaphore::PermitCounts;
use super::{FairSemaphore, Permit, QuotaGroup, QuotaKey, Quotas, locked};
use crate::app::{Error, Result};

/// A job holds a [`Permit`] while it waits or runs, and a [`Slot`] while it runs. Clones share state.
#[derive(Clone)]
pub struct Queue {
    permits: FairSemaphore,
    state: Arc<Mutex<Scheduler>>,
}

/// The right to run a job, until this is dropped.
pub struct Slot {
    state: Arc<Mutex<Scheduler>>,
    quota: QuotaKey,
}

struct Scheduler {
    working: PermitCounts,
    /// A group or member that has been served moves to the back.
    waiting: RoundRobin<QuotaGroup, RoundRobin<QuotaKey, VecDeque<oneshot::Sender<Slot>>>>,
}

type RoundRobin<Key, Value> = VecDeque<(Key, Value)>;

impl Queue {
    pub fn new(at_once: usize, permits: usize) -> Self {
        let slots = Quotas {
            member: 1,
            group: at_once,
            outsider_group: (at_once / 2).max(1),
            outsiders: (at_once - 1).max(1),
            all: at_once,
        };
        let (working, waiting) = (PermitCounts::new(slots), RoundRobin::new());
        Self {
            permits: FairSemaphore::new(Quotas::of(permits)),
            state: Arc::new(Mutex::new(Scheduler { working, waiting })),
        }
    }

    /// Waits for a slot, or fails at once with [`Error::Busy`] if the key has no permit left.
    pub async fn enter(&self, quota: QuotaKey) -> Result<(Permit, Slot)> {
        Ok((self.try_permit(quota)?, self.wait(quota).await?))
    }

    /// Takes only the permit, for a job that holds a resource before it runs or afterwards.
    pub fn try_permit(&self, quota: QuotaKey) -> Result<Permit> {
        self.permits.take(quota)
    }

    /// How many jobs are running.
    pub fn running(&self) -> usize {
        locked(&self.state).working.held()
    }

    /// Waits for a slot. The caller should already hold a permit.
    pub async fn wait(&self, quota: QuotaKey) -> Result<Slot> {
        let (sender, slot) = oneshot::channel();
        {
            let mut state = locked(&self.state);
            let jobs = entry(entry(&mut state.waiting, quota.group), quota);
            jobs.retain(|job| !job.is_closed());
            jobs.push_back(sender);
        }
        grant_slots(&self.state);
        slot.await.map_err(|_| Error::Busy)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        locked(&self.state).working.remove(self.quota);
        grant_slots(&self.state);
    }
}

fn grant_slots(state: &Arc<Mutex<Scheduler>>) {
    loop {
        // The mutex is released before sending, because an undelivered slot locks it when dropped.
        let Some((quota, sender)) = locked(state).next() else {
            return;
        };
        let state = Arc::clone(state);
        drop(sender.send(Slot { state, quota }));
    }
}

impl Scheduler {
    /// Takes the next job that may run, and skips those whose callers have stopped waiting.
    fn next(&mut self) -> Option<(QuotaKey, oneshot::Sender<Slot>)> {
        loop {
            let (group_index, member_index) = self.first_admitted()?;
            let (group, mut members) = self.waiting.remove(group_index)?;
            let (quota, mut jobs) = members.remove(member_index)?;
            let job = jobs.pop_front().filter(|job| !job.is_closed());
            members.extend((!jobs.is_empty()).then_some((quota, jobs)));
            self.waiting
                .extend((!members.is_empty()).then_some((group, members)));
            if let Some(job) = job {
                self.working.add(quota);
                return Some((quota, job));
            }
        }
    }

    fn first_admitted(&self) -> Option<(usize, usize)> {
        let groups = self.waiting.iter().enumerate();
        let mut groups = groups.filter(|(_, (group, _))| self.working.admits_group(*group));
        groups.find_map(|(index, (_, members))| {
            let is_admitted = |&(quota, _): &(QuotaKey, _)| self.working.admits(quota);
            Some((index, members.iter().position(is_admitted)?))
        })
    }
}

fn entry<Key: PartialEq, Value: Default>(
    entries: &mut RoundRobin<Key, Value>,
    key: Key,
) -> &mut Value {
    let index = entries.iter().position(|(other, _)| *other == key);
    let index = index.unwrap_or_else(|| {
        entries.push_back((key, Value::default()));
        entries.len() - 1
    });
    &mut entries[index].1
}
