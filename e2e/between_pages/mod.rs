//! Faults that any page could have.

mod double_taps;
mod history;
pub mod layout;
mod touch;
