//! Limits on how often one network address may do something.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroUsize,
    sync::Mutex,
    time::{Duration, Instant},
};

use lru::LruCache;

use super::cache::locked;

/// Allows each address a burst, and after that one more in each interval.
pub struct Throttle {
    burst: u32,
    interval: Duration,
    /// When each address will have its whole burst back.
    rested_at: Mutex<LruCache<IpAddr, Instant>>,
}

const ADDRESSES: NonZeroUsize = NonZeroUsize::new(10_000).expect("it is not zero");

impl Throttle {
    /// Only wrong guesses count, and the burst has room for a whole school's typing mistakes.
    pub fn for_guesses() -> Self {
        Self::new(300, Duration::from_millis(500))
    }

    pub fn new(burst: u32, interval: Duration) -> Self {
        Self {
            burst,
            interval,
            rested_at: Mutex::new(LruCache::sparse(ADDRESSES)),
        }
    }

    pub fn allows(&self, address: IpAddr) -> bool {
        let rested_at = locked(&self.rested_at).get(&subscriber(address)).copied();
        rested_at.is_none_or(|time| {
            time.saturating_duration_since(Instant::now()) <= self.interval * (self.burst - 1)
        })
    }

    pub fn count(&self, address: IpAddr) {
        let now = Instant::now();
        let mut addresses = locked(&self.rested_at);
        let rested_at = addresses.get_or_insert_mut(subscriber(address), || now);
        *rested_at = (*rested_at).max(now) + self.interval;
    }
}

/// One IPv6 subscriber holds a whole /64, and could use a new address for each request.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
