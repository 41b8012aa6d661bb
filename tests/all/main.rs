//! Every test, in one binary. Those of the pages drive the real server, on a real file.

#![allow(clippy::unwrap_used, reason = "a test helper that fails should panic")]

mod accessibility;
mod analysis;
mod architecture;
mod between_pages;
mod browsers;
mod classroom;
#[cfg(target_os = "linux")]
mod downloads;
mod experiments;
mod host;
mod languages;
mod memory;
mod play;
mod support;
