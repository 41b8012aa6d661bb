//! `/rewards`: choose what MENACE is paid for, and see what it comes to do.

use askama::Template;
use engine::game::{Size, Verdict};
use engine::lab::experiments::{RewardCurve, RewardTrial};
use engine::opponent::Rewards;
use serde::Serialize;

use super::explainers::AiComparison;
use super::panel::{PanelLocation, tries};
use super::reward_panel::RewardPanel;
use crate::model::{Act, MemoryKey};
use crate::web::draw::{Chip, Face, Layout, Mood};
use crate::web::http::{RequestContext, Result};
use crate::web::routes::Route;

const ENDINGS: [(&str, Verdict); 3] = [
    ("win", Verdict::Win),
    ("draw", Verdict::Draw),
    ("loss", Verdict::Loss),
];

#[derive(Template)]
#[template(path = "experiments/rewards.html")]
struct RewardsPage {
    layout: Layout,
    panel: RewardPanel,
    /// Empty before the first try.
    endings: Vec<Chip>,
    /// The last try's rewards, and the visitor's own machine to give them to.
    to_keep: Option<(Rewards, MemoryKey)>,
}

#[derive(Serialize)]
struct RewardsData<'a> {
    games: u64,
    tries: &'a [RewardCurve],
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, visitor, params) = (cx.t, &cx.visitor, &cx.params);
    let (seed, ending) = (params.seed()?, params.one_of("ending", &ENDINGS)?);
    let ending = ending.unwrap_or(Verdict::Win);
    let (mut kept, mut curves) = (vec![("seed", seed.to_string())], Vec::new());
    for rewards in tries::<Rewards>(params, "rewards")? {
        kept.push(("rewards", rewards.to_string()));
        curves.push(cx.app().trials.rewards(visitor, rewards, seed).await?);
    }
    let page = (kept.iter()).fold(Route::Rewards.to_url(), |url, (name, it)| {
        url.with(name, it)
    });
    let chip = |(name, it)| {
        Chip::new(
            t.ending(it),
            page.clone().with("ending", name),
            it == ending,
        )
    };
    kept.extend(params.get("ending").map(|name| ("ending", name.to_owned())));
    let own = MemoryKey {
        machine: visitor.own_machine(),
        opponent: RewardTrial::LEARNER,
        size: Size::CLASSIC,
    };
    let last = curves
        .last()
        .filter(|_| visitor.can(Act::Train(own.machine)));
    let location = PanelLocation::in_the_lab(Route::Rewards, kept);
    let panel = RewardPanel::new(&cx, location, curves.clone(), ending, Rewards::USUAL)?;
    cx.answer(
        || RewardsPage {
            layout: Layout::new(&cx),
            panel,
            endings: curves
                .first()
                .map(|_| ENDINGS.map(chip).into())
                .unwrap_or_default(),
            to_keep: last.map(|curve| (curve.rewards, own)),
        },
        || RewardsData {
            games: RewardTrial::games(),
            tries: &curves,
        },
    )
}
