//! The pages on which a game is chosen and played, and the journey.

pub mod game;
mod goal;
mod home;
pub mod journey;
mod news;
pub mod opponents;
mod remark;
pub mod score;
mod screen;
pub mod steps;
mod summary;
mod tools;

pub use home::{data as home_data, show as show_home};
pub use screen::Screen;
