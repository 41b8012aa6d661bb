//! The journey's page: every step, and the stars so far.

use askama::Template;
use engine::game::Side;
use serde::Serialize;

use super::steps::{url, words};
use crate::model::{JourneyStep, Setup};
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "play/journey.html")]
struct JourneyPage<'a> {
    layout: Layout,
    data: &'a JourneyData,
}

#[derive(Serialize)]
struct JourneyData {
    steps: [StepData; 8],
    stars: usize,
    next: Option<JourneyStep>,
}

#[derive(Serialize)]
struct StepData {
    name: JourneyStep,
    done: bool,
    goal: Phrase,
    /// How to get there or, once it is done, what it showed.
    note: Phrase,
    #[serde(skip)]
    face: Face,
    /// `None` for a pupil, who plays what the teacher chose.
    #[serde(skip)]
    url: Option<Url>,
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, visitor, return_to) = (cx.t, &cx.visitor, cx.return_to());
    let now = Setup {
        key: return_to.key(visitor.defaults()),
        visitor: Side::First,
        mark: return_to.mark(),
    };
    let steps = JourneyStep::ALL.map(|step| {
        let (done, words) = (visitor.profile.has_taken(step), words(step));
        StepData {
            name: step,
            done,
            goal: t.say(words.goal),
            note: t.say(if done { words.idea } else { words.how }),
            face: Face::new(step.home().0, if done { Mood::Happy } else { Mood::Ready }),
            url: visitor.class.is_none().then(|| url(step, now)),
        }
    });
    let data = JourneyData {
        stars: steps.iter().filter(|step| step.done).count(),
        next: steps.iter().find(|step| !step.done).map(|step| step.name),
        steps,
    };
    cx.answer(
        || JourneyPage {
            layout: Layout::new(&cx),
            data: &data,
        },
        || &data,
    )
}
