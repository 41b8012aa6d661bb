//! The summary below the goal: whom one is playing, the way to change that, and Reset.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::lab::Tally;
use serde::Serialize;

use super::opponents::levels;
use crate::app::Snapshot;
use crate::model::{Act, JourneyStep, MemoryKey, Setup};
use crate::web::draw::{Animal, Chip, setup_url};
use crate::web::http::{Locale, Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "play/summary.html")]
pub struct Summary {
    t: Locale,
    setup: Setup,
    machine: Phrase,
    /// A pupil's animal, their name and their class's.
    pupil: Option<(Animal, String, String)>,
    /// The link back to the projector, for a teacher whose pupils take turns at it.
    pub projector: Option<Url>,
    /// Where the cards that the opponent plays by can be changed.
    pub cards: Option<Url>,
    pub is_staged: bool,
    score: Tally,
    lessons: usize,
    offers_clear: bool,
    /// A pupil has no page of opponents, where others find this.
    offers_friend: bool,
}

/// The figures that the home page and the game page both have in JSON.
#[derive(Serialize)]
pub struct SummaryData {
    #[serde(flatten)]
    key: MemoryKey,
    pub first: &'static str,
    mark: &'static str,
    pub score: Tally,
    lesson_count: usize,
    ways_left: Option<u64>,
}

impl Summary {
    pub fn new(cx: &RequestContext, setup: Setup, snapshot: &Snapshot) -> Self {
        let (t, key, visitor) = (cx.t, setup.key, &cx.visitor);
        let (class, clear) = (visitor.real_class(), Act::Clear(key.machine));
        let name = &visitor.profile.name;
        Self {
            t,
            setup,
            machine: t.machine(key.machine, visitor),
            pupil: class.map(|class| (Animal::of(&t, name), t.name(name), class.name.clone())),
            projector: None,
            cards: None,
            is_staged: false,
            score: visitor.profile.tally(key.opponent, key.size),
            lessons: snapshot.memory().lesson_count(),
            offers_clear: key.opponent.learns() && (visitor.can(clear) || visitor.needs_key(clear)),
            offers_friend: class.is_some() && visitor.can(visitor.inviting()),
        }
    }

    fn choices_url(&self) -> Url {
        setup_url(Route::Opponents, self.setup)
    }

    fn levels(&self) -> Option<Vec<Chip>> {
        let is_offered = self.pupil.is_none()
            && !self.is_staged
            && !self.setup.key.machine.is_challenge()
            && JourneyStep::FiveInARow.suits(self.setup.key);
        is_offered.then(|| levels(self.t, self.setup))
    }
}

impl HtmlSafe for Summary {}

impl SummaryData {
    pub async fn new(cx: &RequestContext, setup: Setup, snapshot: &Snapshot) -> Result<Self> {
        let (key, memories) = (setup.key, &cx.app().memories);
        Ok(Self {
            key,
            first: setup.first(),
            mark: setup.mark.name(),
            score: cx.visitor.profile.tally(key.opponent, key.size),
            lesson_count: snapshot.memory().lesson_count(),
            ways_left: memories.ways_in_seat(snapshot, setup.visitor).await?,
        })
    }
}
