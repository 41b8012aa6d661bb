//! Where an activity stands, for programs. Nothing here gives an answer away before its reveal.

use serde::Serialize;

use super::question::{QuestionData, QuestionView};
use super::wording::StageText;
use crate::model::{Experiment, Run, RunNumber, StageKind};
use crate::web::http::{Locale, Phrase};

#[derive(Default, Serialize)]
pub struct ActivityData {
    activity: Option<&'static str>,
    run: Option<RunNumber>,
    stages: Vec<StageData>,
    stage: Option<StageData>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    questions: Vec<QuestionData>,
}

#[derive(Serialize)]
struct StageData {
    index: usize,
    name: &'static str,
    kind: StageKind,
    title: Phrase,
    #[serde(skip_serializing_if = "Option::is_none")]
    experiment: Option<Experiment>,
}

impl ActivityData {
    /// Of `questions`, it keeps those of the present stage.
    pub fn new(t: Locale, run: Option<&Run>, questions: &[QuestionView]) -> Self {
        let Some(run) = run else {
            return Self::default();
        };
        let stages = || {
            run.activity
                .stages
                .iter()
                .enumerate()
                .map(|(index, stage)| StageData {
                    index,
                    name: &stage.name,
                    kind: stage.kind,
                    title: t.stage(run.activity, stage, StageText::Title),
                    experiment: stage.experiment,
                })
        };
        let present = questions.iter().filter(|question| question.is_present);
        Self {
            activity: Some(&run.activity.name),
            run: Some(run.number),
            stages: stages().collect(),
            stage: stages().nth(run.state.stage),
            questions: present.map(QuestionView::data).collect(),
        }
    }
}
