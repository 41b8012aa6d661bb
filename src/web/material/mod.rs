//! The lesson plan, the worksheet and its answers: pages made for printing.

mod plan;
mod sheet;

use axum::{Router, routing::get};

use super::{Site, visit::Visit, words::Phrase};
use crate::app::thinking::Worksheet;

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/lesson", get(plan::show))
        .route("/worksheet", get(|visit: Visit| sheet::show(visit, false)))
        .route(
            "/worksheet/answers",
            get(|visit: Visit| sheet::show(visit, true)),
        )
}

/// Any message of the teaching material may quote the engine's figures.
fn with_figures(phrase: Phrase<'_>, sheet: &Worksheet) -> String {
    let (all, pruned) = (sheet.textbook.without_pruning, sheet.textbook.with_pruning);
    phrase
        .with("all", all)
        .with("pruned", pruned)
        .with("times", all / pruned)
        .with("ways", sheet.human_like_ways)
        .with("perfect", sheet.perfect_ways)
        .to_string()
}
