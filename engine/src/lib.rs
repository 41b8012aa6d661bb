//! The rules, the opponents, and the experiments on them. It has no async, SQL, HTTP or wording.
//!
//! Only [`game`] is a stable interface. The other modules change with the server.

pub mod game;
pub mod lab;
pub mod opponent;
