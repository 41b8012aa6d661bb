//! A stage's experiment: the bench at which a pupil works, and the posts that it sends.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::Json;
use axum::response::IntoResponse;
use engine::lab::experiments::Schedule;
use engine::opponent::Rewards;
use serde::Serialize;

use super::activity::Line;
use super::code::{ClassCode, ensure_current};
use crate::model::{Class, ClassError, Experiment, Logbook};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, Phrase, Problem, Result, Visit, see_other};
use crate::web::pages::experiments::{DataBench, Place, RewardBench, RuleBench};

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

pub async fn show(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code)?;
    let run = class.run.as_ref().ok_or(ClassError::NoActivity)?;
    if visit.wants_json {
        let experiments = &visit.app().experiments;
        return Ok(Json(ExperimentData {
            experiment: class.experiment(),
            logbook: experiments.logbook(&visit.visitor, &class).await?,
        })
        .into_response());
    }
    let Some(bench) = StageBench::of(&visit, &class).await? else {
        return Ok(see_other(&format!("/class/{code}")));
    };
    let mut layout = Layout::new(&visit);
    layout.follows = Some(format!("/class/{code}/calls"));
    let task = visit.t.stage(run.activity, run.stage(), Line::Pupil);
    visit.show(&ExperimentPage {
        layout,
        class: &class,
        task,
        bench,
    })
}

/// With `trainers` or `rewards`, whichever the stage is about.
pub async fn train(code: ClassCode, visit: Visit) -> Result {
    let (experiments, visitor, params) = (&visit.app().experiments, &visit.visitor, &visit.params);
    work(&code, &visit, async |class| {
        let trained = match class.experiment() {
            Some(Experiment::GoodData { .. }) => {
                let trainers: Schedule = params.required("trainers")?.parse()?;
                experiments.train(visitor, class, trainers).await
            }
            Some(Experiment::Rewards { .. }) => {
                experiments.reward(visitor, class, params.rewards()?).await
            }
            _ => Err(ClassError::OtherStage.into()),
        };
        Ok(trained?)
    })
    .await
}

pub async fn examine(code: ClassCode, visit: Visit) -> Result {
    work(&code, &visit, async |class| {
        let guess = visit.params.required_number("guess", 0..=100)?;
        Ok(visit
            .app()
            .experiments
            .examine(&visit.visitor, class, guess)
            .await?)
    })
    .await
}

pub async fn order_cards(code: ClassCode, visit: Visit) -> Result {
    work(&code, &visit, async |class| {
        let (cards, enters) = (visit.params.cards()?, visit.params.switch("enter")?);
        let experiments = &visit.app().experiments;
        Ok(experiments
            .order_cards(&visit.visitor, class, cards, enters == Some(true))
            .await?)
    })
    .await
}

impl StageBench {
    /// `None` in a stage without an experiment.
    pub async fn of(visit: &Visit, class: &Class) -> Result<Option<Self>> {
        let (Some(run), Some(experiment)) = (&class.run, class.experiment()) else {
            return Ok(None);
        };
        let (app, visitor, stage) = (visit.app(), &visit.visitor, run.state.stage);
        let logbook = app.experiments.logbook(visitor, class).await?;
        let place = Place::in_a_class(page(visit, class), class);
        let left = |tries: usize| Some(tries.saturating_sub(logbook.tries(Some(stage))));
        Ok(Some(match experiment {
            Experiment::GoodData { tries, map } => {
                let mut bench = DataBench::new(visit, place, &logbook.data, stage, left(tries))?;
                bench.shows_map = map;
                Self::Data(bench)
            }
            Experiment::Rewards { tries, goal } => {
                let curves = logbook.rewards.iter().map(|it| it.curve.clone()).collect();
                let mut bench = RewardBench::new(visit, place, curves, goal, Rewards::NONE)?;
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
                let mut bench = RuleBench::new(visit, place, marks, memory.machine);
                bench.is_entered = tournament.then(|| logbook.entered() == Some(cards));
                Self::Rules(bench)
            }
        }))
    }
}

impl HtmlSafe for StageBench {}

/// Rights come first, so that a stranger learns nothing from an error.
async fn work(
    code: &ClassCode,
    visit: &Visit,
    act: impl AsyncFnOnce(&Class) -> Result<(), Problem>,
) -> Result {
    let class = visit.app().classes.to_watch(&visit.visitor, &code.0)?;
    let page = page(visit, &class);
    ensure_current(visit, &class).back_to(&page)?;
    act(&class).await.back_to(&page)?;
    Ok(see_other(&page))
}

/// Where this visitor has the bench.
fn page(visit: &Visit, class: &Class) -> String {
    match visit.visitor.is_pupil_of(class.id) {
        true => "/".to_owned(),
        false => format!("/class/{}/experiment", class.code),
    }
}
