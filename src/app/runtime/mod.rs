//! What the services are built from: the writer, the caches, the worker pools and the limits.

mod budget;
mod cache;
mod caches;
mod change;
mod class_registry;
mod limits;
mod locks;
mod queue;
mod quota_key;
mod seed_source;
mod semaphore;
mod sizes;
mod snapshots;
#[cfg(test)]
mod tests;
mod threads;
mod worker_pool;
mod writer;

pub use cache::{Cache, locked};
pub use caches::{Caches, Profiles};
pub use change::{Change, Draft, Replacement, Undo};
pub use class_registry::{ClassRegistry, Presence, RosterChanges};
pub use limits::Limits;
pub use locks::{Lock, Locks};
pub use queue::Queue;
pub use quota_key::{QuotaGroup, QuotaKey};
pub use seed_source::SeedSource;
pub use semaphore::{FairSemaphore, Permit, Quotas};
pub use sizes::{Pools, TRAINING_RUNS, WAITING_GAMES, cores};
pub use snapshots::{Snapshot, Snapshots};
pub use worker_pool::{WorkerPool, offload};
pub use writer::Writer;
