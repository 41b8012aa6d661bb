//! What surrounds work at one's own pace: the runs on offer, and the bar with Next.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::{Assignment, Pace, Run, StageKind, Visitor};
use crate::web::http::{Locale, Phrase};
use crate::web::routes::Route;

#[derive(Template, derive_new::new)]
#[template(path = "draw/offers.html")]
pub struct Offers {
    t: Locale,
    assignments: Vec<Assignment>,
    is_in_lab: bool,
}

#[derive(Template)]
#[template(path = "draw/pace_bar.html")]
pub struct PaceBar {
    t: Locale,
    run: Run,
    is_in_lab: bool,
    pub readiness: Readiness,
}

/// How far the stage on screen has come, which decides how Next looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    /// A question waits for its answer, and Next is disabled.
    Unanswered,
    /// The goal is not met yet, but nobody is held back by that.
    Working,
    Done,
}

impl Offers {
    /// Why it is there. The Lab's have a heading instead.
    fn reason(&self, assignment: &Assignment) -> Option<Phrase> {
        (!self.is_in_lab).then(|| match assignment.run.state.pace {
            Pace::Pupil => self.t.say("homework"),
            Pace::Teacher => self.t.say("catch-up"),
        })
    }
}

impl PaceBar {
    /// `None` unless the visitor is at their own pace.
    pub fn of(t: Locale, visitor: &Visitor) -> Option<Self> {
        let run = visitor.class.as_ref()?.own_pace_run()?.clone();
        let readiness = match run.stage().kind {
            StageKind::Play | StageKind::Experiment => Readiness::Working,
            _ => Readiness::Done,
        };
        Some(Self {
            t,
            run,
            is_in_lab: visitor.is_in_lab(),
            readiness,
        })
    }

    fn previous(&self) -> Option<usize> {
        self.run
            .stages_to_do()
            .rfind(|&it| it < self.run.state.stage)
    }

    fn next(&self) -> Option<usize> {
        self.run
            .stages_to_do()
            .find(|&it| it > self.run.state.stage)
    }

    /// Like "3/8".
    fn position(&self) -> String {
        let stages = self.run.stages_to_do();
        let reached = stages.clone().filter(|&it| it <= self.run.state.stage);
        format!("{}/{}", reached.count(), stages.count())
    }
}

impl HtmlSafe for Offers {}
impl HtmlSafe for PaceBar {}
