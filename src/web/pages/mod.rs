//! The pages, in a folder for each feature.

pub mod analysis;
pub mod classroom;
pub mod experiments;
pub mod front;
pub mod host;
pub mod memory;
pub mod play;
