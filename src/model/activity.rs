//! An activity: the stages that a teacher leads a class through. Each is a file in `activities/`.

use std::sync::LazyLock;

use engine::game::{Side, Size, Verdict};
use engine::lab::experiments::{DataTrial, RewardTrial};
use engine::opponent::Opponent;
use rust_embed::Embed;
use serde::{Deserialize, Serialize};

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
    all.sort_by_key(|activity| activity.order);
    all
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    /// Its file's name, which also begins the keys of its wording.
    #[serde(skip)]
    pub name: String,
    order: u8,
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
    /// How many wins each pupil needs. With `None`, the goal is to make the machine unbeatable.
    pub wins: Option<u64>,
    #[serde(default)]
    pub questions: Vec<Question>,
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

#[derive(Debug, Deserialize)]
pub struct Question {
    pub id: String,
    #[serde(flatten)]
    pub form: QuestionForm,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "form", rename_all = "kebab-case")]
pub enum QuestionForm {
    /// Its options are in the locales. `right` counts from 0.
    Choice { options: usize, right: usize },
    /// A choice that has no right answer.
    Opinion { options: usize },
    /// A guess at a number that the class will find out: up to each limit, or more than the last.
    Estimate { limits: Vec<u64> },
    /// Where a machine will play, after a lesson that the teacher puts on the projector.
    ShownLesson,
    /// Where a machine will play, after the lesson from the pupil's own first win.
    OwnLesson,
    /// Which of `rote` and `learner` would block, had they both lost the pupil's first win.
    WhoBlocks,
    /// A vote on which of two learners will lose fewer of these games.
    Race { runners: [Opponent; 2], games: u32 },
}

impl Activity {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|activity| activity.name == name)
    }

    pub fn minutes(&self) -> u32 {
        self.stages.iter().map(|it| u32::from(it.minutes)).sum()
    }

    /// Every question, with the index of its stage.
    pub fn questions(&self) -> impl Iterator<Item = (usize, &Question)> {
        let stages = self.stages.iter().enumerate();
        stages.flat_map(|(index, stage)| stage.questions.iter().map(move |it| (index, it)))
    }

    /// The last game up to this stage or, if there is none, the first one after it.
    pub fn game_near(&self, stage: usize) -> Option<Arrangement> {
        let (until_now, later) = self.stages.split_at_checked(stage + 1)?;
        until_now.iter().rev().chain(later).find_map(|it| it.game)
    }

    /// Its first experiment. Any others use the same tool.
    pub fn experiment(&self) -> Option<Experiment> {
        self.stages.iter().find_map(|stage| stage.experiment)
    }

    /// The game from which pupils' own lessons are drawn.
    pub fn own_game(&self) -> Option<Arrangement> {
        let mut games = self.stages.iter().filter_map(|stage| stage.game);
        games.find(|game| game.machine_each)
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

impl QuestionForm {
    /// Whether it has a right answer, which is kept secret until the teacher reveals it.
    pub fn is_marked(&self) -> bool {
        !matches!(
            self,
            Self::Opinion { .. } | Self::Estimate { .. } | Self::Race { .. }
        )
    }

    /// Whether each pupil is asked about a board of their own.
    pub fn is_personal(&self) -> bool {
        matches!(self, Self::OwnLesson | Self::WhoBlocks)
    }

    /// For an estimate, gives the option that a number falls in.
    pub fn option_for(&self, number: u64) -> Option<usize> {
        let Self::Estimate { limits } = self else {
            return None;
        };
        Some(limits.partition_point(|&limit| limit < number))
    }

    pub fn option_count(&self) -> usize {
        match self {
            Self::Choice { options, .. } | Self::Opinion { options } => *options,
            Self::Estimate { limits } => limits.len() + 1,
            Self::ShownLesson | Self::OwnLesson => Size::CLASSIC.cell_count().into(),
            Self::WhoBlocks => 4,
            Self::Race { runners, .. } => runners.len(),
        }
    }
}
