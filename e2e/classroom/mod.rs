//! Lessons with a teacher, pupils and a projector.

mod beat_it;
mod experiments;
mod handouts;
mod pupil_screen;
mod whole_lesson;
