//! `planner`'s lessons are shapes.

use super::lessons::LessonLook;
use crate::opponent::learning::planner::Planner;

impl LessonLook for Planner {
    const HEAD_START: Option<&str> = Some("race-habits");
}
