//! End-to-end tests: the real program in real browsers, and the downloads.

#![allow(clippy::unwrap_used, reason = "a test helper that fails should panic")]

mod accessibility;
mod analysis;
mod between_pages;
mod browsers;
mod chromium;
mod classroom;
#[cfg(target_os = "linux")]
mod downloads;
mod host;
mod play;
#[cfg(target_os = "linux")]
mod sandbox;
mod training;

// It is public so that a helper which only the other test binary uses is not called dead code.
#[path = "../tests/support/mod.rs"]
pub mod support;
