//! `learner`'s lessons are shapes.

use engine::opponent::learning::learner::ShapeLearner;

use super::lessons::LessonLook;

impl LessonLook for ShapeLearner {}
