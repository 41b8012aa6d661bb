//! A pupil's screen whenever it has no board: a stage, a pause, or the news that the class is gone.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::response::Response;
use engine::opponent::Opponent;
use serde::Serialize;

use super::activity::{ActivityData, QuestionView, StageText, race_track};
use super::class_forms::ensure_current;
use super::experiment::StagePanel;
use crate::app::classroom::{TournamentEntrant, standings};
use crate::model::{Class, Logbook, Run, RunNumber, Showing, StageKind};
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{BackTo, InClass, Locale, Phrase, RequestContext, Result, live_updates};
use crate::web::pages::experiments::{Likeness, ThreeWaysCard, TriesTable};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "classroom/pupil_page.html")]
struct PupilPage {
    layout: Layout,
    screen: PupilScreen,
}

#[derive(Template)]
#[template(path = "classroom/pupil.html")]
pub struct PupilScreen {
    t: Locale,
    face: Face,
    headline: Phrase,
    text: Phrase,
    scene: PupilScene,
    run: Option<RunNumber>,
}

enum PupilScene {
    Message,
    Lobby,
    /// The stage's questions, and the index of the one on screen.
    Questions(Vec<QuestionView>, usize),
    /// The marked questions whose answers have been revealed.
    Results(Vec<QuestionView>),
    Panel(Box<StagePanel>),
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
pub async fn in_place_of_the_board(cx: &RequestContext) -> Result<Option<Response>> {
    if let Some(projector) = back_to_the_projector(cx) {
        return Ok(Some(cx.redirect(projector)));
    }
    let page = |screen| {
        cx.show(&PupilPage {
            layout: Layout::new(cx),
            screen,
        })
    };
    PupilScreen::of(cx).await?.map(page).transpose()
}

pub async fn data(cx: &RequestContext) -> Result<PupilData> {
    let class = cx.visitor.class.as_deref();
    let questions = match class {
        Some(class) => questions(cx, class).await?,
        None => Vec::new(),
    };
    let mut logbook = None;
    if let Some(class) = class.filter(|class| class.experiment().is_some()) {
        logbook = Some(cx.app().experiments.logbook(&cx.visitor, class).await?);
    }
    Ok(PupilData {
        activity: ActivityData::new(cx.t, class.and_then(|it| it.run.as_ref()), &questions),
        paused: class.is_some_and(|class| class.settings.paused),
        notice: removal_notice(cx),
        logbook,
    })
}

pub async fn answer(cx: RequestContext) -> Result {
    let (app, visitor) = (cx.app(), &cx.visitor);
    let id = cx.params.required("question")?;
    if let Some(class) = &visitor.class {
        ensure_current(&cx, class).back_to(Route::Home)?;
    }
    let posed = app
        .questions
        .open_to(visitor, id)
        .await
        .back_to(Route::Home)?;
    let last = posed.asking.question.form.option_count() - 1;
    // The same question stays on screen, or a second tap would answer the next one.
    let url = Route::Home.with("question", &posed.asking.id);
    let option = cx.params.required_number("option", 0..=last)?;
    app.questions
        .answer(visitor, posed, option)
        .await
        .back_to(Route::Home)?;
    Ok(cx.redirect(url))
}

pub async fn pupil_events(InClass(class, cx): InClass) -> Result {
    let pupil_changes = cx.app().classes.pupil_changes(&cx.visitor, &class.code)?;
    Ok(live_updates(&cx, pupil_changes))
}

impl PupilScreen {
    pub async fn of(cx: &RequestContext) -> Result<Option<Self>> {
        let (t, visitor) = (cx.t, &cx.visitor);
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
            return removal_notice(cx).map_or(Ok(None), |text| {
                screen(Mood::Puzzled, t.say("gone-title"), text, PupilScene::Gone)
            });
        };
        if class.settings.paused {
            return screen(
                Mood::Ready,
                t.say("eyes-front"),
                t.say("eyes-front-pupil"),
                PupilScene::Message,
            );
        }
        let has_board = class.is_playing() || is_playing_cards(cx, class);
        let Some(run) = class.run.as_ref().filter(|_| !has_board) else {
            return Ok(None);
        };
        let (stage, mut questions) = (run.stage(), questions(cx, class).await?);
        let [title, text] =
            [StageText::Title, StageText::Pupil].map(|line| t.stage(run.activity, stage, line));
        if let [question] = &*questions
            && let Some(track) = race_track(cx, class, question).await?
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
                scene: PupilScene::Message,
                run: None,
            }));
        }
        if let Some(panel) = StagePanel::of(cx, class).await? {
            return screen(Mood::Ready, title, text, PupilScene::Panel(Box::new(panel)));
        }
        match stage.shows {
            Some(Showing::Scores) => {
                let logbook = cx.app().experiments.logbook(visitor, class).await?;
                return screen(
                    Mood::Ready,
                    title,
                    text,
                    PupilScene::Tries(TriesTable::new(t, &logbook.data)),
                );
            }
            Some(Showing::SelfPlay) => {
                return screen(
                    Mood::Ready,
                    title,
                    text,
                    PupilScene::Likeness(Likeness::new(t)),
                );
            }
            Some(Showing::ThreeWays) => {
                let card = ThreeWaysCard::new(t, cx.app().trials.three_ways(visitor).await?);
                return screen(Mood::Proud, title, text, PupilScene::ThreeWays(card));
            }
            Some(Showing::Tournament) if let Some(text) = placing(cx, class, run).await? => {
                return screen(Mood::Happy, title, text, PupilScene::Message);
            }
            _ => {}
        }
        match stage.kind {
            StageKind::Lobby => {
                let hello = t
                    .say("greeting-pupil")
                    .with("name", t.name(&visitor.profile.name));
                screen(Mood::Happy, hello, text, PupilScene::Lobby)
            }
            StageKind::Results => {
                questions
                    .retain(|question| question.form().is_marked() && question.chosen().is_some());
                screen(
                    Mood::Proud,
                    t.say("well-done"),
                    text,
                    PupilScene::Results(questions),
                )
            }
            _ if questions.is_empty() => screen(Mood::Ready, title, text, PupilScene::Message),
            _ => {
                let named = questions
                    .iter()
                    .position(|it| Some(&*it.id().0) == cx.params.get("question"));
                let is_waiting =
                    |it: &QuestionView| it.chosen().is_none() && !it.asking.is_revealed;
                let place = named
                    .or_else(|| questions.iter().position(is_waiting))
                    .unwrap_or(0);
                screen(
                    Mood::Ready,
                    title,
                    text,
                    PupilScene::Questions(questions, place),
                )
            }
        }
    }

    /// The CSS classes of what holds it.
    pub fn classes(&self) -> &'static str {
        match &self.scene {
            PupilScene::Panel(panel) if matches!(**panel, StagePanel::Rules(_)) => {
                "stack experiment roomy"
            }
            PupilScene::Likeness(_) | PupilScene::ThreeWays(_) => "stack experiment roomy",
            PupilScene::Panel(_) => "stack experiment",
            _ => "dialogue pupil-screen",
        }
    }
}

