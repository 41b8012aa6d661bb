//! The bars that show how a question was answered.

use askama::Template;
use askama::filters::HtmlSafe;

use super::QuestionView;
use crate::web::http::Locale;

/// A bar for each option. `marked` is one to point out although none is right.
#[derive(Template)]
#[template(path = "classroom/bars.html")]
pub struct Bars<'a> {
    t: Locale,
    question: &'a QuestionView,
    marked: Option<usize>,
}

impl QuestionView {
    pub fn bars(&self, marked: Option<usize>) -> Bars<'_> {
        Bars {
            t: self.t,
            question: self,
            marked,
        }
    }
}

impl Bars<'_> {
    fn longest(&self) -> u32 {
        self.question
            .counts
            .iter()
            .flatten()
            .copied()
            .fold(1, u32::max)
    }
}

impl HtmlSafe for Bars<'_> {}
