//! On the projector: everyone's training score against their exam score.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::lab::experiments::Schedule;
use engine::opponent::Opponent;

use crate::app::classroom::Logbooks;
use crate::model::{DataTry, Experiment, Run};
use crate::web::draw::{Chart, Face, Mood};
use crate::web::http::Locale;
use crate::web::pages::classroom::activity::QuestionView;

#[derive(Template)]
#[template(path = "classroom/projector/scores.html")]
pub struct ScoresScene<'a> {
    t: Locale,
    exams: Vec<Scores>,
    prediction: Option<&'a QuestionView>,
}

struct Scores {
    /// `None` for a mix of trainers.
    trainer: Option<Opponent>,
    training: u64,
    exam: u64,
    /// It was tried in a stage that shows the map.
    is_repaired: bool,
}

impl<'a> ScoresScene<'a> {
    pub fn new(
        t: Locale,
        run: &Run,
        logbooks: &Logbooks,
        prediction: Option<&'a QuestionView>,
    ) -> Self {
        let has_map = |it: &DataTry| {
            let stage = run
                .activity
                .stages
                .get(it.stage)
                .and_then(|stage| stage.experiment);
            matches!(stage, Some(Experiment::GoodData { map: true, .. }))
        };
        let all = logbooks.values().flat_map(|logbook| logbook.examined());
        let exams = all.map(|(it, exam)| Scores {
            trainer: it.trainers.only_trainer(),
            training: it.training.score(),
            exam: exam.tally.score(),
            is_repaired: has_map(it),
        });
        Self {
            t,
            exams: exams.collect(),
            prediction,
        }
    }

    fn chart(&self) -> Chart {
        let t = self.t;
        let mut chart =
            Chart::new(t, t.say("score-exam"), 100, 100).across(t.say("score-training"));
        for (is_repaired, class, legend) in [
            (true, "dots repaired", "scores-repaired"),
            (false, "dots", "scores-first"),
        ] {
            let exams = self.exams.iter().filter(|it| it.is_repaired == is_repaired);
            let points: Vec<_> = exams.map(|it| (it.training, it.exam)).collect();
            if !points.is_empty() {
                chart.dot(class, t.say(legend), &points);
            }
        }
        chart.draw("level", t.say("scores-level"), &[vec![(0, 0), (100, 100)]]);
        chart
    }

    /// For each trainer that has been tried alone, and for all mixes: the mean of both scores.
    fn means(&self) -> impl Iterator<Item = (Option<Opponent>, u64, u64)> {
        let trainers = Schedule::TRAINERS.map(Some).into_iter().chain([None]);
        trainers.filter_map(|trainer| {
            let exams = self.exams.iter().filter(|it| it.trainer == trainer);
            let count = exams.clone().count() as u64;
            let mean = |score: fn(&Scores) -> u64| {
                exams.clone().map(score).sum::<u64>().checked_div(count)
            };
            Some((trainer, mean(|it| it.training)?, mean(|it| it.exam)?))
        })
    }
}

impl HtmlSafe for ScoresScene<'_> {}
