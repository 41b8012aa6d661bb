//! The opponents by themselves, with no server.

mod conformance;
pub mod fixed;
pub mod learning;
mod search;
