//! A pupil's screen whenever it has no board: a stage, or the news that the class is gone.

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
use crate::web::draw::{Face, Layout, Mood, RaceTrack};
use crate::web::http::{BackTo, InClass, Locale, Phrase, RequestContext, Result, live_updates};
use crate::web::pages::experiments::{AiComparison, ThreeWaysCard, TriesTable};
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
    AiComparison(AiComparison),
    ThreeWays(ThreeWaysCard),
    /// With the code of the class, unless that has been deleted.
    Gone(Option<String>),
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
    let last = posed.round.question.form.option_count() - 1;
    // The same question stays on screen, or a second tap would answer the next one.
    let url = Route::Home.with("question", &posed.round.id);
    let option = cx.params.required_number("option", 0..=last)?;
    app.questions
        .answer(visitor, posed, option)
        .await
        .back_to(Route::Home)?;
    Ok(cx.redirect(url))
}

pub async fn pupil_events(InClass(class, cx): InClass) -> Result {
    let pupil_changes = cx.app().classes.pupil_changes(&cx.visitor, &class.code)?;
    let stream = cx.app().presences.open_stream(&cx.visitor, class.id);
    Ok(live_updates(&cx, pupil_changes, stream))
}

impl PupilScreen {
    pub async fn of(cx: &RequestContext) -> Result<Option<Self>> {
        let t = cx.t;
        let Some(class) = &cx.visitor.class else {
            let gone = |text| Self {
                scene: PupilScene::Gone(cx.last_class.and_then(|id| cx.app().classes.code_of(id))),
                ..Self::message(cx, Mood::Puzzled, t.say("gone-title"), text)
            };
            return Ok(removal_notice(cx).map(gone));
        };
        let has_board = class.is_playing() || is_playing_cards(cx, class);
        match class.run.as_ref().filter(|_| !has_board) {
            Some(run) => Self::of_stage(cx, class, run).await.map(Some),
            None => Ok(None),
        }
    }

    async fn of_stage(cx: &RequestContext, class: &Class, run: &Run) -> Result<Self> {
        let (t, app, visitor) = (cx.t, cx.app(), &cx.visitor);
        let (stage, mut questions) = (run.stage(), questions(cx, class).await?);
        let [mut headline, mut text] =
            [StageText::Title, StageText::Pupil].map(|line| t.stage(run.activity, stage, line));
        if let [question] = &*questions
            && let Some(track) = race_track(cx, class, question).await?
        {
            return Ok(Self::of_race(cx, headline, &track));
        }
        let panel = StagePanel::of(cx, class).await?;
        let (mood, scene) = match (stage.shows, stage.kind) {
            _ if let Some(panel) = panel => (Mood::Ready, PupilScene::Panel(Box::new(panel))),
            (Some(Showing::Scores), _) => {
                let logbook = app.experiments.logbook(visitor, class).await?;
                let tries = TriesTable::new(t, &logbook.data);
                (Mood::Ready, PupilScene::Tries(tries))
            }
            (Some(Showing::SelfPlay), _) => {
                (Mood::Ready, PupilScene::AiComparison(AiComparison::new(t)))
            }
            (Some(Showing::ThreeWays), _) => {
                let card = ThreeWaysCard::new(t, app.trials.three_ways(visitor).await?);
                (Mood::Proud, PupilScene::ThreeWays(card))
            }
            (Some(Showing::Tournament), _) if let Some(own) = placing(cx, class, run).await? => {
                text = own;
                (Mood::Happy, PupilScene::Message)
            }
            (_, StageKind::Lobby) => {
                let name = t.name(&visitor.profile.name);
                headline = t.say("greeting-pupil").with("name", name);
                (Mood::Happy, PupilScene::Lobby)
            }
            (_, StageKind::Results) => {
                questions.retain(|it| it.form().is_marked() && it.chosen().is_some());
                headline = t.say("well-done");
                (Mood::Proud, PupilScene::Results(questions))
            }
            _ if questions.is_empty() => (Mood::Ready, PupilScene::Message),
            _ => {
                let shown = question_on_screen(cx, &questions);
                (Mood::Ready, PupilScene::Questions(questions, shown))
            }
        };
        let message = Self::message(cx, mood, headline, text);
        Ok(Self { scene, ..message })
    }

    fn of_race(cx: &RequestContext, headline: Phrase, track: &RaceTrack) -> Self {
        let winners = Vec::from_iter(track.winners().into_iter().filter(|_| track.is_over()));
        let names = Vec::from_iter(winners.iter().map(|&it| cx.t.name_of(it))).join(", ");
        let (opponent, mood, text) = match winners.last() {
            Some(&it) => (
                it,
                Mood::Happy,
                cx.t.say("race-won-by").with("names", names),
            ),
            None => (Opponent::LEARNER, Mood::Ready, cx.t.say("watch-the-race")),
        };
        Self {
            face: Face::new(opponent, mood),
            run: None,
            ..Self::message(cx, mood, headline, text)
        }
    }

    fn message(cx: &RequestContext, mood: Mood, headline: Phrase, text: Phrase) -> Self {
        let run = cx.visitor.class.as_ref().and_then(|it| it.run.as_ref());
        Self {
            t: cx.t,
            face: Face::of_class(&cx.visitor, mood),
            headline,
            text,
            scene: PupilScene::Message,
            run: run.map(|run| run.number),
        }
    }

    /// The CSS classes of what holds it.
    pub fn classes(&self) -> &'static str {
        match &self.scene {
            PupilScene::Panel(panel) if matches!(**panel, StagePanel::Rules(_)) => {
                "stack experiment roomy"
            }
            PupilScene::AiComparison(_) | PupilScene::ThreeWays(_) => "stack experiment roomy",
            PupilScene::Panel(_) => "stack experiment",
            _ => "dialogue pupil-screen",
        }
    }
}

impl HtmlSafe for PupilScreen {}

/// The index of the question that the address names, or else of the first that is still open.
fn question_on_screen(cx: &RequestContext, questions: &[QuestionView]) -> usize {
    let is_named = |it: &QuestionView| Some(&*it.id().0) == cx.params.get("question");
    let is_waiting = |it: &QuestionView| it.chosen().is_none() && !it.round.is_revealed;
    let named = questions.iter().position(is_named);
    (named.or_else(|| questions.iter().position(is_waiting))).unwrap_or(0)
}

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
    let (classes, machine) = (&cx.app().classes, cx.machine().ok()?);
    let run = machine.run().filter(|_| cx.visitor.class.is_none())?;
    let (key, code) = (cx.memory_key().ok()?, classes.code_of(machine.class()?)?);
    let class = classes.to_run(&cx.visitor, &code).ok()?;
    let is_this_run = run == class.run.as_ref()?.number;
    let is_over = !class.is_playing() || key != class.shared_memory();
    (is_this_run && is_over && !is_playing_cards(cx, &class))
        .then(|| Route::Projector(&class.code).to_url())
}
