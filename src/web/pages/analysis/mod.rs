//! The pages that show how opponents think.

pub mod analyse;
pub mod arena;
pub mod exam;
pub mod game_file;
pub mod lab;
mod opinion;
pub mod race;
pub mod replay;
pub mod search;
