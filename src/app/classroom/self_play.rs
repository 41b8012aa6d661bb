//! The stage in which a class watches its network teach itself.

use std::sync::Arc;
use std::time::Duration;

use engine::game::Size;
use engine::lab::Sparring;
use engine::opponent::Opponent;
use futures_util::future::select;

use super::Classes;
use super::activities::running;
use crate::app::memory::{Training, TrainingPlan, TrainingStatus};
use crate::app::{Error, Result};
use crate::model::{Act, Class, ClassError, MachineId, MemoryKey, Showing, Visitor};

/// These take a minute or two, after which the network nearly always beats its examiner.
const GAMES: u32 = 3_000;
const TIME_FOR_AN_EXAM: Duration = Duration::from_secs(1);

#[derive(derive_new::new)]
pub struct SelfPlay {
    classes: Classes,
    training: Arc<Training>,
}

impl SelfPlay {
    pub fn memory(class: &Class) -> Result<MemoryKey> {
        Ok(MemoryKey {
            machine: MachineId::Run(class.id, running(class)?.number),
            opponent: Opponent::NETWORK,
            size: Size::GOMOKU,
        })
    }

    /// Training stops when the class leaves the stage, to leave the cores to the next stage.
    pub async fn start(&self, visitor: &Visitor, class: Arc<Class>) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        if running(&class)?.stage().shows != Some(Showing::SelfPlay) {
            return Err(ClassError::OtherStage.into());
        }
        let (list, key) = (self.classes.list.clone(), Self::memory(&class)?);
        let mut calls = list.subscribe_as_pupil(class.id).ok_or(ClassError::Gone)?;
        let plan = TrainingPlan {
            key,
            sparring: Sparring::Itself,
            games: GAMES,
        };
        let run = match self.training.start(visitor, plan).await {
            Err(Error::AlreadyTraining) => return Ok(()),
            run => run?,
        };
        tokio::spawn(async move {
            let is_still_watching = || {
                list.get(class.id)
                    .is_some_and(|it| it.stage() == class.stage())
            };
            let left = async { while is_still_watching() && calls.changed().await.is_ok() {} };
            select(std::pin::pin!(left), std::pin::pin!(run.ended())).await;
            run.cancel();
            run.ended().await;
            list.notify(Some(class.id));
        });
        Ok(())
    }

    pub fn is_running(&self, class: &Class) -> bool {
        let run = Self::memory(class)
            .ok()
            .and_then(|key| self.training.latest_run(key.machine));
        run.is_some_and(|run| run.progress().status == TrainingStatus::Running)
    }

    /// Redraws the projector shortly, because a finished exam sends no notification of its own.
    pub fn redraw_soon(&self, class: &Class) {
        let (list, class) = (self.classes.list.clone(), class.id);
        tokio::spawn(async move {
            tokio::time::sleep(TIME_FOR_AN_EXAM).await;
            list.notify(Some(class));
        });
    }
}
