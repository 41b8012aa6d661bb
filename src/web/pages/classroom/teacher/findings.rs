//! The columns that a run's results have for its experiment.

use engine::game::Verdict;

use crate::model::{Experiment, Logbook};

/// The key of a heading, and how to read a pupil's figure from their logbook.
pub type Column = (&'static str, fn(&Logbook) -> Option<u64>);

const TRIES: Column = ("column-tries", |it| Some(it.tries(None) as u64));

pub fn columns(experiment: Option<Experiment>) -> &'static [Column] {
    match experiment {
        None => &[],
        Some(Experiment::GoodData { .. }) => &[
            TRIES,
            ("column-first-guess", |it| it.examined().next()?.0.guess),
            ("column-first-exam", |it| {
                Some(it.examined().next()?.1.tally.score())
            }),
            ("column-best-exam", |it| {
                it.examined().map(|(_, exam)| exam.tally.score()).max()
            }),
        ],
        Some(Experiment::Rewards { .. }) => &[
            TRIES,
            ("column-most-wins", |it| most(it, Verdict::Win)),
            ("column-most-defeats", |it| most(it, Verdict::Loss)),
            ("column-most-draws", |it| most(it, Verdict::Draw)),
        ],
        Some(Experiment::Rules { .. }) => &[
            ("column-stars", |it| Some(it.stars() as u64)),
            ("column-cards", |it| Some(it.cards?.cards.len() as u64)),
            ("score-ways", |it| Some(it.cards?.ways.total())),
        ],
    }
}

/// Out of 100, at the end of any try.
fn most(logbook: &Logbook, ending: Verdict) -> Option<u64> {
    let tries = logbook.rewards.iter();
    tries.map(|it| it.curve.at_the_end().percent(ending)).max()
}
