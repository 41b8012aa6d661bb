//! The columns of a run's results that say what its activity was about.

use engine::game::Verdict;

use crate::app::classroom::Work;
use crate::model::{Activity, Experiment, Logbook};
use crate::web::http::Locale;

pub struct Finding {
    pub heading: &'static str,
    t: Locale,
    read: Reading,
}

#[derive(Clone, Copy)]
enum Reading {
    Work(fn(&Work) -> Option<u64>),
    Logbook(fn(&Logbook) -> Option<u64>),
    EnteredCards,
}

const TRIES: (&str, Reading) = (
    "column-tries",
    Reading::Logbook(|it| Some(it.tries(None) as u64)),
);

#[rustfmt::skip]
pub fn findings(t: Locale, activity: &Activity) -> Vec<Finding> {
    let columns: &[(&str, Reading)] = match activity.experiment() {
        None if activity.measures_progress() => &[
            ("sparring-games", Reading::Work(|it| Some(it.tally.games()))),
            ("wins", Reading::Work(|it| Some(it.tally.wins))),
            ("memory-table-lessons", Reading::Work(|it| Some(it.lessons))),
            ("column-ways", Reading::Work(|it| it.ways)),
            ("column-progress", Reading::Work(|it| it.progress.map(u64::from))),
        ],
        None => &[("sparring-games", Reading::Work(|it| Some(it.tally.games())))],
        Some(Experiment::GoodData { .. }) => &[
            TRIES,
            ("column-first-guess", Reading::Logbook(|it| it.examined().next()?.0.guess)),
            ("column-first-exam", Reading::Logbook(|it| Some(it.examined().next()?.1.tally.score()))),
            ("column-best-exam", Reading::Logbook(|it| it.examined().map(|(_, exam)| exam.tally.score()).max())),
        ],
        Some(Experiment::Rewards { .. }) => &[
            TRIES,
            ("column-most-wins", Reading::Logbook(|it| most(it, Verdict::Win))),
            ("column-most-defeats", Reading::Logbook(|it| most(it, Verdict::Loss))),
            ("column-most-draws", Reading::Logbook(|it| most(it, Verdict::Draw))),
        ],
        Some(Experiment::Rules { .. }) => &[
            ("column-entry", Reading::EnteredCards),
            ("column-cards", Reading::Logbook(|it| Some(it.entered()?.len() as u64))),
            ("column-ways-first", Reading::Logbook(|it| Some(it.placing()?.ways.you_first))),
            ("column-ways-second", Reading::Logbook(|it| Some(it.placing()?.ways.machine_first))),
            ("column-points", Reading::Logbook(|it| Some(it.placing()?.points))),
            ("column-place", Reading::Logbook(|it| Some(it.placing()?.place as u64))),
        ],
    };
    columns.iter().map(|&(key, read)| Finding { heading: t.plain(key), t, read }).collect()
}

impl Finding {
    /// Empty where there is nothing to say.
    pub fn of(&self, work: &Work) -> String {
        let logbook = &work.achievements.logbook;
        let text = match self.read {
            Reading::Work(read) => read(work).map(|it| it.to_string()),
            Reading::Logbook(read) => read(logbook).map(|it| it.to_string()),
            Reading::EnteredCards => logbook.entered().map(|cards| self.t.cards(&cards)),
        };
        text.unwrap_or_default()
    }
}

/// Out of 100, at the end of any try.
fn most(logbook: &Logbook, ending: Verdict) -> Option<u64> {
    let tries = logbook.rewards.iter();
    tries.map(|it| it.curve.at_the_end().percent(ending)).max()
}
