//! `planner`'s lessons are shapes.

use engine::opponent::learning::planner::Planner;

use super::lessons::LessonLook;

impl LessonLook for Planner {
    const HEAD_START: Option<&str> = Some("race-habits");
}
