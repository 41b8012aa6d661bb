//! A bounded cache that evicts the least recently used values.

use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use tokio::sync::OnceCell;

use crate::app::Result;

#[derive(Clone)]
pub struct Cache<Key: Hash + Eq, Value> {
    capacity: usize,
    weigh: fn(&Value) -> usize,
    entries: Arc<Mutex<Entries<Key, Value>>>,
}

struct Entries<Key: Hash + Eq, Value> {
    /// Each value has its weight beside it. A cell is empty while its value is being loaded.
    by_key: LruCache<Key, (Arc<OnceCell<Value>>, usize)>,
    weight: usize,
}

impl<Key: Hash + Eq + Clone, Value: Clone> Cache<Key, Value> {
    /// Creates a cache that holds `capacity` values.
    pub fn new(capacity: usize) -> Self {
        Self::weighing(capacity, |_| 1)
    }

    pub fn weighing(capacity: usize, weigh: fn(&Value) -> usize) -> Self {
        let (by_key, weight) = (LruCache::unbounded(), 0);
        let entries = Arc::new(Mutex::new(Entries { by_key, weight }));
        Self {
            capacity,
            weigh,
            entries,
        }
    }

    pub fn get(&self, key: &Key) -> Option<Value> {
        locked(&self.entries).by_key.get(key)?.0.get().cloned()
    }

    /// Concurrent callers share one load. [`Self::put`] and [`Self::forget`] detach that load's
    /// cell, so a slow load of an old value can never replace a newer one.
    pub async fn get_or_load<Load>(&self, key: Key, load: impl FnOnce() -> Load) -> Result<Value>
    where
        Load: Future<Output = Result<Value>>,
    {
        let cell = {
            let mut entries = locked(&self.entries);
            match entries.by_key.get(&key) {
                Some((cell, _)) if let Some(value) = cell.get() => return Ok(value.clone()),
                Some((cell, _)) => Arc::clone(cell),
                None => self.insert(&mut entries, key.clone(), Arc::default()),
            }
        };
        // The future is boxed to keep the common path above small.
        let value = Box::pin(cell.get_or_try_init(load)).await?.clone();
        let mut entries = locked(&self.entries);
        let current = entries.by_key.peek(&key);
        if current.is_some_and(|(current, _)| Arc::ptr_eq(current, &cell)) {
            self.insert(&mut entries, key, cell);
        }
        Ok(value)
    }

    pub fn put(&self, key: Key, value: Value) {
        self.insert(&mut locked(&self.entries), key, Arc::new(value.into()));
    }

    pub fn forget(&self, key: &Key) {
        let mut entries = locked(&self.entries);
        entries.weight -= entries.by_key.pop(key).map_or(0, |(_, weight)| weight);
    }

    pub fn forget_where(&self, is_stale: impl Fn(&Key) -> bool) {
        let keys: Vec<Key> = (locked(&self.entries).by_key.iter())
            .map(|(key, _)| key.clone())
            .filter(is_stale)
            .collect();
        keys.iter().for_each(|key| self.forget(key));
    }

    /// Inserts a cell, and evicts others until it fits. The newest stays, however heavy it is.
    fn insert(
        &self,
        entries: &mut Entries<Key, Value>,
        key: Key,
        cell: Arc<OnceCell<Value>>,
    ) -> Arc<OnceCell<Value>> {
        let weight = cell.get().map_or(1, self.weigh);
        let replaced = entries.by_key.put(key, (Arc::clone(&cell), weight));
        entries.weight = entries.weight + weight - replaced.map_or(0, |(_, weight)| weight);
        while entries.weight > self.capacity && entries.by_key.len() > 1 {
            let evicted = entries.by_key.pop_lru();
            entries.weight -= evicted.map_or(0, |(_, (_, weight))| weight);
        }
        cell
    }
}

/// Ignores poisoning, because the data under our locks is consistent after every statement.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
