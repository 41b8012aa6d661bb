//! The memory page: what a machine has learned, how it went, and the ways to teach it more.

use askama::Template;
use engine::game::{Cell, Game, Size, Verdict};
use engine::lab::{Curve, Point, Sparring, WaysToWin};
use engine::opponent::{Dials, Opponent, Rewards};
use serde::Serialize;

use super::lessons::LessonList;
use super::proof::ProofCard;
use super::training::{TrainRight, TrainingData, TrainingView, USUAL_GAMES, watching};
use super::transfer::ImportReportCard;
use crate::app::memory::{LARGEST_FILE_MB, MOST_GAMES, Report};
use crate::model::{Act, MachineId, MemoryKey};
use crate::web::draw::{Chip, CurveChart, Face, Layout, Mood, board_chips, on_board};
use crate::web::http::{Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

/// The table behind the curve has about this many rows at most.
const TABLE_ROWS: usize = 25;

#[derive(Template)]
#[template(path = "memory/overview.html")]
struct MemoryPage<'a> {
    layout: Layout,
    key: MemoryKey,
    machine: Phrase,
    curve: &'a Curve,
    proof: &'a ProofCard,
    lessons: &'a LessonList<'a>,
    run: Option<TrainingView>,
    /// The page of another of this machine's memories, which is being trained.
    trains_another: Option<Url>,
    report: Option<ImportReportCard<'a>>,
    /// Whether the address names a report, which may have been forgotten by now.
    follows_import: bool,
    rewards: Option<Rewards>,
    dials: Option<Dials>,
    right: TrainRight,
    offers_clear: bool,
    offers_challenge: bool,
    own_machine: Url,
}

#[derive(Serialize)]
struct MemoryData<'a> {
    #[serde(flatten)]
    key: MemoryKey,
    lessons: Box<dyn erased_serde::Serialize + 'a>,
    lesson_count: usize,
    page: Option<usize>,
    pages: usize,
    games: u64,
    training_games: u64,
    curve: Vec<Point>,
    ways_to_win: Option<WaysToWin>,
    weakness: Option<&'a [Cell]>,
    run: Option<TrainingData>,
    imported: Option<&'a Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rewards: Option<Rewards>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dials: Option<Dials>,
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, visitor, key) = (cx.t, &cx.visitor, cx.memory_key()?);
    // The run is read first, so that a finished run is never shown beside an older memory.
    let run = TrainingView::for_page(&cx, key);
    let snapshot = cx.app().memories.view(&cx.visitor, key).await?;
    let page = cx.params.number("page", 1..=1_000_000_usize)?;
    let imported = cx.params.number("imported", 0..=u64::MAX)?;
    let report = imported.and_then(|number| cx.app().imports.kept_report(key.machine, number));
    let proof = ProofCard::of(&cx, key, &snapshot).await?;
    let lessons = LessonList::new(t, key, snapshot.memory(), page.unwrap_or(1));
    let (curve, machine) = (&snapshot.knowledge.curve, visitor.own_machine());
    let owner = cx.app().overviews.owner_of(visitor, key.machine).await?;
    let trained = curve.latest().training.games();
    let clear = Act::Clear(key.machine);
    cx.answer(
        || MemoryPage {
            layout: Layout::about(&cx, key),
            key,
            machine: owner.map_or_else(
                || t.machine(key.machine, visitor),
                |name| t.say("machine-of").with("name", t.name(&name)),
            ),
            curve,
            proof: &proof,
            lessons: &lessons,
            // A card about another memory, or about games that a clear has taken since, would mislead.
            run: run.filter(|run| {
                run.plan.key == key
                    && (run.is_running()
                        || run.was_cleared()
                        || run.progress.tally.games() <= trained)
            }),
            trains_another: run
                .filter(|run| run.plan.key != key && run.is_running())
                .map(|run| watching(run.plan.key)),
            report: report
                .as_deref()
                .map(|report| ImportReportCard { t, report }),
            follows_import: imported.is_some(),
            rewards: snapshot.memory().rewards(),
            dials: snapshot.memory().dials(),
            right: TrainRight::of(&cx, key.machine),
            offers_clear: visitor.can(clear) || visitor.needs_key(clear),
            offers_challenge: key.machine == MachineId::Own(visitor.player),
            own_machine: Route::Memory.about(&MemoryKey { machine, ..key }),
        },
        || MemoryData {
            key,
            lessons: lessons.data(page.is_some()),
            lesson_count: snapshot.memory().lesson_count(),
            page: page.map(|_| lessons.page),
            pages: lessons.pages,
            games: curve.latest().people.games(),
            training_games: curve.latest().training.games(),
            curve: curve.points().collect(),
            ways_to_win: proof.ways,
            weakness: proof.weakness.as_ref().map(Game::moves),
            run: run.map(TrainingView::data),
            imported: report.as_deref(),
            rewards: snapshot.memory().rewards(),
            dials: snapshot.memory().dials(),
        },
    )
}

impl MemoryPage<'_> {
    fn face(&self) -> Face {
        let mood = if self.proof.is_complete() {
            Mood::Proud
        } else {
            Mood::Ready
        };
        Face::new(self.key.opponent, mood)
    }

    fn learners(&self) -> impl Iterator<Item = Chip> {
        let (t, key) = (self.layout.t, self.key);
        let learners = Opponent::all().filter(move |it| it.learns() && it.plays(key.size));
        learners.map(move |opponent| {
            let link = Route::Memory.about(&MemoryKey { opponent, ..key });
            Chip::new(t.name_of(opponent), link, opponent == key.opponent)
        })
    }

    fn boards(&self) -> Vec<Chip> {
        let link = |size| Route::Memory.about(&on_board(self.key, size));
        board_chips(self.layout.t, self.key.size, link)
    }

    /// Each sparring partner, and whether the form starts with it chosen.
    fn partners(&self) -> impl Iterator<Item = (Sparring, bool)> {
        let last = self
            .run
            .map(|run| run.plan.sparring)
            .filter(|last| last.plays(self.key.size));
        let usual = Sparring::usual_for(self.key.opponent, self.key.size);
        let chosen = self.layout.typed("sparring", last.unwrap_or(usual));
        Sparring::all(self.key.size).map(move |partner| (partner, partner.name() == chosen))
    }

    fn games_to_offer(&self) -> u32 {
        self.run.map_or(USUAL_GAMES, |run| run.plan.games)
    }

    fn is_training(&self) -> bool {
        self.run.is_some_and(|run| run.is_running())
    }

    fn watching(&self) -> Url {
        watching(self.key)
    }

    fn chart(&self) -> CurveChart {
        CurveChart::new(self.layout.t, self.curve)
    }

    /// Evenly spaced points of the curve, always with the latest.
    fn table(&self) -> Vec<Point> {
        let points: Vec<_> = self.curve.points().collect();
        let stretches = points.chunks(points.len().div_ceil(TABLE_ROWS).max(1));
        stretches
            .filter_map(|stretch| stretch.last().copied())
            .collect()
    }
}
