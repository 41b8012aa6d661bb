//! Every test, in one binary. Those of the pages drive the real server, on a real file.

#![allow(clippy::unwrap_used, reason = "a test helper that fails should panic")]

mod classroom;
mod fixed;
mod game;
mod learning;
mod play;
mod support;
mod teaching;
mod thinking;
