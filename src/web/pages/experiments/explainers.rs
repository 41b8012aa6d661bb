//! The two comparisons with which the experiments close.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::lab::experiments::ThreeWays;
use engine::opponent::Opponent;

use crate::web::draw::{Face, Mood};
use crate::web::http::Locale;

/// What `network` shares with the assistants that pupils use, and what it does not.
#[derive(Template, derive_new::new)]
#[template(path = "experiments/likeness.html")]
pub struct AiComparison {
    t: Locale,
}

/// Written rules beside learned ones and search.
#[derive(Template, derive_new::new)]
#[template(path = "experiments/three_ways.html")]
pub struct ThreeWaysCard {
    t: Locale,
    figures: ThreeWays,
}

impl HtmlSafe for AiComparison {}
impl HtmlSafe for ThreeWaysCard {}
