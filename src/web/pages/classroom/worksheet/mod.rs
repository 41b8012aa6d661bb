//! An activity's worksheet, blank or with its answers written in. It needs no device, and the engine
//! works out all its figures.

mod boards;
mod experiments;

use askama::Template;
use engine::game::{Mark, Position, Side, Size};
use engine::lab::Worksheet;
use serde::Serialize;

use super::activity::{QuestionData, QuestionView};
use super::handout::Handout;
use crate::model::Experiment;
use crate::web::draw::{Layout, Sketch, cell_names};
use crate::web::http::{Locale, Phrase, RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/worksheet.html")]
struct WorksheetPage<'a> {
    layout: Layout,
    handout: Handout,
    with_answers: bool,
    tasks: &'a [Task],
    /// Empty unless this is the key.
    ticket: &'a [QuestionView],
}

#[derive(Serialize)]
struct WorksheetData<'a> {
    activity: &'a str,
    tasks: &'a [Task],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ticket: Vec<QuestionData>,
}

#[derive(Serialize)]
struct Task {
    title: Phrase,
    text: Phrase,
    /// Its first row holds the headings.
    table: Vec<Vec<String>>,
    figures: Vec<WorksheetFigure>,
    questions: Vec<WorksheetQuestion>,
}

/// A drawn board with a caption, and perhaps a line to write on.
#[derive(Serialize)]
struct WorksheetFigure {
    #[serde(skip)]
    sketch: Sketch,
    position: String,
    caption: Phrase,
    is_asked: bool,
    answer: Option<String>,
}

#[derive(Serialize)]
struct WorksheetQuestion {
    text: Phrase,
    answer: Option<String>,
}

/// Writes the tasks, with or without their answers.
struct WorksheetWriter<'a> {
    t: Locale,
    sheet: &'a Worksheet,
    with_answers: bool,
}

pub async fn questions(cx: RequestContext) -> Result {
    show(cx, false).await
}

pub async fn answers(cx: RequestContext) -> Result {
    show(cx, true).await
}

async fn show(cx: RequestContext, with_answers: bool) -> Result {
    let handout = Handout::of(&cx)?;
    let writer = WorksheetWriter {
        t: cx.t,
        sheet: cx
            .app()
            .positions
            .worksheet(&cx.visitor, with_answers)
            .await?,
        with_answers,
    };
    let tasks = match handout.activity.experiment() {
        None => vec![writer.rules(), writer.learning(), writer.proof()],
        Some(Experiment::GoodData { .. }) => writer.good_data(&cx).await?,
        Some(Experiment::Rewards { .. }) => writer.rewards(&cx).await?,
        Some(Experiment::Rules { .. }) => vec![writer.cards(), writer.search()],
    };
    let mut ticket = handout.ticket(&cx, with_answers).await?;
    ticket.retain(|_| with_answers);
    let activity = &handout.activity.name;
    cx.answer(
        || WorksheetPage {
            layout: Layout::new(&cx),
            handout,
            with_answers,
            tasks: &tasks,
            ticket: &ticket,
        },
        || WorksheetData {
            activity,
            tasks: &tasks,
            ticket: ticket.iter().map(QuestionView::data).collect(),
        },
    )
}

impl WorksheetWriter<'_> {
    fn figure(
        &self,
        position: &Position,
        caption: Phrase,
        answer: Option<String>,
    ) -> WorksheetFigure {
        let [crosses, noughts] =
            Side::BOTH.map(|side| cell_names(Size::CLASSIC, position.marks(side)));
        let label = match position.played() {
            0 => self.t.say("sheet-cells-label"),
            _ => self
                .t
                .say("sheet-board-label")
                .with("crosses", crosses)
                .with("noughts", noughts),
        };
        WorksheetFigure {
            sketch: Sketch::of(position, Mark::X).labelled(label),
            position: position.diagram(),
            caption,
            is_asked: answer.is_some(),
            answer: answer.filter(|_| self.with_answers),
        }
    }

    fn question(&self, text: &str, answer: &str) -> WorksheetQuestion {
        self.worked_out(self.say(text), self.say(answer))
    }

    fn worked_out(&self, text: Phrase, answer: impl ToString) -> WorksheetQuestion {
        let answer = self.with_answers.then(|| answer.to_string());
        WorksheetQuestion { text, answer }
    }

    /// With the keys of its title and its text.
    fn task(&self, title: &str, text: &str) -> Task {
        Task {
            title: self.say(title),
            text: self.say(text),
            table: Vec::new(),
            figures: Vec::new(),
            questions: Vec::new(),
        }
    }

    fn say(&self, key: &str) -> Phrase {
        self.t.say(key)
    }
}
