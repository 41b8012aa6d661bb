//! `/rules`: a list of rule cards, marked by the proof. Its address is the way to share it.

use askama::Template;
use engine::game::{Cell, Game};
use engine::lab::WaysToWin;
use engine::lab::experiments::CardGoal;
use engine::opponent::Card;
use serde::Serialize;

use super::explainers::ThreeWaysCard;
use super::panel::PanelLocation;
use super::rule_panel::RulePanel;
use crate::model::Act;
use crate::web::draw::Layout;
use crate::web::http::{RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "experiments/rules.html")]
struct RulesPage {
    layout: Layout,
    panel: RulePanel,
    /// It gives away how few cards are enough, so it is shown only once the list is unbeatable.
    closing: Option<ThreeWaysCard>,
}

#[derive(Serialize)]
struct RulesData<'a> {
    cards: Vec<Card>,
    ways_to_win: WaysToWin,
    beaten_by: Option<&'a [Cell]>,
    goal: Option<CardGoal>,
}

pub async fn show(cx: RequestContext) -> Result {
    let (visitor, trials) = (&cx.visitor, &cx.app().trials);
    let marks = trials.cards(visitor, cx.params.cards()?).await?;
    let mut closing = None;
    if marks.beaten_by.is_none() && visitor.can(Act::Browse) && !cx.wants_json {
        closing = Some(ThreeWaysCard::new(cx.t, trials.three_ways(visitor).await?));
    }
    let (location, machine) = (
        PanelLocation::in_the_lab(Route::Rules, Vec::new()),
        visitor.defaults().machine,
    );
    cx.answer(
        || RulesPage {
            layout: Layout::new(&cx),
            panel: RulePanel::new(&cx, location, marks.clone(), machine),
            closing,
        },
        || RulesData {
            cards: marks.cards.iter().collect(),
            ways_to_win: marks.ways,
            beaten_by: marks.beaten_by.as_ref().map(Game::moves),
            goal: marks.goal,
        },
    )
}
