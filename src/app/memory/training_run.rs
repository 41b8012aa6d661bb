//! The plan and the progress of one training run.

use std::time::Instant;

use engine::lab::{Sparring, Tally};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::app::runtime::QuotaKey;
use crate::model::{MemoryKey, TrainingId};

pub const MOST_GAMES: u32 = 100_000;

#[derive(Clone, Copy)]
pub struct TrainingPlan {
    pub key: MemoryKey,
    pub sparring: Sparring,
    pub games: u32,
}

pub struct TrainingRun {
    pub id: TrainingId,
    pub plan: TrainingPlan,
    pub(super) quota: QuotaKey,
    pub(super) progress: watch::Sender<TrainingProgress>,
    pub(super) deadline: Option<Instant>,
    pub(super) stop: CancellationToken,
}

/// Counts only what has been committed.
#[derive(Clone, Copy, Default)]
pub struct TrainingProgress {
    pub status: TrainingStatus,
    pub tally: Tally,
    pub new_lessons: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TrainingStatus {
    #[default]
    Running,
    Finished,
    Stopped,
    /// The machine was cleared during the run.
    Cleared,
    /// The cause is in the log.
    Failed,
}

impl TrainingRun {
    pub fn progress(&self) -> TrainingProgress {
        *self.progress.borrow()
    }

    /// Stops the run. What has been stored so far stays.
    pub(in crate::app) fn cancel(&self) {
        self.stop.cancel();
    }

    pub async fn ended(&self) {
        let mut progress = self.progress.subscribe();
        // Waiting fails only when the sender is gone, and the sender is `self`.
        let _ = progress
            .wait_for(|now| now.status != TrainingStatus::Running)
            .await;
    }
}
