//! The worksheet, blank or with its answers written in.

use askama::Template;
use engine::game::{Mark, Position, Side, Size, Verdict};
use engine::lab::Worksheet;
use serde::Serialize;

use crate::web::draw::{Layout, Sketch, cell_names};
use crate::web::http::{Locale, Phrase, RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/worksheet.html")]
struct WorksheetPage<'a> {
    layout: Layout,
    with_answers: bool,
    tasks: &'a [Task],
}

#[derive(Serialize)]
struct WorksheetData<'a> {
    tasks: &'a [Task],
}

#[derive(Serialize)]
struct Task {
    title: Phrase,
    text: Phrase,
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
    answer: Option<Phrase>,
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
    let (positions, visitor) = (&cx.app().positions, &cx.visitor);
    let author = WorksheetWriter {
        t: cx.t,
        sheet: positions.worksheet(visitor, with_answers).await?,
        with_answers,
    };
    let tasks = [
        author.rules(),
        author.learning(),
        author.search(),
        author.proof(),
    ];
    cx.answer(
        || WorksheetPage {
            layout: Layout::new(&cx),
            with_answers,
            tasks: &tasks,
        },
        || WorksheetData { tasks: &tasks },
    )
}

impl WorksheetWriter<'_> {
    fn rules(&self) -> Task {
        let puzzles = [
            (&self.sheet.block, "sheet-block"),
            (&self.sheet.fork, "sheet-fork"),
        ];
        let figures = puzzles.map(|(puzzle, key)| {
            let answer = cell_names(Size::CLASSIC, puzzle.answer);
            let mut figure = self.figure(&puzzle.position, self.say(key), Some(answer));
            if self.with_answers {
                figure.sketch = figure.sketch.starred(puzzle.answer);
            }
            figure
        });
        let empty = Position::empty(Size::CLASSIC);
        let mut numbered = self.figure(&empty, self.say("sheet-cells"), None);
        for cell in Size::CLASSIC.cells() {
            numbered.sketch = numbered.sketch.noted(cell, cell);
        }
        Task {
            title: self.say("sheet-rules"),
            text: self.say("sheet-rules-text"),
            figures: [numbered].into_iter().chain(figures).collect(),
            questions: Vec::new(),
        }
    }

    fn learning(&self) -> Task {
        let defeat = self.figure(self.sheet.defeat.position(), self.say("sheet-defeat"), None);
        let threats = self.sheet.recognitions.iter().map(|threat| {
            let answer = match (threat.by_rote, threat.by_learner) {
                (true, true) => "sheet-both",
                (true, false) => "opponent-rote",
                (false, true) => "opponent-learner",
                (false, false) => "sheet-neither",
            };
            let answer = Some(self.say(answer).to_string());
            self.figure(&threat.position, self.say("sheet-who-blocks"), answer)
        });
        Task {
            title: self.say("sheet-learning"),
            text: self.say("sheet-learning-text"),
            figures: [defeat].into_iter().chain(threats).collect(),
            questions: vec![self.question("sheet-why-fewer", "sheet-why-fewer-answer")],
        }
    }

    fn search(&self) -> Task {
        let endgame = &self.sheet.endgame;
        let start = self.figure(endgame, self.say("sheet-x-to-move"), None);
        let moves = endgame.successors().zip(&self.sheet.endgame_values);
        let branches = moves.map(|((cell, position), (_, value))| {
            let answer = match value.verdict {
                Verdict::Win => "sheet-x-wins",
                Verdict::Draw => "sheet-draw",
                Verdict::Loss => "sheet-o-wins",
            };
            let caption = self.t.say("sheet-x-takes").with("cell", cell.number());
            let mut figure = self.figure(&position, caption, Some(self.say(answer).to_string()));
            figure.sketch = figure.sketch.shaded(cell.into());
            figure
        });
        Task {
            title: self.say("sheet-search"),
            text: self.say("sheet-search-text"),
            figures: [start].into_iter().chain(branches).collect(),
            questions: vec![self.question("sheet-pruning", "sheet-pruning-answer")],
        }
    }

    fn proof(&self) -> Task {
        Task {
            title: self.say("sheet-proof"),
            text: self.say("sheet-proof-text"),
            figures: Vec::new(),
            questions: vec![
                self.question("sheet-proved", "sheet-proved-answer"),
                self.question("sheet-elsewhere", "sheet-elsewhere-answer"),
            ],
        }
    }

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
        WorksheetQuestion {
            text: self.say(text),
            answer: self.with_answers.then(|| self.say(answer)),
        }
    }

    fn say(&self, key: &str) -> Phrase {
        self.t.say(key)
    }
}
