//! Starting and stopping a training run, and showing how far it has got.

use std::time::Duration;

use engine::game::Size;
use engine::lab::{Sparring, Tally};
use engine::opponent::Opponent;
use serde::Serialize;

use crate::app::memory::{MOST_GAMES, Plan, Progress, Run, RunStatus};
use crate::model::{Act, MachineId, MemoryKey, TrainingId, Visitor};
use crate::web::draw::Link;
use crate::web::http::{BackTo, Result, Visit, see_other};

pub const USUAL_GAMES: u32 = 100;
/// A run that ends within this is complete on the page that follows.
const WAIT: Duration = Duration::from_millis(2500);

/// A run as it stood at one moment.
#[derive(Clone, Copy)]
pub struct RunView {
    pub id: TrainingId,
    pub plan: Plan,
    pub progress: Progress,
    /// Whether this is the page that the Train button led to, which keeps itself up to date.
    pub is_watched: bool,
}

#[derive(Serialize)]
pub struct RunData {
    status: RunStatus,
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
    WithKey,
    Refused,
}

pub async fn start(visit: Visit) -> Result {
    let key = visit.memory_key()?;
    let back = Link("/memory", key);
    let games = visit.params.number("games", 1..=MOST_GAMES).back_to(back)?;
    let plan = Plan {
        key,
        sparring: visit
            .sparring(Sparring::usual_for(key.opponent, key.size))
            .back_to(back)?,
        games: games.unwrap_or(USUAL_GAMES),
    };
    let run = visit.app().training.start(&visit.visitor, plan).await;
    let run = run.back_to(back)?;
    // A longer run shows its progress on the page.
    let _ = tokio::time::timeout(WAIT, run.ended()).await;
    Ok(see_other(&watching(key)))
}

pub async fn stop(visit: Visit) -> Result {
    let key = visit.memory_key()?;
    stop_run(
        &visit,
        key.machine,
        visit.params.opponent()?,
        &watching(key),
    )
    .await
}

/// Stops the machine's run, if that has the learner, `board` and `training` id that are named.
pub async fn stop_run(
    visit: &Visit,
    machine: MachineId,
    opponent: Option<Opponent>,
    page: &str,
) -> Result {
    let (size, id) = (visit.params.size()?, visit.params.get("training"));
    let is_meant = |run: &Run| {
        opponent.is_none_or(|it| it == run.plan.key.opponent)
            && size.is_none_or(|it| it == run.plan.key.size)
            && id.is_none_or(|it| it.parse() == Ok(run.id))
    };
    let stopped = visit.app().training.stop(&visit.visitor, machine, is_meant);
    stopped.await.back_to(page)?;
    Ok(see_other(page))
}

pub async fn choose_rewards(visit: Visit) -> Result {
    let key = visit.memory_key()?;
    let (back, training) = (Link("/memory", key), &visit.app().training);
    let rewards = visit.params.rewards().back_to(back)?;
    let chosen = training.choose_rewards(&visit.visitor, key, rewards).await;
    chosen.back_to(back)?;
    Ok(see_other(&back.to_string()))
}

/// The memory page, with the machine's latest run on it.
pub fn watching(key: MemoryKey) -> String {
    format!("{}&run=1", Link("/memory", key))
}

impl TrainRight {
    pub fn of(visitor: &Visitor, machine: MachineId) -> Self {
        match Act::Train(machine) {
            act if visitor.can(act) => Self::Given,
            act if visitor.needs_key(act) => Self::WithKey,
            _ => Self::Refused,
        }
    }
}

impl RunView {
    /// A run that is under way is always shown; one that has ended, only to those who watched it.
    pub fn for_page(visit: &Visit, key: MemoryKey) -> Option<Self> {
        let run = visit.app().training.latest_run(key.machine)?;
        let view = Self {
            id: run.id,
            plan: run.plan,
            progress: run.progress(),
            is_watched: visit.params.get("run").is_some(),
        };
        (view.is_watched || view.is_running()).then_some(view)
    }

    pub fn is_running(&self) -> bool {
        self.progress.status == RunStatus::Running
    }

    pub fn was_cleared(&self) -> bool {
        self.progress.status == RunStatus::Cleared
    }

    pub fn headline(&self) -> &'static str {
        match self.progress.status {
            RunStatus::Running => "run-running",
            RunStatus::Finished => "run-finished",
            RunStatus::Stopped => "run-stopped",
            RunStatus::Cleared => "run-cleared",
            RunStatus::Failed => "run-failed",
        }
    }

    pub fn data(self) -> RunData {
        let Self { plan, progress, .. } = self;
        RunData {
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
