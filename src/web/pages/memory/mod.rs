//! The pages that show a memory, and change it by other means than play.

pub mod clear;
mod lessons;
pub mod network;
pub mod old_links;
pub mod overview;
mod proof;
pub mod training;
pub mod transfer;