impl HtmlSafe for PupilScreen {}

/// How a pupil's cards did in the tournament, if they entered any.
async fn placing(cx: &RequestContext, class: &Class, run: &Run) -> Result<Option<Phrase>> {
    let (app, visitor) = (cx.app(), &cx.visitor);
    let logbooks = app.experiments.logbooks(visitor, class, run).await?;
    let all = standings(&app.trials, visitor, &logbooks).await?;
    let own = all
        .iter()
        .find(|it| it.entrant == TournamentEntrant::Class(Some(visitor.player)));
    Ok(own.map(|own| match class.settings.ranking {
        true => {
            cx.t.say("tournament-place")
                .with("points", own.points)
                .with("place", own.place)
        }
        false => cx.t.say("tournament-own-points").with("points", own.points),
    }))
}

/// Whether the address is a game against rule cards, which the stage for writing them allows.
fn is_playing_cards(cx: &RequestContext, class: &Class) -> bool {
    let names_cards = || {
        cx.memory_key()
            .is_ok_and(|key| key.opponent.cards().is_some())
    };
    class.is_writing_rules() && names_cards()
}

async fn questions(cx: &RequestContext, class: &Class) -> Result<Vec<QuestionView>> {
    let Some(run) = &class.run else {
        return Ok(Vec::new());
    };
    let questions = cx.app().questions.for_pupil(&cx.visitor, class).await?;
    Ok(questions
        .iter()
        .map(|it| QuestionView::for_pupil(cx.t, run, it))
        .collect())
}

/// The message for a pupil who has been removed, or whose class was deleted, since their last visit.
fn removal_notice(cx: &RequestContext) -> Option<Phrase> {
    let class = cx.last_class.filter(|_| cx.visitor.class.is_none())?;
    let is_still_there = cx.app().classes.code_of(class).is_some();
    Some(cx.t.say(if is_still_there {
        "gone-removed"
    } else {
        "gone-deleted"
    }))
}

/// The projector's URL, for a teacher whose pupils were taking turns at a stage that has ended.
fn back_to_the_projector(cx: &RequestContext) -> Option<Url> {
    let (classes, key) = (
        &cx.app().classes,
        cx.memory_key()
            .ok()
            .filter(|_| cx.visitor.class.is_none())?,
    );
    let class = classes
        .to_run(&cx.visitor, &classes.code_of(key.machine.class()?)?)
        .ok()?;
    let is_this_run = key.machine.run()? == class.run.as_ref()?.number;
    let is_over = !class.is_playing() || key != class.shared_memory();
    (is_this_run && is_over && !is_playing_cards(cx, &class))
        .then(|| Route::Projector(&class.code).to_url())
}
