//! Requests that overlap. They need Linux, where a test can see that the server is waiting.

mod overtaking;
mod write_lock;
mod writer;
