//! Classes: a teacher, pupils and a projector.

pub mod activity;
mod faults;
mod handouts;
mod isolation;
mod joining;
mod names;
mod projector;
mod results;
mod settings;
mod transactions;
