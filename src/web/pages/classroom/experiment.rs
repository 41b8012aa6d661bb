//! A stage's experiment: the panel at which a pupil works, and the posts that it sends.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::Json;
use axum::response::IntoResponse;
use engine::lab::experiments::Schedule;
use engine::opponent::Rewards;
use serde::Serialize;

use super::activity::StageText;
use super::class_forms::ensure_current;
use crate::model::{Class, ClassError, Experiment, Logbook};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, InClass, Phrase, RequestContext, Result};
use crate::web::pages::experiments::{DataPanel, PanelLocation, RewardPanel, RulePanel};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "classroom/panel.html")]
pub enum StagePanel {
    Data(DataPanel),
    Rewards(RewardPanel),
    Rules(RulePanel),
}

/// For a teacher whose pupils take turns at the projector.
#[derive(Template)]
#[template(path = "classroom/experiment.html")]
struct ExperimentPage<'a> {
    layout: Layout,
    class: &'a Class,
    task: Phrase,
    panel: StagePanel,
}

#[derive(Serialize)]
struct ExperimentData {
    experiment: Option<Experiment>,
    logbook: Logbook,
}

pub async fn show(InClass(class, cx): InClass) -> Result {
    let run = class.run.as_ref().ok_or(ClassError::NoActivity)?;
    let logbook = cx.app().experiments.logbook(&cx.visitor, &class).await?;
    if cx.wants_json {
        return Ok(Json(ExperimentData {
            experiment: class.experiment(),
            logbook,
        })
        .into_response());
    }
    let Some(panel) = StagePanel::new(&cx, &class, &logbook).await? else {
        return Ok(cx.redirect(Route::Projector(&class.code)));
    };
    let mut layout = Layout::new(&cx);
    layout.follow(&class);
    let task = cx.t.stage(run.activity, run.stage(), StageText::Pupil);
    cx.show(&ExperimentPage {
        layout,
        class: &class,
        task,
        panel,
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

impl StagePanel {
    /// `None` in a stage without an experiment.
    pub async fn new(
        cx: &RequestContext,
        class: &Class,
        logbook: &Logbook,
    ) -> Result<Option<Self>> {
        let (Some(run), Some(experiment)) = (&class.run, class.experiment()) else {
            return Ok(None);
        };
        let (app, visitor, stage) = (cx.app(), &cx.visitor, run.state.stage);
        let location = PanelLocation::in_a_class(page(cx, class), class);
        let left = |tries: usize| Some(tries.saturating_sub(logbook.tries(Some(stage))));
        Ok(Some(match experiment {
            Experiment::GoodData { tries, map } => {
                let mut panel = DataPanel::new(cx, location, &logbook.data, stage, left(tries))?;
                panel.shows_map = map;
                Self::Data(panel)
            }
            Experiment::Rewards { tries, goal } => {
                let curves = logbook.rewards.iter().map(|it| it.curve.clone()).collect();
                let mut panel = RewardPanel::new(cx, location, curves, goal, Rewards::NONE)?;
                let latest = logbook.rewards.last().filter(|it| it.stage == stage);
                panel.has_reached_goal = latest.map(|it| it.curve.ends_mostly_in(goal));
                panel.tries_left = left(tries);
                Self::Rewards(panel)
            }
            Experiment::Rules { tournament } => {
                let cards = logbook.cards.map(|note| note.cards).unwrap_or_default();
                let memory = match visitor.is_pupil_of(class.id) {
                    true => visitor.defaults(),
                    false => class.shared_memory(),
                };
                let marks = app.trials.cards(visitor, cards).await?;
                let mut panel = RulePanel::new(cx, location, marks, memory.machine);
                (panel.takes_entries, panel.entered) = (tournament, logbook.entered());
                Self::Rules(panel)
            }
        }))
    }
}

impl HtmlSafe for StagePanel {}

/// Does `act` if the form is current, and leads back to the experiment.
async fn work(class: &Class, cx: &RequestContext, act: impl AsyncFnOnce() -> Result<()>) -> Result {
    let page = page(cx, class);
    ensure_current(cx, class).back_to(&page)?;
    act().await.back_to(&page)?;
    Ok(cx.redirect(page))
}

/// Where this visitor has the panel.
fn page(cx: &RequestContext, class: &Class) -> Url {
    match cx.visitor.is_pupil_of(class.id) {
        true => Route::Home.to_url(),
        false => Route::Experiment(&class.code).to_url(),
    }
}
