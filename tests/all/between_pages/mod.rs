//! The faults that lie between pages, each kind held across all of them.

mod choices;
mod double_taps;
mod layout;
mod old_pages;
mod ways_back;
