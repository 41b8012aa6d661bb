//! A budget for things that are used up: guesses, new identities, stored bytes.

use std::hash::Hash;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use lru::LruCache;

use super::{Asker, Party, locked};

const SENDERS: NonZeroUsize = NonZeroUsize::new(10_000).expect("it is not zero");

/// A member's own stops one bored pupil long before they use up their party's.
#[derive(derive_new::new)]
pub struct Budget {
    member: Throttle<Asker>,
    party: Throttle<Party>,
}

/// Allows each sender a burst, and after that one more in each interval.
pub struct Throttle<Sender: Hash + Eq> {
    burst: u32,
    interval: Duration,
    /// When each sender will have its whole burst back.
    rested_at: Mutex<LruCache<Sender, Instant>>,
}

impl Budget {
    pub fn allows(&self, asker: Asker, amount: u32) -> bool {
        self.member.allows(&asker, amount) && self.party.allows(&asker.party, amount)
    }

    pub fn count(&self, asker: Asker, amount: u32) {
        self.member.count(asker, amount);
        self.party.count(asker.party, amount);
    }
}

impl<Sender: Hash + Eq> Throttle<Sender> {
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self {
            burst,
            interval,
            rested_at: Mutex::new(LruCache::sparse(SENDERS)),
        }
    }

    pub fn megabytes_a_day(megabytes: u32) -> Self {
        let bytes = megabytes << 20;
        Self::new(bytes, Duration::from_hours(24) / bytes)
    }

    pub fn allows(&self, sender: &Sender, amount: u32) -> bool {
        let (rested_at, now) = (locked(&self.rested_at).get(sender).copied(), Instant::now());
        let owed = rested_at.unwrap_or(now).saturating_duration_since(now);
        owed + self.interval * amount <= self.interval * self.burst
    }

    pub fn count(&self, sender: Sender, amount: u32) {
        let now = Instant::now();
        let mut senders = locked(&self.rested_at);
        let rested_at = senders.get_or_insert_mut(sender, || now);
        *rested_at = (*rested_at).max(now) + self.interval * amount;
    }
}
