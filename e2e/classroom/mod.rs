//! Lessons with a teacher, pupils and a projector.

mod beat_it;
mod experiments;
mod frame;
mod full_class;
mod handouts;
mod homework;
mod pupil_screen;
#[cfg(target_os = "linux")]
mod second_host;
mod whole_lesson;
mod year;
