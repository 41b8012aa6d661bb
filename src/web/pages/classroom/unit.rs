//! The unit: all activities on one page, for a teacher who is planning.

use askama::Template;
use serde::Serialize;

use crate::model::{Activity, BigIdea};
use crate::web::draw::Layout;
use crate::web::http::{Locale, Phrase, RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/unit.html")]
struct UnitPage<'a> {
    layout: Layout,
    activities: &'a [Entry],
}

#[derive(Serialize)]
struct UnitData<'a> {
    activities: &'a [Entry],
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    title: Phrase,
    about: Phrase,
    teaches: Phrase,
    minutes: u32,
    ages: [u8; 2],
    ideas: &'static [BigIdea],
}

pub async fn show(cx: RequestContext) -> Result {
    let entry = |activity: &'static Activity| Entry {
        name: &activity.name,
        title: cx.t.activity(activity),
        about: cx.t.about_activity(activity),
        teaches: cx.t.point_of(activity),
        minutes: activity.minutes(),
        ages: activity.ages,
        ideas: &activity.ideas,
    };
    let activities: Vec<_> = Activity::all().iter().map(entry).collect();
    cx.answer(
        || UnitPage {
            layout: Layout::new(&cx),
            activities: &activities,
        },
        || UnitData {
            activities: &activities,
        },
    )
}

impl UnitPage<'_> {
    /// The ideas that no activity covers.
    fn left_out(&self) -> String {
        let is_covered = |idea| self.activities.iter().any(|it| it.ideas.contains(idea));
        names(
            self.layout.t,
            BigIdea::ALL.iter().filter(|idea| !is_covered(idea)),
        )
    }
}

/// Each with its number, like "3. Learning".
fn names<'a>(t: Locale, ideas: impl IntoIterator<Item = &'a BigIdea>) -> String {
    let name = |idea: &BigIdea| {
        t.plain(match idea {
            BigIdea::Perception => "idea-perception",
            BigIdea::RepresentationAndReasoning => "idea-reasoning",
            BigIdea::Learning => "idea-learning",
            BigIdea::NaturalInteraction => "idea-interaction",
            BigIdea::SocietalImpact => "idea-society",
        })
    };
    Vec::from_iter(ideas.into_iter().map(name)).join(" · ")
}
