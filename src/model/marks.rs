//! What a run is marked on, and the markbook.

use engine::lab::experiments::CardGoal;

use super::{Activity, Date, Experiment, JourneyStep, Logbook, Pace, Pupil, Run, Stage};

/// Something that an activity asks of each pupil, apart from its ticket.
#[derive(Clone, Copy)]
pub enum RunGoal {
    /// As many wins as this stage asks for.
    Wins(&'static Stage),
    /// What the experiment of the stage with this index asks for.
    Experiment(usize, Experiment),
    Cards(CardGoal),
    Star(JourneyStep),
}

/// What the goals are judged by.
#[derive(Clone, Default)]
pub struct Achievements {
    /// Against the pupil's own machine.
    pub wins: u64,
    pub logbook: Logbook,
    pub stars: Vec<JourneyStep>,
}

pub struct Markbook {
    /// Oldest first.
    pub runs: Vec<Run>,
    pub rows: Vec<MarkbookRow>,
}

pub struct MarkbookRow {
    pub pupil: Pupil,
    /// One for each run, and `None` where the pupil took no part.
    pub entries: Vec<Option<MarkbookEntry>>,
}

#[derive(Clone, Copy, Default)]
pub struct MarkbookEntry {
    /// `None` if they answered none of the ticket's questions.
    pub mark: Option<u32>,
    /// Written answers that wait for the teacher.
    pub unmarked: u32,
    pub goals: u32,
}

impl Activity {
    /// An activity with an experiment is about that, and not about the games played in between.
    pub fn goals(&'static self) -> Vec<RunGoal> {
        let stages = self.stages.iter().enumerate();
        match self.experiment() {
            Some(Experiment::Rules { .. }) => CardGoal::ALL.map(RunGoal::Cards).into(),
            Some(_) => stages
                .filter_map(|(index, it)| Some(RunGoal::Experiment(index, it.experiment?)))
                .collect(),
            None => (self.stages.iter())
                .filter_map(|it| {
                    it.step
                        .map(RunGoal::Star)
                        .or(it.wins.map(|_| RunGoal::Wins(it)))
                })
                .collect(),
        }
    }

    /// Whether it is about how far each pupil brings a machine of their own towards the proof.
    pub fn measures_progress(&self) -> bool {
        self.experiment().is_none() && !self.is_the_journey() && self.own_stage().is_some()
    }

    pub fn goals_met(&'static self, achievements: &Achievements) -> u32 {
        let met = self
            .goals()
            .into_iter()
            .map(|goal| goal.is_met(achievements));
        met.map(u32::from).sum()
    }
}

impl RunGoal {
    pub fn is_met(
        self,
        Achievements {
            wins,
            logbook,
            stars,
        }: &Achievements,
    ) -> bool {
        match self {
            Self::Wins(stage) => Some(*wins) >= stage.wins,
            Self::Experiment(stage, experiment) => logbook.has_done(stage, experiment),
            Self::Cards(goal) => logbook.cards.and_then(|note| note.best) >= Some(goal),
            Self::Star(step) => stars.contains(&step),
        }
    }
}

impl Run {
    /// A mark for each question of the ticket or, in the journey, for each star.
    pub fn out_of(&self) -> usize {
        match self.activity.is_the_journey() {
            true => JourneyStep::ALL.len(),
            false => self.ticket().len(),
        }
    }

    /// What tells it from the activity's other runs. Those of earlier releases have no date.
    pub fn date_or_number(&self) -> String {
        (self.state.date.as_ref()).map_or_else(|| format!("#{}", self.number), Date::to_string)
    }

    /// Whether it has been set, or led beyond its lobby.
    pub fn has_begun(&self) -> bool {
        self.state.pace == Pace::Pupil || self.furthest_stage() > 0 || self.state.is_open
    }
}

impl Markbook {
    /// The sum of a pupil's marks, and of what those runs were out of. A run without a mark adds to neither.
    pub fn total(&self, row: &MarkbookRow) -> (u32, usize) {
        let marked = self.runs.iter().zip(row.marks());
        let marked = marked.filter_map(|(run, mark)| Some((mark?, run.out_of())));
        marked.fold((0, 0), |sum, next| (sum.0 + next.0, sum.1 + next.1))
    }
}

impl MarkbookRow {
    pub fn marks(&self) -> impl Iterator<Item = Option<u32>> {
        self.entries
            .iter()
            .map(|entry| entry.and_then(|it| it.mark))
    }

    pub fn goals(&self) -> u32 {
        self.entries.iter().flatten().map(|it| it.goals).sum()
    }
}
