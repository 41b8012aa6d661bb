//! What a pupil's requests get whenever there is no board, and their answers to questions.

use askama::Template;
use axum::response::Response as HttpResponse;
use serde::Serialize;

use super::activity::{ActivityData, QuestionData, QuestionView, question_url};
use super::class_forms::ensure_current;
use super::own_pace::{AssignmentData, assigned};
use super::pupil_screen::{PupilScreen, is_playing_cards, questions, removal_notice};
use crate::model::{ClassError, Logbook, Response};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, InClass, Phrase, RequestContext, Result, live_updates};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "classroom/pupil_page.html")]
struct PupilPage {
    layout: Layout,
    screen: PupilScreen,
}

/// What `GET /` adds for a pupil, or for one who was a pupil until just now.
#[derive(Serialize)]
pub struct PupilData {
    #[serde(flatten)]
    activity: ActivityData,
    assigned: Vec<AssignmentData>,
    /// In the last stage: the marked questions, with what the pupil answered.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    review: Vec<QuestionData>,
    paused: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<Phrase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    logbook: Option<Logbook>,
}

/// `None` whenever the visitor should see a board.
pub async fn in_place_of_the_board(cx: &RequestContext) -> Result<Option<HttpResponse>> {
    if let Some(projector) = back_to_the_projector(cx) {
        return Ok(Some(cx.redirect(projector)));
    }
    let page = |screen: PupilScreen| {
        let mut layout = Layout::new(cx);
        layout.set_readiness(screen.readiness);
        cx.show(&PupilPage { layout, screen })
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
    let run = class.and_then(|it| it.run.as_ref());
    let review = (questions.iter()).filter(|it| run.is_some_and(|run| it.is_to_review(run)));
    Ok(PupilData {
        activity: ActivityData::new(cx.t, run, &questions),
        assigned: assigned(cx).await?,
        review: review.map(QuestionView::data).collect(),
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
    let run = visitor.class.as_ref().and_then(|it| it.run.as_ref());
    // The same question stays on screen, or a second tap would answer the next one.
    let url = question_url(
        Route::Home,
        run.ok_or(ClassError::NoActivity)?,
        &posed.round.id,
    );
    let response = match posed.round.question.form.option_count().checked_sub(1) {
        Some(last) => Response::Chosen(cx.params.required_number("option", 0..=last)?),
        None => Response::written(cx.params.required("text")?)?,
    };
    let stored = app.questions.answer(visitor, posed, response);
    stored.await.back_to(Route::Home)?;
    Ok(cx.redirect(url))
}

pub async fn pupil_events(InClass(class, cx): InClass) -> Result {
    let pupil_changes = cx.app().classes.pupil_changes(&cx.visitor, &class.code)?;
    let stream = cx.app().presences.open_stream(&cx.visitor, class.id);
    Ok(live_updates(&cx, pupil_changes, stream))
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
