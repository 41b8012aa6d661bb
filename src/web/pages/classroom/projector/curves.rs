//! On the projector: the curve of each pupil's latest rewards.

use std::cmp::Reverse;

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::Verdict;
use engine::opponent::Rewards;

use crate::app::classroom::Logbooks;
use crate::web::draw::Chart;
use crate::web::http::Locale;
use crate::web::pages::classroom::activity::QuestionView;
use crate::web::pages::experiments::ending_chart;

const BEST_SHOWN: usize = 3;
/// More curves than this would hide each other.
const MOST_CURVES: usize = 48;

#[derive(Template)]
#[template(path = "classroom/projector/curves.html")]
pub struct CurvesScene<'a> {
    pub t: Locale,
    pub logbooks: Logbooks,
    pub stage: usize,
    pub goal: Verdict,
    pub pupils: usize,
    pub prediction: Option<&'a QuestionView>,
}

impl CurvesScene<'_> {
    fn chart(&self) -> Chart {
        let (t, goal) = (self.t, self.goal);
        let mut chart = ending_chart(t, goal);
        for (is_there, class, legend) in [
            (true, "reached", "curves-reached"),
            (false, "short", "curves-short"),
        ] {
            let latest = self
                .logbooks
                .values()
                .filter_map(|it| it.curves_in(self.stage).next_back());
            let curves = latest
                .take(MOST_CURVES)
                .filter(|it| it.ends_mostly_in(goal) == is_there);
            chart.draw(
                class,
                t.say(legend),
                &Vec::from_iter(curves.map(|it| it.points(goal))),
            );
        }
        chart
    }

    /// How many have reached the goal with any try.
    fn count_at_goal(&self) -> usize {
        self.logbooks
            .values()
            .filter(|it| it.has_reached(self.stage, self.goal))
            .count()
    }

    /// Different rewards, with how often they led to the goal.
    fn best(&self) -> Vec<(Rewards, u64)> {
        let all = self
            .logbooks
            .values()
            .flat_map(|it| it.curves_in(self.stage));
        let mut all: Vec<_> = all
            .map(|it| (it.rewards, it.at_the_end().percent(self.goal)))
            .collect();
        all.sort_by_key(|&(_, share)| Reverse(share));
        let mut best: Vec<(Rewards, u64)> = Vec::new();
        for (rewards, share) in all {
            if best.len() < BEST_SHOWN && best.iter().all(|&(other, _)| other != rewards) {
                best.push((rewards, share));
            }
        }
        best
    }
}

impl HtmlSafe for CurvesScene<'_> {}
