//! One button starts self-play, and the page shows what comes of it.

use askama::Template;
use engine::game::{Cell, Game, Mark, Outcome, Side, Size};
use engine::lab::{Exam, Sparring, WaysToWin};
use engine::opponent::learning::network::{LossPoint, Network};
use engine::opponent::{Memory, Opponent};
use serde::Serialize;

use crate::app::analysis::{Grade, ReportCard};
use crate::app::memory::{MOST_GAMES, TrainingPlan};
use crate::model::{Act, MemoryKey};
use crate::web::draw::{
    Chart, Chip, Face, Layout, Mood, Sketch, board_chips, loss_chart, report_card_chart, view,
};
use crate::web::http::{BackTo, Phrase, RequestContext, Result};
use crate::web::pages::memory::training::{
    TrainRight, TrainingData, TrainingView, stop_run, watching,
};
use crate::web::routes::{Route, Url};

/// A few minutes on 15×15.
const GAMES: u32 = 10_000;
/// Each is quick, and plays every board.
const EXAMINERS: [Opponent; 3] = [Opponent::RANDOM, Opponent::BLOCKER, Exam::USUAL_EXAMINER];

#[derive(Template)]
#[template(path = "memory/network/watch.html")]
struct WatchPage<'a> {
    layout: Layout,
    key: MemoryKey,
    machine: Phrase,
    memory: &'a Memory,
    run: Option<TrainingView>,
    /// The page of another of this machine's memories, which is being trained.
    trains_another: Option<Url>,
    right: TrainRight,
    own_machine: Url,
    may_play: bool,
    /// The visitor has asked that the page should not update itself.
    is_still: bool,
    game: &'a Game,
    examiner: Opponent,
    card: &'a ReportCard,
    losses: &'a [LossPoint],
    ways: Option<WaysToWin>,
}

#[derive(Serialize)]
struct WatchData<'a> {
    #[serde(flatten)]
    key: MemoryKey,
    games: usize,
    run: Option<TrainingData>,
    game: &'a [Cell],
    examiner: Opponent,
    exams: &'a [Grade],
    exams_complete: bool,
    cares: Box<dyn erased_serde::Serialize + 'a>,
    loss: &'a [LossPoint],
    ways_to_win: Option<WaysToWin>,
}

pub async fn show(cx: RequestContext) -> Result {
    let (app, visitor, key) = (cx.app(), &cx.visitor, cx.memory_of(Opponent::NETWORK)?);
    let examiners = EXAMINERS.map(|examiner| (examiner.name(), examiner));
    let examiner = cx.params.one_of("examiner", &examiners)?;
    let examiner = examiner.unwrap_or(Exam::USUAL_EXAMINER);
    // The run is read first, so that a finished run is never shown beside an older memory.
    let any_run = TrainingView::for_page(&cx, key).filter(TrainingView::is_running);
    let run = any_run.filter(|run| run.plan.key == key);
    let snapshot = app.memories.view(visitor, key).await?;
    let card = app
        .report_cards
        .view(visitor, &snapshot, examiner, run.is_some())
        .await?;
    let game = app.positions.show_game(visitor, &snapshot).await?;
    let (ways, memory) = (
        app.memories.ways_to_win(&snapshot).await?,
        snapshot.memory(),
    );
    let machine = visitor.own_machine();
    let losses = memory.learner().map_or(&[][..], Network::losses);
    cx.answer(
        || WatchPage {
            layout: Layout::about(&cx, key),
            key,
            machine: cx.t.machine(key.machine, visitor),
            memory,
            run,
            trains_another: any_run
                .filter(|_| run.is_none())
                .map(|it| watching(it.plan.key)),
            right: TrainRight::of(&cx, key.machine),
            own_machine: Route::Network.about(&MemoryKey { machine, ..key }),
            may_play: visitor.can(Act::Analyse(key.machine)),
            is_still: cx.params.get("still").is_some(),
            game: &game,
            examiner,
            card: &card,
            losses,
            ways,
        },
        || WatchData {
            key,
            games: memory.lesson_count(),
            run: run.map(TrainingView::data),
            game: game.moves(),
            examiner,
            exams: &card.grades,
            exams_complete: card.is_complete,
            cares: view(memory).data(0..0),
            loss: losses,
            ways_to_win: ways,
        },
    )
}

pub async fn start(cx: RequestContext) -> Result {
    let key = cx.memory_of(Opponent::NETWORK)?;
    let back = Route::Network.about(&key);
    let games = cx.params.number("games", 1..=MOST_GAMES).back_to(&back)?;
    let plan = TrainingPlan {
        key,
        sparring: Sparring::Itself,
        games: games.unwrap_or(GAMES),
    };
    let run = cx.app().training.start(&cx.visitor, plan).await;
    run.back_to(&back)?;
    Ok(cx.redirect(back))
}

pub async fn stop(cx: RequestContext) -> Result {
    let key = cx.memory_of(Opponent::NETWORK)?;
    let page = Route::Network.about(&key);
    stop_run(&cx, key.machine, Some(key.opponent), &page).await
}

impl WatchPage<'_> {
    fn face(&self) -> Face {
        let mood = match self.run {
            Some(_) => Mood::Sly,
            None if self.memory.is_empty() => Mood::Puzzled,
            None => Mood::Happy,
        };
        Face::new(self.key.opponent, mood)
    }

    fn url(&self, examiner: Opponent) -> Url {
        Route::Network.about(&self.key).with("examiner", examiner)
    }

    fn action(&self) -> Route<'_> {
        match self.run {
            Some(_) => Route::StopNetwork,
            None => Route::StartNetwork,
        }
    }

    fn is_changing(&self) -> bool {
        self.run.is_some() || !self.card.is_complete
    }

    fn boards(&self) -> Vec<Chip> {
        let link = |size| Route::Network.about(&MemoryKey { size, ..self.key });
        board_chips(self.layout.t, self.key.size, link)
    }

    fn examiners(&self) -> [Chip; 3] {
        let chip = |it| Chip::new(self.layout.t.name_of(it), self.url(it), it == self.examiner);
        EXAMINERS.map(chip)
    }

    fn sketch(&self) -> Sketch {
        Sketch::of(self.game.position(), Mark::X)
    }

    fn ending(&self) -> Phrase {
        let t = self.layout.t;
        let winner = match self.game.position().outcome() {
            Some(Outcome::Win(Side::First)) => Mark::X,
            Some(Outcome::Win(Side::Second)) => Mark::O,
            _ => return t.say("network-game-drawn"),
        };
        let text = t.say("network-game-won").with("mark", winner.letter());
        text.with("moves", self.game.moves().len())
    }

    /// On 3×3 the network never searches, so the chart has only one line.
    fn searches(&self) -> bool {
        self.key.size != Size::CLASSIC
    }

    fn chart(&self) -> Chart {
        report_card_chart(self.layout.t, self.memory, self.card)
    }

    fn loss_chart(&self) -> Option<Chart> {
        loss_chart(self.layout.t, self.losses)
    }

    fn cares(&self) -> String {
        (view(self.memory).picture(self.layout.t, 0..0)).unwrap_or_default()
    }
}
