//! The engine's tests, in one binary.

#![allow(clippy::unwrap_used, reason = "a test helper that fails should panic")]

mod game;
mod lab;
mod opponent;
