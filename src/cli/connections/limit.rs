//! A limit on open connections. At the limit a new connection evicts an idle one, so that no
//! client can lock others out by holding them all. A browser that is evicted simply reconnects.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use tokio_util::sync::CancellationToken;

/// Clones share the same limit.
#[derive(Clone)]
pub struct ConnectionLimit(Arc<Mutex<OpenConnections>>);

/// Counts one connection towards the limit until it is dropped.
pub struct ConnectionPermit {
    limit: ConnectionLimit,
    id: u64,
    /// Cancelled when the connection must close to make room for another.
    pub evicted: CancellationToken,
}

/// Both lists hold each permit's `evicted` token by its id, in order of last use.
struct OpenConnections {
    capacity: usize,
    last_id: u64,
    /// Connections that have had no successful response yet.
    unserved: LruCache<u64, CancellationToken>,
    served: LruCache<u64, CancellationToken>,
}

impl ConnectionLimit {
    pub fn new(capacity: usize) -> Self {
        Self(Arc::new(Mutex::new(OpenConnections {
            capacity,
            last_id: 0,
            unserved: LruCache::unbounded(),
            served: LruCache::unbounded(),
        })))
    }

    /// Always succeeds, by evicting another connection if need be.
    pub fn admit(&self) -> ConnectionPermit {
        let mut open = self.lock();
        if open.unserved.len() + open.served.len() >= open.capacity {
            // Many unserved connections are a sign of a flood, so those go first. A few are
            // spared, because they are probably new visitors whose requests are on their way.
            let oldest = match open.unserved.len() > open.capacity / 8 {
                true => open.unserved.pop_lru(),
                false => open.served.pop_lru(),
            };
            if let Some((_, evicted)) = oldest {
                evicted.cancel();
            }
        }
        open.last_id += 1;
        let (id, evicted) = (open.last_id, CancellationToken::new());
        open.unserved.put(id, evicted.clone());
        ConnectionPermit {
            limit: self.clone(),
            id,
            evicted,
        }
    }

    fn lock(&self) -> MutexGuard<'_, OpenConnections> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConnectionPermit {
    /// Records a successful response, which makes this connection the last to be evicted.
    pub fn mark_served(&self) {
        let mut open = self.limit.lock();
        match open.unserved.pop(&self.id) {
            Some(evicted) => drop(open.served.put(self.id, evicted)),
            None => _ = open.served.promote(&self.id),
        }
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut open = self.limit.lock();
        open.unserved.pop(&self.id);
        open.served.pop(&self.id);
    }
}

#[cfg(test)]
mod tests {
    use super::{ConnectionLimit, ConnectionPermit};

    /// A limit of sixteen that is full. The first `served` connections have had a response.
    fn full(served: usize) -> (ConnectionLimit, Vec<ConnectionPermit>) {
        let limit = ConnectionLimit::new(16);
        let permits: Vec<_> = (0..16).map(|_| limit.admit()).collect();
        permits[..served].iter().for_each(|it| it.mark_served());
        (limit, permits)
    }

    fn evicted(permits: &[ConnectionPermit]) -> Vec<usize> {
        let indices = 0..permits.len();
        indices
            .filter(|&index| permits[index].evicted.is_cancelled())
            .collect()
    }

    #[test]
    fn a_closed_connection_makes_room_without_an_eviction() {
        for served in [0, 16] {
            let (limit, mut permits) = full(served);
            permits.pop();
            permits.push(limit.admit());
            assert_eq!(evicted(&permits), [0; 0]);
        }
    }

    #[test]
    fn a_flood_of_silent_connections_evicts_only_its_own_oldest() {
        let (limit, mut permits) = full(13);
        permits.extend((0..100).map(|_| limit.admit()));
        assert_eq!(evicted(&permits), Vec::from_iter(13..113));
    }

    #[test]
    fn a_few_new_connections_are_spared_and_the_longest_idle_one_goes() {
        let (limit, mut permits) = full(14);
        permits[0].mark_served();
        permits.push(limit.admit());
        assert_eq!(evicted(&permits), [1]);
    }

    #[test]
    fn an_evicted_connection_is_not_counted_again_by_a_late_response() {
        let (limit, mut permits) = full(0);
        drop(limit.admit());
        permits[0].mark_served();
        permits.push(limit.admit());
        assert_eq!(evicted(&permits), [0]);
    }
}
