//! A run's results: each pupil's games, wins, progress and answers, on the page and as a file.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::Json;
use axum::response::IntoResponse;
use serde::Serialize;

use super::findings::{Column, columns};
use crate::app::classroom::{Poll, PupilProgress};
use crate::model::{Class, Logbook, PlayerId, QuestionId, Run, RunNumber};
use crate::web::http::{InClass, Locale, RequestContext, Result};
use crate::web::pages::classroom::activity::QuestionView;
use crate::web::pages::classroom::spreadsheet::{as_text, spreadsheet};
use crate::web::routes::Route;

#[derive(Template, Serialize)]
#[template(path = "classroom/teacher/results.html")]
pub struct RunResults {
    #[serde(skip)]
    t: Locale,
    #[serde(skip)]
    code: String,
    pub run: RunNumber,
    activity: &'static str,
    pupils: Vec<PupilResult>,
    #[serde(skip)]
    questions: Vec<QuestionView>,
    #[serde(skip)]
    columns: &'static [Column],
    pub most_missed: Option<QuestionId>,
}

#[derive(Serialize)]
struct PupilResult {
    #[serde(skip)]
    player: PlayerId,
    name: String,
    games: u64,
    wins: u64,
    /// Of their own machine: its lessons, its ways left, and how far that is towards the proof.
    lessons: usize,
    ways_left: Option<u64>,
    progress: Option<u8>,
    /// One for each question.
    answers: Vec<Option<GivenAnswer>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    logbook: Option<Logbook>,
}

#[derive(Serialize)]
pub struct GivenAnswer {
    question: QuestionId,
    option: usize,
    pub text: String,
    pub is_right: Option<bool>,
}

pub async fn download(InClass(class, cx): InClass) -> Result {
    let number = cx.params.number("run", 1..=u32::MAX)?.map(RunNumber);
    let run = cx.app().overviews.run(&cx.visitor, &class, number).await?;
    let results = RunResults::of(&cx, &class, &run).await?;
    if cx.wants_json {
        return Ok(Json(results).into_response());
    }
    let rows = [results.headings()]
        .into_iter()
        .chain(results.pupils.iter().map(|it| results.row(it)));
    spreadsheet(&cx, &format!("answers-{}-{}", class.code, run.number), rows)
}

impl RunResults {
    pub async fn of(cx: &RequestContext, class: &Class, run: &Run) -> Result<Self> {
        let (t, app) = (cx.t, cx.app());
        let mut overview = app.overviews.of_run(&cx.visitor, class, run).await?;
        t.sort_by_name(&mut overview.pupils, |it| &it.record.name);
        let polls = app.questions.for_teacher(&cx.visitor, class, run).await?;
        let questions: Vec<_> = polls
            .iter()
            .map(|poll| QuestionView::for_class(t, run, poll))
            .collect();
        let logbooks = app.experiments.logbooks(&cx.visitor, class, run).await?;
        // Rule cards have no machine that learns.
        let has_machines = run.activity.game_near(0).is_some();
        let result = |PupilProgress {
                          record, machine, ..
                      }: &PupilProgress| {
            let answer = |(poll, question): (&Poll, &QuestionView)| {
                let answer = poll.answers.iter().find(|it| it.pupil == record.player)?;
                Some(GivenAnswer {
                    question: answer.question.clone(),
                    option: answer.option,
                    text: question.options.get(answer.option)?.label.clone(),
                    is_right: answer.is_right,
                })
            };
            let (name, meter) = (t.name(&record.name), machine.meter.filter(|_| has_machines));
            PupilResult {
                player: record.player,
                name: match class.rehearsal_for {
                    Some(_) => t.say("simulated-name").with("name", name).to_string(),
                    None => name,
                },
                games: record.tally().games(),
                wins: record.tally().wins,
                lessons: machine.lessons,
                ways_left: meter.map(|meter| meter.ways),
                progress: meter.map(|meter| meter.percent()),
                logbook: logbooks.get(&Some(record.player)).cloned(),
                answers: polls.iter().zip(&questions).map(answer).collect(),
            }
        };
        Ok(Self {
            t,
            code: class.code.clone(),
            run: run.number,
            activity: &run.activity.name,
            pupils: overview.pupils.iter().map(result).collect(),
            columns: columns(run.activity.experiment()),
            most_missed: Poll::most_missed(&polls).map(|poll| poll.posed.round.id.clone()),
            questions,
        })
    }

    /// The questions that one pupil has answered.
    pub fn answers_of(&self, player: PlayerId) -> Vec<(&QuestionView, &GivenAnswer)> {
        let own = self.pupils.iter().filter(|it| it.player == player);
        let answers = own.flat_map(|it| self.questions.iter().zip(&it.answers));
        answers
            .filter_map(|(question, answer)| Some((question, answer.as_ref()?)))
            .collect()
    }

    /// Each marked question, with its index among all the questions.
    fn marked(&self) -> impl Iterator<Item = (usize, &QuestionView)> {
        self.questions
            .iter()
            .enumerate()
            .filter(|(_, it)| it.form().is_marked())
    }

    /// One for each of the experiment's columns.
    fn findings(&self, pupil: &PupilResult) -> impl Iterator<Item = Option<u64>> {
        let logbook = pupil.logbook.as_ref();
        (self.columns.iter()).map(move |&(_, read)| logbook.and_then(read))
    }

    fn is_most_missed(&self, question: &QuestionView) -> bool {
        self.most_missed.as_ref() == Some(question.id())
    }

    fn headings(&self) -> Vec<String> {
        let t = self.t;
        let fixed = [
            "column-name",
            "sparring-games",
            "wins",
            "memory-table-lessons",
            "column-ways",
            "column-progress",
            "column-right",
        ];
        let mut headings = Vec::from(fixed.map(|key| t.plain(key).to_owned()));
        headings.extend(self.columns.iter().map(|(key, _)| t.plain(key).to_owned()));
        for question in &self.questions {
            headings.push(format!("{}: {}", question.id(), question.text));
            if question.form().is_marked() {
                let key = if self.is_most_missed(question) {
                    "column-is-right-most-missed"
                } else {
                    "column-is-right"
                };
                headings.push(t.say(key).with("question", &question.id().0).to_string());
            }
        }
        headings
    }

    fn row(&self, pupil: &PupilResult) -> Vec<String> {
        let blank = |number: Option<u64>| number.map(|it| it.to_string()).unwrap_or_default();
        let counts = [
            Some(pupil.games),
            Some(pupil.wins),
            Some(pupil.lessons as u64),
            pupil.ways_left,
            pupil.progress.map(u64::from),
            Some(pupil.right()),
        ];
        let mut row = Vec::from_iter([as_text(&pupil.name)].into_iter().chain(counts.map(blank)));
        row.extend(self.findings(pupil).map(blank));
        for (question, answer) in self.questions.iter().zip(&pupil.answers) {
            row.push(
                answer
                    .as_ref()
                    .map(|it| as_text(&it.text))
                    .unwrap_or_default(),
            );
            if question.form().is_marked() {
                row.push(blank(
                    answer.as_ref().and_then(|it| it.is_right).map(u64::from),
                ));
            }
        }
        row
    }
}

impl PupilResult {
    fn right(&self) -> u64 {
        self.answers
            .iter()
            .flatten()
            .map(|it| u64::from(it.is_right == Some(true)))
            .sum()
    }
}

impl HtmlSafe for RunResults {}
