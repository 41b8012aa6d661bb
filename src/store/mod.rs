//! All SQL and transactions. Knows nothing of HTTP.
//!
//! Lists of rows cross into and out of SQLite as JSON, so that one statement moves any number.

mod backup;
mod classes;
mod clears;
mod commits;
mod connections;
mod memories;
mod open;
mod players;
mod pupils;
mod restore;
mod runs;
mod stars;
mod values;

pub use commits::Batch;
pub use connections::{Reader, Store, StoreError};
pub use open::{OpenError, private_file};
pub use restore::{prepare_backup, replace_database};
