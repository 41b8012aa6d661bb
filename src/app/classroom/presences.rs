//! Noting that a pupil or a teacher is here, is at work, or has gone.

use std::time::Instant;

use crate::app::runtime::ClassRegistry;
use crate::model::{Act, Class, ClassId, HintMode, PlayerId, Visitor};

#[derive(Clone, derive_new::new)]
pub struct Presences {
    classes: ClassRegistry,
}

/// A pupil stays present without further requests for as long as this exists.
pub struct OpenStream {
    classes: ClassRegistry,
    class: ClassId,
    pupil: PlayerId,
}

impl Presences {
    /// `is_work` is true of a move, an answer or a try, and so tells the teacher that they are not idle.
    pub fn note_request(&self, visitor: &Visitor, is_work: bool) {
        let Some(class) = &visitor.class else { return };
        let before = self.classes.live_state(class.id, |live| {
            let before = (live.attendance).note_request(visitor.player, class, Instant::now());
            if is_work || !before.is_present {
                live.note_move(visitor.player);
            }
            before
        });
        let stage = class.stage().map(|(_, stage)| stage);
        if before.is_some_and(|it| !it.is_present || it.stage != stage) {
            self.classes.notify(Some(class.id));
        }
    }

    /// This browser is about to stop being the pupil's.
    pub fn note_departure(&self, visitor: &Visitor) {
        let Some(class) = &visitor.class else { return };
        let are_hints_off = class.arrangement().hints == HintMode::Off;
        self.classes.live_state(class.id, |live| {
            (live.attendance).note_departure(visitor.player, are_hints_off, Instant::now());
        });
        self.classes.notify(Some(class.id));
    }

    /// `None` for anyone but the class's pupils.
    pub fn open_stream(&self, visitor: &Visitor, class: ClassId) -> Option<OpenStream> {
        let pupil = visitor.is_pupil_of(class).then_some(visitor.player)?;
        (self.classes).live_state(class, |live| live.attendance.open_stream(pupil))?;
        Some(OpenStream {
            classes: self.classes.clone(),
            class,
            pupil,
        })
    }

    /// Does nothing unless the visitor is the class's teacher.
    pub fn note_teacher(&self, visitor: &Visitor, class: &Class) {
        if visitor.can(Act::RunClass(class.id)) {
            (self.classes).live_state(class.id, |live| live.note_teacher(Instant::now()));
        }
    }
}

impl Drop for OpenStream {
    fn drop(&mut self) {
        self.classes.live_state(self.class, |live| {
            live.attendance.close_stream(self.pupil, Instant::now());
        });
    }
}
