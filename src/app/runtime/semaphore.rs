//! A semaphore with quotas, for things that are held and given back, such as event streams.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;

use super::{QuotaGroup, QuotaKey, locked};
use crate::app::{Error, Result};

/// It never waits: a caller who is over a quota is refused. Clones share their permits.
#[derive(Clone)]
pub struct FairSemaphore(Arc<Mutex<PermitCounts>>);

/// It returns to its semaphore when it is dropped.
pub struct Permit(FairSemaphore, QuotaKey);

/// The most permits that one member, one group and everyone together may hold.
#[derive(Clone, Copy)]
pub struct Quotas {
    pub member: usize,
    pub group: usize,
    /// The limits for one group of outsiders, and for all outsiders together.
    pub outsider_group: usize,
    pub outsiders: usize,
    pub all: usize,
}

/// How many permits each member and each group holds.
#[derive(derive_new::new)]
pub(super) struct PermitCounts {
    quotas: Quotas,
    #[new(default)]
    members: HashMap<QuotaKey, usize>,
    #[new(default)]
    groups: HashMap<QuotaGroup, usize>,
    #[new(default)]
    outsiders: usize,
    #[new(default)]
    all: usize,
}

impl Quotas {
    /// The usual division of `all` permits.
    pub const fn of(all: usize) -> Self {
        Self {
            member: if all > 256 { all / 64 } else { 4 },
            group: all / 2,
            outsider_group: all / 2,
            outsiders: all * 3 / 4,
            all,
        }
    }
}

impl FairSemaphore {
    pub fn new(quotas: Quotas) -> Self {
        Self(Arc::new(Mutex::new(PermitCounts::new(quotas))))
    }

    /// Fails at once with [`Error::Busy`] if any quota that applies to the key is used up.
    pub fn take(&self, quota: impl Into<QuotaKey>) -> Result<Permit> {
        let (quota, mut counts) = (quota.into(), locked(&self.0));
        if !counts.admits(quota) {
            return Err(Error::Busy);
        }
        counts.add(quota);
        Ok(Permit(self.clone(), quota))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        locked(&self.0.0).remove(self.1);
    }
}

impl PermitCounts {
    pub fn admits(&self, quota: QuotaKey) -> bool {
        self.admits_group(quota.group) && count(&self.members, quota) < self.quotas.member
    }

    pub fn admits_group(&self, group: QuotaGroup) -> bool {
        let (quotas, held) = (self.quotas, count(&self.groups, group));
        let is_within_quota = if group.is_outsider() {
            held < quotas.outsider_group && self.outsiders < quotas.outsiders
        } else {
            held < quotas.group
        };
        is_within_quota && self.all < quotas.all
    }

    pub fn held(&self) -> usize {
        self.all
    }

    pub fn add(&mut self, quota: QuotaKey) {
        *self.members.entry(quota).or_default() += 1;
        *self.groups.entry(quota.group).or_default() += 1;
        self.outsiders += usize::from(quota.group.is_outsider());
        self.all += 1;
    }

    pub fn remove(&mut self, quota: QuotaKey) {
        count_down(&mut self.members, quota);
        count_down(&mut self.groups, quota.group);
        self.outsiders -= usize::from(quota.group.is_outsider());
        self.all -= 1;
    }
}

fn count<Holder: Hash + Eq>(counts: &HashMap<Holder, usize>, holder: Holder) -> usize {
    counts.get(&holder).copied().unwrap_or_default()
}

fn count_down<Holder: Hash + Eq>(counts: &mut HashMap<Holder, usize>, holder: Holder) {
    if let Entry::Occupied(mut held) = counts.entry(holder) {
        *held.get_mut() -= 1;
        if *held.get() == 0 {
            held.remove();
        }
    }
}
