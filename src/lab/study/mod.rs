//! How a learning opponent is proved, trained and watched.

mod proof;
mod tree;

pub use proof::ways_to_win;
