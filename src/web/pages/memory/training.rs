//! Starting and stopping a training run, and showing how far it has got.

use std::time::Duration;

use engine::game::Size;
use engine::lab::{Sparring, Tally};
use engine::opponent::{Dials, Opponent};
use serde::Serialize;

use crate::app::memory::{MOST_GAMES, TrainingPlan, TrainingProgress, TrainingRun, TrainingStatus};
use crate::model::{Act, MachineId, MemoryKey, TrainingId};
use crate::web::http::{BackTo, RequestContext, Result};
use crate::web::routes::{Route, Url};

pub const USUAL_GAMES: u32 = 100;
/// A run that ends within this is complete on the page that follows.
const WAIT: Duration = Duration::from_millis(2500);

/// A run as it stood at one moment.
#[derive(Clone, Copy)]
pub struct TrainingView {
    pub id: TrainingId,
    pub plan: TrainingPlan,
    pub progress: TrainingProgress,
    /// Whether this is the page that the Train button led to, which keeps itself up to date.
    pub is_watched: bool,
}

#[derive(Serialize)]
pub struct TrainingData {
    status: TrainingStatus,
    opponent: Opponent,
    board: Size,
    sparring: Sparring,
    games: u32,
    played: u64,
    results: Tally,
    new_lessons: usize,
}

/// Whether the visitor may train a machine and import into it.
#[derive(Clone, Copy, PartialEq)]
pub enum TrainRight {
    Given,
    /// It needs the host's key, and the visitor has not said that they are the host.
    Locked,
    WithKey,
    Refused,
}

pub async fn start(cx: RequestContext) -> Result {
    let key = cx.memory_key()?;
    let back = Route::Memory.about(&key);
    let games = cx.params.number("games", 1..=MOST_GAMES).back_to(&back)?;
    let plan = TrainingPlan {
        key,
        sparring: cx
            .sparring(Sparring::usual_for(key.opponent, key.size))
            .back_to(&back)?,
        games: games.unwrap_or(USUAL_GAMES),
    };
    let run = cx.app().training.start(&cx.visitor, plan).await;
    let run = run.back_to(&back)?;
    // A longer run shows its progress on the page.
    let _ = tokio::time::timeout(WAIT, run.ended()).await;
    Ok(cx.redirect(watching(key)))
}

pub async fn stop(cx: RequestContext) -> Result {
    let key = cx.memory_key()?;
    stop_run(&cx, key.machine, cx.params.opponent()?, &watching(key)).await
}

/// Stops the machine's run, if that has the learner, `board` and `training` id that are named.
pub async fn stop_run(
    cx: &RequestContext,
    machine: MachineId,
    opponent: Option<Opponent>,
    page: &Url,
) -> Result {
    let (size, id) = (cx.params.size()?, cx.params.get("training"));
    let is_meant = |run: &TrainingRun| {
        opponent.is_none_or(|it| it == run.plan.key.opponent)
            && size.is_none_or(|it| it == run.plan.key.size)
            && id.is_none_or(|it| it.parse() == Ok(run.id))
    };
    let stopped = cx.app().training.stop(&cx.visitor, machine, is_meant);
    stopped.await.back_to(page)?;
    Ok(cx.redirect(page))
}

pub async fn choose_rewards(cx: RequestContext) -> Result {
    let key = cx.memory_key()?;
    let (back, training) = (Route::Memory.about(&key), &cx.app().training);
    let rewards = cx.params.rewards().back_to(&back)?;
    let chosen = training.choose_rewards(&cx.visitor, key, rewards).await;
    chosen.back_to(&back)?;
    Ok(cx.redirect(back))
}

/// A dial that is not named stays as it is.
pub async fn set_dials(cx: RequestContext) -> Result {
    let key = cx.memory_key()?;
    let (back, mut numbers) = (Route::Memory.about(&key), [None; 3]);
    for (number, name) in numbers.iter_mut().zip(Dials::NAMES) {
        *number = cx.params.fraction(name).back_to(&back)?;
    }
    let set = cx.app().training.set_dials(&cx.visitor, key, numbers).await;
    set.back_to(&back)?;
    Ok(cx.redirect(back))
}

/// The memory page, with the machine's latest run on it.
pub fn watching(key: MemoryKey) -> Url {
    Route::Memory.about(&key).with("run", 1)
}

impl TrainRight {
    pub fn has_forms(self) -> bool {
        matches!(self, Self::Given | Self::WithKey)
    }

    pub fn of(cx: &RequestContext, machine: MachineId) -> Self {
        let visitor = &cx.visitor;
        match Act::Train(machine) {
            act if visitor.can(act) => Self::Given,
            act if visitor.needs_key(act) && cx.asks_for_key() => Self::WithKey,
            act if visitor.needs_key(act) => Self::Locked,
            _ => Self::Refused,
        }
    }
}

impl TrainingView {
    /// A run that is under way is always shown; one that has ended, only to those who watched it.
    pub fn for_page(cx: &RequestContext, key: MemoryKey) -> Option<Self> {
        let run = cx.app().training.latest_run(key.machine)?;
        let view = Self {
            id: run.id,
            plan: run.plan,
            progress: run.progress(),
            is_watched: cx.params.get("run").is_some(),
        };
        (view.is_watched || view.is_running()).then_some(view)
    }

    pub fn is_running(&self) -> bool {
        self.progress.status == TrainingStatus::Running
    }

    pub fn was_cleared(&self) -> bool {
        self.progress.status == TrainingStatus::Cleared
    }

    pub fn headline(&self) -> &'static str {
        match self.progress.status {
            TrainingStatus::Running => "run-running",
            TrainingStatus::Finished => "run-finished",
            TrainingStatus::Stopped => "run-stopped",
            TrainingStatus::Cleared => "run-cleared",
            TrainingStatus::Failed => "run-failed",
        }
    }

    pub fn data(self) -> TrainingData {
        let Self { plan, progress, .. } = self;
        TrainingData {
            status: progress.status,
            opponent: plan.key.opponent,
            board: plan.key.size,
            sparring: plan.sparring,
            games: plan.games,
            played: progress.tally.games(),
            results: progress.tally,
            new_lessons: progress.new_lessons,
        }
    }
}
