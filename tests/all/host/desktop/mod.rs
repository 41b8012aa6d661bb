//! What a double click starts, and the host's page that comes with it.

pub mod network;
mod restore;
mod start;
