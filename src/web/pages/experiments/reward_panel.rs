//! The panel for rewards: three numbers, one button, and the curves of the latest tries.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::Verdict;
use engine::lab::experiments::{RewardCurve, RewardTrial};
use engine::opponent::Rewards;

use super::panel::{Attempt, MOST_TRIES, PanelLocation};
use crate::web::draw::{Chart, signed};
use crate::web::http::{Locale, RequestContext, Result};

/// From the newest try back.
const LINES: [&str; MOST_TRIES] = ["newest", "try-2", "try-3", "try-4"];

#[derive(Template)]
#[template(path = "experiments/reward_panel.html")]
pub struct RewardPanel {
    t: Locale,
    location: PanelLocation,
    draft: Rewards,
    /// Oldest first.
    curves: Vec<RewardCurve>,
    /// The one that the chart counts.
    ending: Verdict,
    /// In a stage, once they have tried: whether the last try did what was asked.
    pub has_reached_goal: Option<bool>,
    /// `None` where there is no limit.
    pub tries_left: Option<usize>,
}

impl RewardPanel {
    /// It is set to `beads`, or else to the last try, or else to `start`.
    pub fn new(
        cx: &RequestContext,
        location: PanelLocation,
        curves: Vec<RewardCurve>,
        ending: Verdict,
        start: Rewards,
    ) -> Result<Self> {
        let draft = cx.params.get("beads").map(str::parse).transpose()?;
        let last = curves.last().map(|curve| curve.rewards);
        Ok(Self {
            t: cx.t,
            location,
            draft: draft.or(last).unwrap_or(start),
            curves,
            ending,
            has_reached_goal: None,
            tries_left: None,
        })
    }

    fn chart(&self) -> Chart {
        let mut chart = ending_chart(self.t, self.ending);
        for (class, curve) in LINES.into_iter().zip(self.curves.iter().rev()) {
            chart.draw(
                class,
                self.t.rewards(curve.rewards),
                &[curve.points(self.ending)],
            );
        }
        chart
    }
}

impl HtmlSafe for RewardPanel {}

/// Empty axes, for how many games in 100 end this way.
pub fn ending_chart(t: Locale, ending: Verdict) -> Chart {
    let title = t.say(match ending {
        Verdict::Win => "rewards-chart-wins",
        Verdict::Draw => "rewards-chart-draws",
        Verdict::Loss => "rewards-chart-defeats",
    });
    Chart::new(t, title, RewardTrial::games(), 100)
}
