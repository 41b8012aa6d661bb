//! Tic-tac-toe against a machine that never loses the same way twice.
//!
//! The product is the `oncebitten` binary. Of this library only [`game`] is promised to stay as
//! it is; the hidden modules are public so that the binary, tests and benchmarks can reach them.

mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod web;

pub use engine::game;
