//! Changing a memory by other means than play: training, import and export.

/// The training runs that are under way.
#[derive(Default)]
pub struct Runs {}
