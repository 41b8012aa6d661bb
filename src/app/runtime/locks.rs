//! An async lock for each key. Locks that nobody holds or waits for are eventually freed.

use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use foldhash::HashMap;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use super::locked;

#[derive(Clone, derive_new::new)]
pub struct Locks<Key>(#[new(default)] pub(super) Arc<Mutex<HashMap<Key, Weak<AsyncMutex<()>>>>>);

pub type Lock = OwnedMutexGuard<()>;

impl<Key: Hash + Eq> Locks<Key> {
    pub async fn lock(&self, key: Key) -> Lock {
        self.find(key).lock_owned().await
    }

    fn find(&self, key: Key) -> Arc<AsyncMutex<()>> {
        let mut locks = locked(&self.0);
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
            let room = locks.len();
            locks.reserve(room);
        }
        let lock = locks.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        locks.insert(key, Arc::downgrade(&lock));
        lock
    }
}
