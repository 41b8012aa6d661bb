//! What a request assumed about a class, which is checked again inside its transaction.

use super::{Class, ClassId, PlayerId, RunNumber, Visitor};

/// The teacher may remove a pupil or move on while a request is being worked out.
#[derive(Clone, Copy, Debug)]
pub struct Precondition {
    pub class: ClassId,
    /// They must still be its pupil. `None` for a teacher's write.
    pub pupil: Option<PlayerId>,
    /// The class must still be at this run and stage or, with `None`, in free play.
    pub stage: Option<(RunNumber, usize)>,
}

impl Precondition {
    pub fn of_teacher(class: &Class) -> Self {
        Self {
            class: class.id,
            pupil: None,
            stage: class.stage(),
        }
    }

    pub fn of_pupil(visitor: &Visitor) -> Option<Self> {
        Some(Self {
            pupil: Some(visitor.player),
            ..Self::of_teacher(visitor.class.as_ref()?)
        })
    }
}
