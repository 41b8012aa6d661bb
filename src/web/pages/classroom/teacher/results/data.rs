//! A run's results, for programs.

use serde::Serialize;

use super::{Row, RunResults};
use crate::model::{Answer, Date, Logbook, QuestionId, RunNumber};
use crate::web::pages::classroom::activity::{QuestionData, QuestionView};

#[derive(Serialize)]
pub struct RunData {
    run: RunNumber,
    activity: &'static str,
    date: Option<Date>,
    is_open: bool,
    out_of: usize,
    goals: Vec<String>,
    questions: Vec<QuestionData>,
    most_missed: Option<QuestionId>,
    pupils: Vec<RowData>,
}

#[derive(Serialize)]
pub struct RowData {
    /// `None` for the whole class.
    id: Option<String>,
    name: String,
    mark: Option<usize>,
    goals: Vec<bool>,
    games: u64,
    wins: u64,
    lessons: u64,
    ways_left: Option<u64>,
    progress: Option<u8>,
    answers: Vec<Option<AnswerData>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    logbook: Option<Logbook>,
}

#[derive(Serialize)]
struct AnswerData {
    question: QuestionId,
    option: Option<usize>,
    text: String,
    is_right: Option<bool>,
}

impl RunResults {
    pub(super) fn data(&self) -> RunData {
        RunData {
            run: self.run.number,
            activity: &self.run.activity.name,
            date: self.run.state.date.clone(),
            is_open: self.run.state.is_open,
            out_of: self.run.out_of(),
            goals: self.goals().map(|(name, _)| name).collect(),
            questions: self.questions.iter().map(QuestionView::data).collect(),
            most_missed: self.most_missed().cloned(),
            pupils: self.rows.iter().map(|row| self.row_data(row)).collect(),
        }
    }

    pub(super) fn row_data(&self, row: &Row) -> RowData {
        let work = &row.work;
        let answer = |(question, answer): (&QuestionView, &Option<Answer>)| {
            answer.as_ref().map(|answer| AnswerData {
                question: answer.question.clone(),
                option: answer.response.option(),
                text: question.label_of(&answer.response).to_owned(),
                is_right: answer.is_right,
            })
        };
        RowData {
            id: row.player().map(|it| it.to_string()),
            name: row.name.clone(),
            mark: self.mark(row),
            goals: self.goals().map(|(_, goal)| row.has_met(&goal)).collect(),
            games: work.tally.games(),
            wins: work.tally.wins,
            lessons: work.lessons,
            ways_left: work.ways,
            progress: work.progress,
            answers: self
                .questions
                .iter()
                .zip(&row.answers)
                .map(answer)
                .collect(),
            logbook: (self.run.activity.experiment()).map(|_| work.achievements.logbook.clone()),
        }
    }
}
