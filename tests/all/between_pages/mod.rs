//! Faults that any page could have. Each kind is checked on every page.

mod choices;
mod double_taps;
mod layout;
mod old_pages;
mod ways_back;
