//! The journey's page: every step, and the stars so far.

use askama::Template;
use engine::game::Side;
use serde::Serialize;

use super::steps::{url, words};
use crate::model::{Setup, Step};
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{Phrase, Result, Visit};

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
    next: Option<Step>,
}

#[derive(Serialize)]
struct StepData {
    name: Step,
    done: bool,
    goal: Phrase,
    /// How to get there or, once it is done, what it showed.
    note: Phrase,
    #[serde(skip)]
    face: Face,
    /// `None` for a pupil, who plays what the teacher chose.
    #[serde(skip)]
    url: Option<String>,
}

pub async fn show(visit: Visit) -> Result {
    let (t, visitor, trail) = (visit.t, &visit.visitor, visit.trail());
    let now = Setup {
        key: trail.key(visitor.defaults()),
        visitor: Side::First,
        mark: trail.mark(),
    };
    let steps = Step::ALL.map(|step| {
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
    visit.answer(
        || JourneyPage {
            layout: Layout::new(&visit),
            data: &data,
        },
        || &data,
    )
}
