//! A run's results as a file: a row for each pupil who took part, with every answer and try.

use axum::Json;
use axum::response::IntoResponse;

use super::{Row, RunResults};
use crate::model::DataTry;
use crate::web::http::{InClass, Result};
use crate::web::pages::classroom::activity::QuestionView;
use crate::web::pages::classroom::class_forms::named_run;
use crate::web::pages::classroom::spreadsheet::{as_text, file_name, or_blank, spreadsheet};

/// A heading, and how to read each row's cell.
type Column<'a> = (String, Box<dyn Fn(&Row) -> String + 'a>);

pub async fn download(InClass(class, cx): InClass) -> Result {
    let run = named_run(&cx, &class).await?;
    let results = RunResults::of(&cx, &class, &run, "run").await?;
    if cx.wants_json {
        return Ok(Json(results.data()).into_response());
    }
    let columns = results.columns();
    let headings = columns
        .iter()
        .map(|(heading, _)| as_text(heading))
        .collect();
    let cells = |row| {
        columns
            .iter()
            .map(|(_, read)| as_text(&read(row)))
            .collect()
    };
    let rows = [headings].into_iter().chain(results.rows.iter().map(cells));
    spreadsheet(&cx, &file_name(&class, &run, "answers"), rows)
}

impl RunResults {
    fn columns(&self) -> Vec<Column<'_>> {
        let t = self.t;
        let mut columns = vec![column(t.say("column-name"), |row| row.name.clone())];
        for finding in self.findings() {
            columns.push(column(finding.heading, move |row| finding.of(&row.work)));
        }
        let heading = t.say("column-mark").with("total", self.run.out_of());
        columns.push(column(heading, |row| or_blank(self.mark(row))));
        for (index, question) in self.questions.iter().enumerate() {
            columns.extend(self.question_columns(index, question));
        }
        for (name, goal) in self.goals() {
            columns.push(column(name, move |row| {
                u8::from(row.has_met(&goal)).to_string()
            }));
        }
        let tries = self
            .rows
            .iter()
            .map(|row| row.work.achievements.logbook.data.len());
        for index in 0..tries.max().unwrap_or(0) {
            columns.extend(self.try_columns(index));
        }
        columns
    }

    /// The whole class's row has the show of hands, and how many of them were right.
    fn question_columns<'a>(
        &'a self,
        index: usize,
        question: &'a QuestionView,
    ) -> impl Iterator<Item = Column<'a>> {
        let is_by_hands = |row: &Row| row.player().is_none() && question.has_hands();
        let given = move |row: &Row| match &row.answers[index] {
            Some(answer) => question.label_of(&answer.response).to_owned(),
            None if is_by_hands(row) => {
                let hands = (question.open_options())
                    .map(|it| format!("{}: {}", it.label, question.hands_for(it)));
                Vec::from_iter(hands).join("; ")
            }
            None => String::new(),
        };
        let right = move |row: &Row| match &row.answers[index] {
            Some(answer) => or_blank(answer.is_right.map(u8::from)),
            None => or_blank(is_by_hands(row).then(|| question.right_hands())),
        };
        let heading = self.t.say(match self.is_most_missed(question) {
            true => "column-is-right-most-missed",
            false => "column-is-right",
        });
        let right = column(heading.with("question", &question.id().0), right);
        let given = column(format!("{}: {}", question.id(), question.text), given);
        [given]
            .into_iter()
            .chain(question.form().is_marked().then_some(right))
    }

    fn try_columns(&self, index: usize) -> [Column<'_>; 4] {
        let t = self.t;
        let of_try = |key: &str, read: fn(&Self, &DataTry) -> String| {
            let heading = t.say("column-of-try").with("number", index + 1);
            column(heading.with("what", t.plain(key)), move |row| {
                let one = row.work.achievements.logbook.data.get(index);
                one.map(|it| read(self, it)).unwrap_or_default()
            })
        };
        [
            of_try("data-trainers", |results, it| {
                results.t.trainers(&it.trainers)
            }),
            of_try("score-training", |_, it| it.training.score().to_string()),
            of_try("column-guess", |_, it| or_blank(it.guess)),
            of_try("score-exam", |_, it| {
                or_blank(it.exam.as_ref().map(|exam| exam.tally.score()))
            }),
        ]
    }
}

fn column<'a>(heading: impl ToString, read: impl Fn(&Row) -> String + 'a) -> Column<'a> {
    (heading.to_string(), Box::new(read))
}
