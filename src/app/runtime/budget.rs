//! Rate limits for things that are used up: guesses, new identities and stored bytes.

use std::hash::Hash;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::Duration;

use lru::LruCache;
use tokio::time::Instant;

use super::{QuotaGroup, QuotaKey, locked};

const MOST_KEYS: NonZeroUsize = NonZeroUsize::new(10_000).expect("it is not zero");

/// Limits both a member and their group, so that one pupil cannot use up the class's budget.
#[derive(derive_new::new)]
pub struct Budget {
    member: Throttle<QuotaKey>,
    group: Throttle<QuotaGroup>,
}

/// A token bucket for each key: it allows a burst, and after that one more in each interval.
pub struct Throttle<Key: Hash + Eq> {
    burst: u32,
    interval: Duration,
    /// When each key's bucket will be full again.
    refilled_at: Mutex<LruCache<Key, Instant>>,
}

impl Budget {
    pub fn allows(&self, quota: QuotaKey, amount: u32) -> bool {
        self.member.allows(&quota, amount) && self.group.allows(&quota.group, amount)
    }

    pub fn count(&self, quota: QuotaKey, amount: u32) {
        self.member.count(quota, amount);
        self.group.count(quota.group, amount);
    }
}

impl<Key: Hash + Eq> Throttle<Key> {
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self {
            burst,
            interval,
            refilled_at: Mutex::new(LruCache::sparse(MOST_KEYS)),
        }
    }

    pub fn megabytes_a_day(megabytes: u32) -> Self {
        let bytes = megabytes << 20;
        Self::new(bytes, Duration::from_hours(24) / bytes)
    }

    pub fn allows(&self, key: &Key, amount: u32) -> bool {
        let (refilled_at, now) = (locked(&self.refilled_at).get(key).copied(), Instant::now());
        let owed = refilled_at.unwrap_or(now).saturating_duration_since(now);
        owed + self.interval * amount <= self.interval * self.burst
    }

    pub fn count(&self, key: Key, amount: u32) {
        let now = Instant::now();
        let mut keys = locked(&self.refilled_at);
        let refilled_at = keys.get_or_insert_mut(key, || now);
        *refilled_at = (*refilled_at).max(now) + self.interval * amount;
    }
}
