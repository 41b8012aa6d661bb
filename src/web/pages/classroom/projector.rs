//! The projector page, and the stream of events that keeps it up to date.

use askama::Template;
use serde::Serialize;

use super::classes::ClassData;
use super::code::ClassCode;
use super::invitation::{join_addresses, join_url};
use super::records::ranked;
use crate::app::classroom::Overview;
use crate::game::Mark;
use crate::model::{Act, Class, MemoryKey, PlayerId, PlayerRecord, PlayerScore, codes};
use crate::opponent::Origin;
use crate::web::draw::{CurveChart, Face, Layout, LessonCard, Mood, view};
use crate::web::http::{Phrase, Result, Visit, live_updates};

const RANKED: usize = 5;
const NEWEST_PUPILS: usize = 12;

#[derive(Template)]
#[template(path = "classroom/projector.html")]
struct ProjectorPage<'a> {
    layout: Layout,
    class: &'a Class,
    overview: &'a Overview,
    address: Option<String>,
    is_teacher: bool,
}

#[derive(Serialize)]
struct ProjectorData<'a> {
    #[serde(flatten)]
    class: ClassData<'a>,
    #[serde(flatten)]
    key: MemoryKey,
    pupils: Vec<PupilName>,
    games: u64,
    lesson_count: usize,
    ways_left: Option<u64>,
    paused: bool,
    join_url: Option<String>,
}

#[derive(Serialize)]
struct PupilName {
    name: String,
}

pub async fn show(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let (t, class) = (
        visit.t,
        visit.app().classes.to_watch(&visit.visitor, &code)?,
    );
    let overviews = &visit.app().overviews;
    let overview = overviews.of_class(&visit.visitor, &class).await?;
    let names = overview
        .pupils
        .iter()
        .map(|pupil| t.name(&pupil.record.name));
    visit.answer(
        || ProjectorPage {
            layout: Layout::new(&visit),
            class: &class,
            overview: &overview,
            address: join_addresses(&visit, &class).into_iter().next(),
            is_teacher: visit.visitor.can(Act::RunClass(class.id)),
        },
        || ProjectorData {
            class: ClassData::of(&class),
            key: class.shared_memory(),
            pupils: names.map(|name| PupilName { name }).collect(),
            games: overview.games,
            lesson_count: overview.lessons(),
            ways_left: overview.leader.ways(),
            paused: class.settings.paused,
            join_url: join_url(&visit, &class),
        },
    )
}

pub async fn events(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let changes = visit.app().classes.changes(&visit.visitor, &code)?;
    Ok(live_updates(&visit, changes))
}

impl ProjectorPage<'_> {
    fn code(&self) -> String {
        codes::spaced(&self.class.code)
    }

    /// Only a machine that had something to learn is celebrated.
    fn is_unbeatable(&self) -> bool {
        self.overview.leader.ways() == Some(0) && self.class.settings.opponent.learns()
    }

    fn face(&self) -> Face {
        let mood = match self.overview.lessons() {
            _ if self.is_unbeatable() => Mood::Proud,
            0 => Mood::Ready,
            _ => Mood::Sly,
        };
        Face::new(self.class.settings.opponent, mood)
    }

    fn chart(&self) -> CurveChart {
        CurveChart::new(
            self.layout.t,
            &self.overview.leader.snapshot.knowledge.curve,
        )
    }

    /// The newest lesson, and a sentence on who taught it.
    fn newest(&self) -> Option<(LessonCard, Phrase)> {
        let (t, memory) = (self.layout.t, self.overview.leader.snapshot.memory());
        let (card, defeat) =
            view(memory).card(t, memory.lesson_count().checked_sub(1)?, Mark::X)?;
        let teacher = match defeat.map_or(Origin::Import, |defeat| defeat.origin) {
            Origin::Person(player) => match self.name_of(player.into()) {
                Some(name) => t.say("newest-by-pupil").with("name", name),
                None => t.say("newest-by-someone"),
            },
            Origin::Training => t.say("newest-by-training"),
            Origin::Import => t.say("newest-by-import"),
        };
        Some((card, teacher))
    }

    /// Whose machine the figures are about, where each pupil has one. That is a ranking too.
    fn leader(&self) -> Option<String> {
        let owner = self.overview.leader.snapshot.key.machine.owner();
        self.name_of(owner.filter(|_| self.class.settings.ranking)?)
    }

    /// Counts only games against the class's opponent on its board, as the other figures do.
    fn ranking(&self) -> Vec<PlayerRecord> {
        let settings = &self.class.settings;
        if !settings.ranking {
            return Vec::new();
        }
        let counts =
            |it: &PlayerScore| it.opponent == settings.opponent && it.size == settings.board;
        let mut pupils = self
            .overview
            .pupils
            .iter()
            .map(|it| it.record.clone())
            .collect::<Vec<_>>();
        for pupil in &mut pupils {
            pupil.scores.retain(counts);
        }
        let winners = pupils.iter().filter(|pupil| pupil.tally().wins > 0);
        ranked(winners).into_iter().take(RANKED).cloned().collect()
    }

    fn newest_pupils(&self) -> impl Iterator<Item = &PlayerRecord> {
        self.overview
            .pupils
            .iter()
            .rev()
            .take(NEWEST_PUPILS)
            .map(|it| &it.record)
    }

    fn name_of(&self, player: PlayerId) -> Option<String> {
        let pupil = self
            .overview
            .pupils
            .iter()
            .find(|it| it.record.player == player)?;
        Some(self.layout.t.name(&pupil.record.name))
    }
}
