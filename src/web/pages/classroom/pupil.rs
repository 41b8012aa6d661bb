//! A pupil's screen whenever it has no board: a stage, a pause, or the news that the class is gone.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::response::Response;
use engine::opponent::Opponent;
use serde::Serialize;

use super::activity::{ActivityData, Line, QuestionView, race_track};
use super::code::{ClassCode, ensure_current};
use super::experiment::StageBench;
use crate::app::classroom::{Entrant, standings};
use crate::model::{Class, Logbook, Run, RunNumber, Showing, StageKind};
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{BackTo, Phrase, Result, Visit, Words, live_updates, see_other};
use crate::web::pages::experiments::{Likeness, ThreeWaysCard, TriesTable};

#[derive(Template)]
#[template(path = "classroom/pupil_page.html")]
struct PupilPage {
    layout: Layout,
    screen: PupilScreen,
}

#[derive(Template)]
#[template(path = "classroom/pupil.html")]
pub struct PupilScreen {
    t: Words,
    face: Face,
    headline: Phrase,
    text: Phrase,
    scene: Scene,
    run: Option<RunNumber>,
}

enum Scene {
    Message,
    Lobby,
    /// The stage's questions, and the place of the one on show.
    Questions(Vec<QuestionView>, usize),
    /// The marked questions whose answers have been revealed.
    Results(Vec<QuestionView>),
    Bench(Box<StageBench>),
    Tries(TriesTable),
    Likeness(Likeness),
    ThreeWays(ThreeWaysCard),
    Gone,
}

/// What `GET /` adds for a pupil, or for one who was a pupil until just now.
#[derive(Serialize)]
pub struct PupilData {
    #[serde(flatten)]
    activity: ActivityData,
    paused: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<Phrase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    logbook: Option<Logbook>,
}

/// `None` whenever the visitor should see a board.
pub async fn in_place_of_the_board(visit: &Visit) -> Result<Option<Response>> {
    if let Some(projector) = back_to_the_projector(visit) {
        return Ok(Some(see_other(&projector)));
    }
    let page = |screen| {
        visit.show(&PupilPage {
            layout: Layout::new(visit),
            screen,
        })
    };
    PupilScreen::of(visit).await?.map(page).transpose()
}

pub async fn data(visit: &Visit) -> Result<PupilData> {
    let class = visit.visitor.class.as_deref();
    let questions = match class {
        Some(class) => questions(visit, class).await?,
        None => Vec::new(),
    };
    let mut logbook = None;
    if let Some(class) = class.filter(|class| class.experiment().is_some()) {
        logbook = Some(
            visit
                .app()
                .experiments
                .logbook(&visit.visitor, class)
                .await?,
        );
    }
    Ok(PupilData {
        activity: ActivityData::new(visit.t, class.and_then(|it| it.run.as_ref()), &questions),
        paused: class.is_some_and(|class| class.settings.paused),
        notice: farewell(visit),
        logbook,
    })
}

pub async fn answer(visit: Visit) -> Result {
    let (app, visitor) = (visit.app(), &visit.visitor);
    let id = visit.params.required("question")?;
    if let Some(class) = &visitor.class {
        ensure_current(&visit, class).back_to("/")?;
    }
    let posed = app.questions.open_to(visitor, id).await.back_to("/")?;
    let last = posed.asking.question.form.option_count() - 1;
    // It stays on show, or a second tap would answer the next.
    let url = format!("/?question={}", posed.asking.id);
    let option = visit.params.required_number("option", 0..=last)?;
    app.questions
        .answer(visitor, posed, option)
        .await
        .back_to("/")?;
    Ok(see_other(&url))
}

pub async fn calls(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let calls = visit.app().classes.calls(&visit.visitor, &code)?;
    Ok(live_updates(&visit, calls))
}

