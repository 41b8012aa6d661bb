//! Every test, in one binary.

#![allow(clippy::unwrap_used, reason = "a test helper that fails should panic")]

mod fixed;
mod game;
mod learning;
