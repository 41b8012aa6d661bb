//! The opponents that do not learn.

use super::Opponent;

/// From weakest to strongest.
pub(super) const ALL: &[Opponent] = &[];
