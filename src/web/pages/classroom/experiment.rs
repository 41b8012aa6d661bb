//! A stage's experiment: the bench at which a pupil works, and the posts that it sends.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::Json;
use axum::response::IntoResponse;
use engine::lab::experiments::Schedule;
use engine::opponent::Rewards;
use serde::Serialize;

use super::activity::Line;
use super::class_forms::ensure_current;
use crate::model::{Class, ClassError, Experiment, Logbook};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, InClass, Phrase, RequestContext, Result};
use crate::web::pages::experiments::{DataBench, Place, RewardBench, RuleBench};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "classroom/bench.html")]
pub enum StageBench {
    Data(DataBench),
    Rewards(RewardBench),
    Rules(RuleBench),
}

/// For a teacher whose pupils take turns at the projector.
#[derive(Template)]
#[template(path = "classroom/experiment.html")]
struct ExperimentPage<'a> {
    layout: Layout,
    class: &'a Class,
    task: Phrase,
    bench: StageBench,
}

#[derive(Serialize)]
struct ExperimentData {
    experiment: Option<Experiment>,
    logbook: Logbook,
}

pub async fn show(InClass(class, cx): InClass) -> Result {
    let run = class.run.as_ref().ok_or(ClassError::NoActivity)?;
    if cx.wants_json {
        let experiments = &cx.app().experiments;
        return Ok(Json(ExperimentData {
            experiment: class.experiment(),
            logbook: experiments.logbook(&cx.visitor, &class).await?,
        })
        .into_response());
    }
    let Some(bench) = StageBench::of(&cx, &class).await? else {
        return Ok(cx.redirect(Route::Projector(&class.code).to_url()));
    };
    let mut layout = Layout::new(&cx);
    layout.follows = Some(Route::TeacherEvents(&class.code).to_url());
    let task = cx.t.stage(run.activity, run.stage(), Line::Pupil);
    cx.show(&ExperimentPage {
        layout,
        class: &class,
        task,
        bench,
    })
}

/// With `trainers` or `rewards`, whichever the stage is about.
pub async fn train(InClass(class, cx): InClass) -> Result {
    let (experiments, visitor, params) = (&cx.app().experiments, &cx.visitor, &cx.params);
    work(&class, &cx, async || {
        let trained = match class.experiment() {
            Some(Experiment::GoodData { .. }) => {
                let trainers: Schedule = params.required("trainers")?.parse()?;
                experiments.train(visitor, &class, trainers).await
            }
            Some(Experiment::Rewards { .. }) => {
                experiments.reward(visitor, &class, params.rewards()?).await
            }
            _ => Err(ClassError::OtherStage.into()),
        };
        Ok(trained?)
    })
    .await
}

pub async fn examine(InClass(class, cx): InClass) -> Result {
    work(&class, &cx, async || {
        let guess = cx.params.required_number("guess", 0..=100)?;
        Ok(cx
            .app()
            .experiments
            .examine(&cx.visitor, &class, guess)
            .await?)
    })
    .await
}

pub async fn order_cards(InClass(class, cx): InClass) -> Result {
    work(&class, &cx, async || {
        let (cards, enters) = (cx.params.cards()?, cx.params.switch("enter")?);
        let experiments = &cx.app().experiments;
        Ok(experiments
            .order_cards(&cx.visitor, &class, cards, enters == Some(true))
            .await?)
    })
    .await
}

impl StageBench {
    /// `None` in a stage without an experiment.
    pub async fn of(cx: &RequestContext, class: &Class) -> Result<Option<Self>> {
        let (Some(run), Some(experiment)) = (&class.run, class.experiment()) else {
            return Ok(None);
        };
        let (app, visitor, stage) = (cx.app(), &cx.visitor, run.state.stage);
        let logbook = app.experiments.logbook(visitor, class).await?;
        let place = Place::in_a_class(page(cx, class), class);
        let left = |tries: usize| Some(tries.saturating_sub(logbook.tries(Some(stage))));
        Ok(Some(match experiment {
            Experiment::GoodData { tries, map } => {
                let mut bench = DataBench::new(cx, place, &logbook.data, stage, left(tries))?;
                bench.shows_map = map;
                Self::Data(bench)
            }
            Experiment::Rewards { tries, goal } => {
                let curves = logbook.rewards.iter().map(|it| it.curve.clone()).collect();
                let mut bench = RewardBench::new(cx, place, curves, goal, Rewards::NONE)?;
                let latest = logbook.rewards.last().filter(|it| it.stage == stage);
                bench.has_reached_goal = latest.map(|it| it.curve.ends_mostly_in(goal));
                bench.tries_left = left(tries);
                Self::Rewards(bench)
            }
            Experiment::Rules { tournament } => {
                let cards = logbook.cards.map(|note| note.cards).unwrap_or_default();
                let memory = match visitor.is_pupil_of(class.id) {
                    true => visitor.defaults(),
                    false => class.shared_memory(),
                };
                let marks = app.trials.cards(visitor, cards).await?;
                let mut bench = RuleBench::new(cx, place, marks, memory.machine);
                bench.is_entered = tournament.then(|| logbook.entered() == Some(cards));
                Self::Rules(bench)
            }
        }))
    }
}

impl HtmlSafe for StageBench {}

/// Does `act` if the form is current, and leads back to the experiment.
async fn work(class: &Class, cx: &RequestContext, act: impl AsyncFnOnce() -> Result<()>) -> Result {
    let page = page(cx, class);
    ensure_current(cx, class).back_to(&page)?;
    act().await.back_to(&page)?;
    Ok(cx.redirect(page))
}

/// Where this visitor has the bench.
fn page(cx: &RequestContext, class: &Class) -> Url {
    match cx.visitor.is_pupil_of(class.id) {
        true => Route::Home.to_url(),
        false => Route::Experiment(&class.code).to_url(),
    }
}
