//! One run of an activity in one class: where it stands, and what the teacher has done in it.

use std::collections::{BTreeMap, BTreeSet};

use derive_more::Display;
use engine::game::{Game, Position, Size};
use engine::lab::LessonPuzzle;
use engine::opponent::Opponent;
use serde::{Deserialize, Serialize};

use super::document::{cells, numbers};
use super::{Activity, Arrangement, PlayerId, Question, RunNumber, Stage};

pub const MOST_RUNS: u32 = 200;
/// How often one run may ask its questions anew, with another lesson or other runners.
pub const MOST_ROUNDS: usize = 50;

#[derive(Clone, Debug)]
pub struct Run {
    pub number: RunNumber,
    pub activity: &'static Activity,
    pub state: RunState,
}

/// Stored as JSON, so a new field needs only its default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RunState {
    pub stage: usize,
    /// No pupil has a device: they take turns at the projector, and show their hands.
    pub projector_only: bool,
    pub revealed: BTreeSet<QuestionId>,
    /// For each question, the hands that were counted for each option.
    pub hands: BTreeMap<QuestionId, Vec<u32>>,
    /// For each question that the teacher sets up, what it has been asked about, oldest first.
    pub rounds: BTreeMap<String, Vec<RoundSubject>>,
}

/// A question's own id, and from its second round on a number too: `cell`, `cell-2`.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    Serialize,
    Deserialize
)]
pub struct QuestionId(pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoundSubject {
    /// Kept as it was shown, since the machine may go on learning.
    Lesson {
        pupil: Option<PlayerId>,
        puzzle: PuzzleRow,
    },
    Runners([Opponent; 2]),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleRow {
    held: Vec<u16>,
    open: Vec<u16>,
    star: u16,
    position: String,
    right: Vec<u16>,
}

/// One round of a question in a run.
#[derive(Clone, Debug)]
pub struct QuestionRound {
    pub id: QuestionId,
    pub question: &'static Question,
    pub stage: usize,
    pub subject: Option<RoundSubject>,
    pub is_revealed: bool,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub pupil: PlayerId,
    pub question: QuestionId,
    /// From 0.
    pub option: usize,
    /// `None` unless the question is marked.
    pub is_right: Option<bool>,
    /// The game from which the pupil's own board was drawn.
    pub game: Option<Game>,
}

impl Run {
    pub fn new(number: RunNumber, activity: &'static Activity) -> Self {
        let state = RunState::default();
        Self {
            number,
            activity,
            state,
        }
    }

    pub fn stage(&self) -> &'static Stage {
        let stages = &self.activity.stages;
        &stages[self.state.stage.min(stages.len() - 1)]
    }

    pub fn is_at_its_end(&self) -> bool {
        self.state.stage + 1 >= self.activity.stages.len()
    }

    /// A stage's game, as this run plays it.
    pub fn arranged(&self, game: Arrangement) -> Arrangement {
        Arrangement {
            machine_each: game.machine_each && !self.state.projector_only,
            ..game
        }
    }

    /// Every round of every question, past and future, in order.
    pub fn rounds(&self) -> impl Iterator<Item = QuestionRound> {
        self.activity
            .questions()
            .flat_map(move |(stage, question)| {
                let rounds = self.state.rounds.get(&question.id);
                let rounds = rounds.map_or(&[][..], Vec::as_slice);
                (0..rounds.len().max(1)).map(move |round| {
                    let id = QuestionId(match round {
                        0 => question.id.clone(),
                        _ => format!("{}-{}", question.id, round + 1),
                    });
                    QuestionRound {
                        is_revealed: self.state.revealed.contains(&id),
                        subject: rounds.get(round).cloned(),
                        id,
                        question,
                        stage,
                    }
                })
            })
    }

    pub fn round(&self, id: &str) -> Option<QuestionRound> {
        self.rounds().find(|round| round.id.0 == id)
    }

    /// The questions of the present stage, each in its latest round.
    pub fn present_rounds(&self) -> Vec<QuestionRound> {
        let latest = |question: &Question| {
            let rounds = self.rounds().filter(|it| it.question.id == question.id);
            rounds.last()
        };
        self.stage().questions.iter().filter_map(latest).collect()
    }
}

impl PuzzleRow {
    pub fn new(puzzle: &LessonPuzzle) -> Self {
        Self {
            held: numbers(puzzle.held),
            open: numbers(puzzle.open),
            star: puzzle.star.number(),
            position: puzzle.position.diagram(),
            right: numbers(puzzle.right),
        }
    }

    pub fn read(&self) -> Option<LessonPuzzle> {
        let size = Size::CLASSIC;
        let cells = |numbers| cells(size, numbers);
        Some(LessonPuzzle {
            held: cells(&self.held)?,
            open: cells(&self.open)?,
            star: size.cell(self.star)?,
            position: Position::from_diagram(size, &self.position)?,
            right: cells(&self.right)?,
        })
    }
}
