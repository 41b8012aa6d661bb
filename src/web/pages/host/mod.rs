//! The pages for whoever runs the server.

pub mod backups;
pub mod computer;
pub mod frames;
pub mod health;
pub mod it_sheet;
pub mod key;
pub mod space;
