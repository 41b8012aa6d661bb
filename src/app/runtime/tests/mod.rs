//! Unit tests of the building blocks of the services.

mod attendance;
mod budget;
mod cache;
mod keys;
mod locks;
mod queue;
mod quota_key;
mod semaphore;
mod worker_pool;