impl PupilScreen {
    pub async fn of(visit: &Visit) -> Result<Option<Self>> {
        let (t, visitor) = (visit.t, &visit.visitor);
        let screen = |mood, headline, text, scene| {
            let run = visitor.class.as_ref().and_then(|class| class.run.as_ref());
            let mascot = run.and_then(|run| Some(run.activity.experiment()?.opponent()));
            let face = Face::new(mascot.unwrap_or(visitor.defaults().opponent), mood);
            Ok(Some(Self {
                t,
                face,
                headline,
                text,
                scene,
                run: run.map(|run| run.number),
            }))
        };
        let Some(class) = &visitor.class else {
            return farewell(visit).map_or(Ok(None), |text| {
                screen(Mood::Puzzled, t.say("gone-title"), text, Scene::Gone)
            });
        };
        if class.settings.paused {
            return screen(
                Mood::Ready,
                t.say("eyes-front"),
                t.say("eyes-front-pupil"),
                Scene::Message,
            );
        }
        let has_board = class.is_playing() || is_playing_cards(visit, class);
        let Some(run) = class.run.as_ref().filter(|_| !has_board) else {
            return Ok(None);
        };
        let (stage, mut questions) = (run.stage(), questions(visit, class).await?);
        let [title, text] =
            [Line::Title, Line::Pupil].map(|line| t.stage(run.activity, stage, line));
        if let [question] = &*questions
            && let Some(track) = race_track(visit, class, question).await?
        {
            let names =
                Vec::from_iter(track.winners().into_iter().map(|it| t.name_of(it))).join(", ");
            let text = if track.is_over() {
                t.say("race-won-by").with("names", names)
            } else {
                t.say("watch-the-race")
            };
            let winner = track.winners().pop().filter(|_| track.is_over());
            return Ok(Some(Self {
                t,
                face: winner.map_or(Face::new(Opponent::LEARNER, Mood::Ready), |it| {
                    Face::new(it, Mood::Happy)
                }),
                headline: title,
                text,
                scene: Scene::Message,
                run: None,
            }));
        }
        if let Some(bench) = StageBench::of(visit, class).await? {
            return screen(Mood::Ready, title, text, Scene::Bench(Box::new(bench)));
        }
        match stage.shows {
            Some(Showing::Scores) => {
                let logbook = visit.app().experiments.logbook(visitor, class).await?;
                return screen(
                    Mood::Ready,
                    title,
                    text,
                    Scene::Tries(TriesTable::new(t, &logbook.data)),
                );
            }
            Some(Showing::SelfPlay) => {
                return screen(Mood::Ready, title, text, Scene::Likeness(Likeness::new(t)));
            }
            Some(Showing::ThreeWays) => {
                let card = ThreeWaysCard::new(t, visit.app().trials.three_ways(visitor).await?);
                return screen(Mood::Proud, title, text, Scene::ThreeWays(card));
            }
            Some(Showing::Tournament) if let Some(text) = placing(visit, class, run).await? => {
                return screen(Mood::Happy, title, text, Scene::Message);
            }
            _ => {}
        }
        match stage.kind {
            StageKind::Lobby => {
                let hello = t
                    .say("greeting-pupil")
                    .with("name", t.name(&visitor.profile.name));
                screen(Mood::Happy, hello, text, Scene::Lobby)
            }
            StageKind::Results => {
                questions
                    .retain(|question| question.form().is_marked() && question.chosen().is_some());
                screen(
                    Mood::Proud,
                    t.say("well-done"),
                    text,
                    Scene::Results(questions),
                )
            }
            _ if questions.is_empty() => screen(Mood::Ready, title, text, Scene::Message),
            _ => {
                let named = questions
                    .iter()
                    .position(|it| Some(&*it.id().0) == visit.params.get("question"));
                let is_waiting =
                    |it: &QuestionView| it.chosen().is_none() && !it.asking.is_revealed;
                let place = named
                    .or_else(|| questions.iter().position(is_waiting))
                    .unwrap_or(0);
                screen(Mood::Ready, title, text, Scene::Questions(questions, place))
            }
        }
    }

    /// The CSS classes of what holds it.
    pub fn classes(&self) -> &'static str {
        match &self.scene {
            Scene::Bench(bench) if matches!(**bench, StageBench::Rules(_)) => {
                "stack experiment roomy"
            }
            Scene::Likeness(_) | Scene::ThreeWays(_) => "stack experiment roomy",
            Scene::Bench(_) => "stack experiment",
            _ => "dialogue pupil-screen",
        }
    }
}

impl HtmlSafe for PupilScreen {}

/// How a pupil's cards did in the tournament, if they entered any.
async fn placing(visit: &Visit, class: &Class, run: &Run) -> Result<Option<Phrase>> {
    let (app, visitor) = (visit.app(), &visit.visitor);
    let logbooks = app.experiments.logbooks(visitor, class, run).await?;
    let all = standings(&app.trials, visitor, &logbooks).await?;
    let own = all
        .iter()
        .find(|it| it.entrant == Entrant::Class(Some(visitor.player)));
    Ok(own.map(|own| match class.settings.ranking {
        true => visit
            .t
            .say("tournament-place")
            .with("points", own.points)
            .with("place", own.place),
        false => visit
            .t
            .say("tournament-own-points")
            .with("points", own.points),
    }))
}

/// Whether the address is that of a game which this stage has room for, although it has no game.
fn is_playing_cards(visit: &Visit, class: &Class) -> bool {
    let names_cards = || {
        visit
            .memory_key()
            .is_ok_and(|key| key.opponent.cards().is_some())
    };
    class.is_writing_rules() && names_cards()
}

async fn questions(visit: &Visit, class: &Class) -> Result<Vec<QuestionView>> {
    let Some(run) = &class.run else {
        return Ok(Vec::new());
    };
    let questions = visit
        .app()
        .questions
        .for_pupil(&visit.visitor, class)
        .await?;
    Ok(questions
        .iter()
        .map(|it| QuestionView::for_pupil(visit.t, run, it))
        .collect())
}

/// For one who was in a class when they last looked, and has not left it by their own choice.
fn farewell(visit: &Visit) -> Option<Phrase> {
    let class = visit.last_class.filter(|_| visit.visitor.class.is_none())?;
    let is_still_there = visit.app().classes.code_of(class).is_some();
    Some(visit.t.say(if is_still_there {
        "gone-removed"
    } else {
        "gone-deleted"
    }))
}

/// For a teacher whose pupils were taking turns at a stage that is over now.
fn back_to_the_projector(visit: &Visit) -> Option<String> {
    let (classes, key) = (
        &visit.app().classes,
        visit
            .memory_key()
            .ok()
            .filter(|_| visit.visitor.class.is_none())?,
    );
    let class = classes
        .to_run(&visit.visitor, &classes.code_of(key.machine.class()?)?)
        .ok()?;
    let is_this_run = key.machine.run()? == class.run.as_ref()?.number;
    let is_over = !class.is_playing() || key != class.shared_memory();
    (is_this_run && is_over && !is_playing_cards(visit, &class))
        .then(|| format!("/class/{}", class.code))
}
