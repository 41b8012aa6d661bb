//! The use cases, as services that each hold only what they need. Knows nothing of HTTP or HTML.

pub mod analysis;
pub mod classroom;
mod error;
pub mod experiments;
pub mod host;
pub mod memory;
pub mod play;
mod runtime;
mod services;

pub use error::{BadBackup, Error, Result, Unreadable};
pub use runtime::{Pools, Snapshot};
pub use services::{App, Options};
