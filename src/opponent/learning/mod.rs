//! The opponents that learn, and what they remember.

use super::{Choice, Opponent};
use crate::game::{Position, Size, Symmetry};

pub(super) const ALL: &[Opponent] = &[];

/// How one learning opponent uses its memory.
pub(super) struct Method {
    pub choose: fn(&Position, &Memory) -> Choice,
}

/// A lesson's number in its memory. Numbers are never reused, not even after a clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LessonId(pub u32);

/// Where a lesson lies on the board: each of its points is turned, then shifted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placement {
    pub symmetry: Symmetry,
    /// In columns and rows, each from -18 to 36.
    pub shift: (i16, i16),
}

/// All that one learning opponent has stored for one board size.
#[derive(Clone, Debug)]
pub struct Memory {
    size: Size,
}

impl Memory {
    pub fn empty(size: Size, _seed: u64) -> Self {
        Self { size }
    }

    pub fn size(&self) -> Size {
        self.size
    }
}
