//! The tests of the server, in one binary. They drive the real program over HTTP, on a real file.

#![allow(clippy::unwrap_used, reason = "a test helper that fails should panic")]

mod analysis;
mod architecture;
mod between_pages;
mod brain;
mod classroom;
#[cfg(target_os = "linux")]
mod concurrency;
mod crawl;
mod experiments;
mod host;
mod languages;
mod memory;
mod play;

// It is public so that a helper which only the other test binary uses is not called dead code.
#[path = "../support/mod.rs"]
pub mod support;
