//! An activity: the stages that a teacher leads a class through. Each is a file in `activities/`.

use std::sync::{Arc, LazyLock};

use engine::game::{Side, Size, Verdict};
use engine::lab::experiments::{DataTrial, RewardTrial};
use engine::opponent::Opponent;
use rust_embed::Embed;
use serde::{Deserialize, Serialize};

use super::{JourneyStep, Question};

#[derive(Embed)]
#[folder = "activities"]
struct ActivityFiles;

static ALL: LazyLock<Vec<Activity>> = LazyLock::new(|| {
    let read = |path: std::borrow::Cow<str>| {
        let (name, file) = (path.strip_suffix(".json")?, ActivityFiles::get(&path)?);
        let activity = serde_json::from_slice(&file.data).expect("an activity's file is valid");
        Some(Activity {
            name: name.to_owned(),
            ..activity
        })
    };
    let mut all: Vec<_> = ActivityFiles::iter().filter_map(read).collect();
    all.sort_by_key(|activity| (activity.is_the_journey(), activity.order));
    all
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    /// Its file's name, which also begins the keys of its wording.
    #[serde(skip)]
    pub name: String,
    pub order: u8,
    /// The youngest and the oldest pupils that it suits.
    pub ages: [u8; 2],
    pub ideas: Vec<BigIdea>,
    pub stages: Vec<Stage>,
}

/// AI4K12's five big ideas, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BigIdea {
    Perception,
    RepresentationAndReasoning,
    Learning,
    NaturalInteraction,
    SocietalImpact,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub name: String,
    pub kind: StageKind,
    pub minutes: u8,
    pub game: Option<Arrangement>,
    /// Takes the place of `game` where one game is played at a time: at the projector, or at a pupil's own pace.
    pub game_alone: Option<Arrangement>,
    /// The step of the journey that is this stage's goal.
    pub step: Option<JourneyStep>,
    /// How many wins each pupil needs. With `None`, the goal is to make the machine unbeatable.
    pub wins: Option<u64>,
    #[serde(default)]
    pub questions: Vec<Arc<Question>>,
    pub experiment: Option<Experiment>,
    pub shows: Option<Showing>,
    /// The id of an earlier prediction, which the projector shows beside what came of it.
    pub recalls: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "tool", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Experiment {
    /// With `map`, a result also shows the openings that the machine has seen.
    GoodData { tries: usize, map: bool },
    /// `goal` is the ending that the machine is to come to most often.
    Rewards { tries: usize, goal: Verdict },
    /// With `tournament`, lists can be entered.
    Rules { tournament: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Showing {
    /// Everyone's training score against their exam score.
    Scores,
    SelfPlay,
    Tournament,
    /// Written rules beside learned ones and search.
    ThreeWays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StageKind {
    Lobby,
    Question,
    Play,
    Experiment,
    Watch,
    Results,
}

/// How a class plays: as its stage says, or else as its teacher's settings do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrangement {
    pub opponent: Opponent,
    #[serde(default)]
    pub board: Size,
    #[serde(default)]
    pub machine_begins: bool,
    pub machine_each: bool,
    pub hints: HintMode,
    /// Fixes a new machine's seed, and so how many games it takes to become unbeatable.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HintMode {
    Off,
    /// Every pupil is led to the likeliest win.
    Best,
    /// Each pupil is led to a different weakness.
    Different,
}

impl Activity {
    /// Those that a teacher can lead.
    pub fn all() -> &'static [Self] {
        &ALL[..ALL.partition_point(|it| !it.is_the_journey())]
    }

    /// Those, and then the journey.
    pub fn assignable() -> &'static [Self] {
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|activity| activity.name == name)
    }

    /// The journey has no exit ticket, and is done only at a pupil's own pace.
    pub fn is_the_journey(&self) -> bool {
        self.stages.iter().any(|stage| stage.step.is_some())
    }

    pub fn minutes(&self) -> u32 {
        self.stages.iter().map(|it| u32::from(it.minutes)).sum()
    }

    /// Every built-in question, with the index of its stage.
    pub fn questions(&self) -> impl Iterator<Item = (usize, &Question)> {
        let stages = self.stages.iter().enumerate();
        stages.flat_map(|(index, stage)| stage.questions.iter().map(move |it| (index, &**it)))
    }

    /// Its first experiment. Any others use the same tool.
    pub fn experiment(&self) -> Option<Experiment> {
        self.stages.iter().find_map(|stage| stage.experiment)
    }

    /// The stage in which each pupil first plays a machine of their own.
    pub fn own_stage(&self) -> Option<&Stage> {
        (self.stages.iter()).find(|stage| stage.game.is_some_and(|game| game.machine_each))
    }
}

impl Stage {
    pub fn is_ticket(&self) -> bool {
        self.name == "ticket"
    }
}

impl Experiment {
    /// The opponent that pupils train or configure in this experiment.
    pub fn opponent(self) -> Opponent {
        match self {
            Self::GoodData { .. } => DataTrial::LEARNER,
            Self::Rewards { .. } => RewardTrial::LEARNER,
            Self::Rules { .. } => Opponent::CARDS,
        }
    }
}

impl BigIdea {
    pub const ALL: [Self; 5] = [
        Self::Perception,
        Self::RepresentationAndReasoning,
        Self::Learning,
        Self::NaturalInteraction,
        Self::SocietalImpact,
    ];
}

impl Arrangement {
    pub fn pupils_seat(self) -> Side {
        if self.machine_begins {
            Side::Second
        } else {
            Side::First
        }
    }
}
