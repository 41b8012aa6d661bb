//! The exam page: how good is a machine right now, against an examiner that never changes?

use askama::Template;
use engine::game::{Cell, Game, Mark, Side, Size};
use engine::lab::{Exam, SearchEffort, Tally, WaysToWin};
use serde::Serialize;

use crate::app::analysis::{ExamProgress, MOST_EXAM_GAMES};
use crate::model::MemoryKey;
use crate::web::draw::{Face, Layout, Mood, Sketch, replay_of_defeat};
use crate::web::http::{Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

const USUAL_GAMES: u32 = 20;
/// Further lost games are listed by number, without a drawing.
const DEFEATS_DRAWN: usize = 6;

#[derive(Template)]
#[template(path = "analysis/exam.html")]
struct ExamPage<'a> {
    layout: Layout,
    key: MemoryKey,
    machine: Phrase,
    exam: Exam,
    marks: &'a ExamProgress,
}

#[derive(Serialize)]
struct ExamData<'a> {
    status: &'static str,
    #[serde(flatten)]
    key: MemoryKey,
    #[serde(flatten)]
    exam: Exam,
    played: u64,
    /// Left out until the end, so that no program mistakes a partial result for the final one.
    #[serde(flatten)]
    result: Option<Tally>,
    score: Option<u64>,
    defeats: Vec<DefeatData<'a>>,
    is_outdated: bool,
    lesson_count: usize,
    training: Tally,
    training_score: Option<u64>,
    ways_to_win: Option<WaysToWin>,
}

#[derive(Serialize)]
struct DefeatData<'a> {
    game: u32,
    moves: &'a [Cell],
}

pub async fn show(cx: RequestContext) -> Result {
    let (key, params) = (cx.memory_key()?, &cx.params);
    let searches = SearchEffort::ALL.map(|effort| (effort.name(), effort));
    let games = params.number("games", 1..=MOST_EXAM_GAMES)?;
    let exam = Exam {
        examiner: cx.examiner()?,
        games: games.unwrap_or(USUAL_GAMES),
        seed: params.seed()?,
        search: params
            .one_of("search", &searches)?
            .unwrap_or(SearchEffort::Full),
    };
    let marks = cx.app().exams.marks(&cx.visitor, key, exam).await?;
    cx.answer(
        || ExamPage {
            layout: Layout::about(&cx, key),
            key,
            machine: cx.t.machine(key.machine, &cx.visitor),
            exam,
            marks: &marks,
        },
        || ExamData {
            status: if marks.is_finished {
                "finished"
            } else {
                "running"
            },
            key,
            exam,
            played: marks.tally.games(),
            result: marks.is_finished.then_some(marks.tally),
            score: marks.is_finished.then(|| marks.tally.score()),
            defeats: (marks.defeats.iter())
                .map(|(number, game)| DefeatData {
                    game: *number,
                    moves: game.moves(),
                })
                .collect(),
            is_outdated: marks.is_outdated,
            lesson_count: marks.lesson_count,
            training: marks.training,
            training_score: marks.training_score(),
            ways_to_win: marks.ways,
        },
    )
}

impl ExamPage<'_> {
    fn face(&self) -> Face {
        let Tally { wins, losses, .. } = self.marks.tally;
        let mood = match self.marks.is_finished {
            false => Mood::Puzzled,
            true if losses > wins => Mood::Worried,
            true => Mood::Happy,
        };
        Face::new(self.key.opponent, mood)
    }

    /// Each lost game's number and replay, and for the first few how it ended.
    fn defeats(&self) -> impl Iterator<Item = (u32, Url, Option<Sketch>)> {
        let sketch = |game: &Game| {
            let has_begun = game.position().to_move() == Side::First;
            Sketch::of(game.position(), if has_begun { Mark::O } else { Mark::X }).cropped()
        };
        (self.marks.defeats.iter().enumerate()).map(move |(place, (number, transcript))| {
            let game = transcript.replay();
            let drawn = (place < DEFEATS_DRAWN).then(|| sketch(&game));
            (*number, replay_of_defeat(self.key, &game), drawn)
        })
    }

    fn own_url(&self) -> Url {
        (Route::Exam.about(&self.key))
            .with("examiner", self.exam.examiner)
            .with("games", self.exam.games)
            .with("seed", self.exam.seed)
            .with("search", self.exam.search)
    }

    /// Each choice with the key of its label. None for a machine to which it makes no difference.
    fn searches(&self) -> Option<[(SearchEffort, &'static str); 3]> {
        let has_search = self.key.opponent.description().teaches_itself;
        (has_search && self.key.size != Size::CLASSIC).then_some([
            (SearchEffort::Full, "exam-search-on"),
            (SearchEffort::Quick, "exam-search-quick"),
            (SearchEffort::None, "exam-search-off"),
        ])
    }
}
