//! The teacher's page, and all that its forms do.

pub mod answers;
mod data;
mod findings;
pub mod leading;
pub mod link;
pub mod machines;
pub mod page;
pub mod pupils;
pub mod settings;
mod settings_form;
mod stage_controls;
