//! `/good-data`: train a machine, guess its score, and let a stranger examine it.

use askama::Template;
use engine::lab::experiments::Schedule;
use serde::Serialize;

use super::data_panel::DataPanel;
use super::panel::{PanelLocation, tries};
use crate::model::DataTry;
use crate::web::draw::Layout;
use crate::web::http::{RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "experiments/good_data.html")]
struct GoodDataPage {
    layout: Layout,
    panel: DataPanel,
}

#[derive(Serialize)]
struct GoodDataData<'a> {
    budget: u32,
    tries: &'a [DataTry],
}

pub async fn show(cx: RequestContext) -> Result {
    let (params, seed) = (&cx.params, cx.params.seed()?);
    let (mut kept, mut all) = (vec![("seed", seed.to_string())], Vec::new());
    for trainers in tries::<Schedule>(params, "trainers")? {
        let trial = cx
            .app()
            .trials
            .good_data(&cx.visitor, trainers, seed)
            .await?;
        kept.push(("trainers", trainers.to_string()));
        all.push(DataTry {
            stage: 0,
            trainers,
            seed,
            training: trial.training,
            openings: trial.openings,
            guess: None,
            exam: Some(trial.exam.clone()),
        });
    }
    let guess = params.number("guess", 0..=100)?;
    if let Some(latest) = all.last_mut() {
        latest.guess = guess;
        // A person must guess before they see the exam's result.
        let is_due = guess.is_some() || params.get("edit").is_some() || cx.wants_json;
        latest.exam.take_if(|_| !is_due);
    }
    let panel = DataPanel::new(
        &cx,
        PanelLocation::in_the_lab(Route::GoodData, kept),
        &all,
        0,
        None,
    )?;
    cx.answer(
        || GoodDataPage {
            layout: Layout::new(&cx),
            panel,
        },
        || GoodDataData {
            budget: Schedule::BUDGET,
            tries: &all,
        },
    )
}
