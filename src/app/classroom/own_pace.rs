//! What a pupil or a visitor does at their own pace: seeing what is set, moving on, and stopping.

use std::sync::Arc;
use std::time::Instant;

use super::recorder::{Moment, Recorder};
use crate::app::Result;
use crate::app::runtime::{ClassRegistry, Limits, Writer};
use crate::model::{
    Act, Assignment, Class, ClassError, MachineId, Pace, RunNumber, StageKind, Visitor,
};
use crate::store::Reader;

#[derive(Clone, derive_new::new)]
pub struct OwnPace {
    recorder: Recorder,
    classes: ClassRegistry,
    writer: Writer,
    reader: Reader,
    limits: Arc<Limits>,
}

impl OwnPace {
    /// The open runs of the visitor's class or, if they have none, of the Lab.
    pub async fn assignments(&self, visitor: &Visitor) -> Result<Vec<Assignment>> {
        let class = class_of(visitor);
        match class.open_runs.is_empty() {
            true => Ok(Vec::new()),
            false => Ok(self.reader.assignments(&class, visitor.player).await?),
        }
    }

    /// Those to offer beside a pupil's screen. In mid-lesson homework waits, and during the exit ticket
    /// so does catching up, which could show its answers.
    pub async fn to_offer(&self, visitor: &Visitor) -> Result<Vec<Assignment>> {
        let Some(class) = (visitor.real_class()).filter(|it| it.own_pace_run().is_none()) else {
            return Ok(Vec::new());
        };
        let kind = class.run.as_ref().map(|run| run.stage().kind);
        let is_in_a_lesson = !matches!(kind, None | Some(StageKind::Lobby | StageKind::Results))
            && (self.classes).live_state(class.id, |live| live.is_teacher_here(Instant::now()))
                == Some(true);
        let mut offers = self.assignments(visitor).await?;
        let is_at_ticket = class
            .run
            .as_ref()
            .is_some_and(|run| run.stage().is_ticket());
        let must_wait =
            |it: &Assignment| is_in_a_lesson && (is_at_ticket || it.run.state.pace == Pace::Pupil);
        offers.retain(|it| it.has_work_for(&visitor.profile) && !must_wait(it));
        Ok(offers)
    }

    pub fn stage_count(&self, visitor: &Visitor, number: RunNumber) -> Result<usize> {
        let count = class_of(visitor)
            .open_run(number)
            .map(|run| run.activity.stages.len());
        Ok(count.ok_or(ClassError::RunNotOpen)?)
    }

    /// Puts the visitor at work in this stage of an open run, or in the next if it has nothing to do.
    pub async fn go_to(&self, visitor: &Visitor, number: RunNumber, stage: usize) -> Result<()> {
        let (class, player) = (class_of(visitor), visitor.player);
        let run = class.open_run(number).ok_or(ClassError::RunNotOpen)?;
        let stage = run.stages_to_do().find(|&it| it >= stage);
        let run = run.at_own_pace(player, stage.ok_or(ClassError::OtherStage)?);
        if !class.is_lab() {
            visitor.may(Act::Answer)?;
        } else if !visitor.profile.is_stored {
            self.limits.admit_newcomer(visitor)?;
        }
        self.limits.admit_game(visitor.into())?;
        let (id, saved) = (class.id, run.clone());
        let change = self
            .writer
            .run_for(visitor, move |mut store, caches| async move {
                let class = caches.class_of(id, Some(player)).await?;
                class.open_run(number).ok_or(ClassError::RunNotOpen)?;
                store.save_bookmark(player, id, &saved).await?;
                caches.player_changed(player, None);
                Ok(())
            });
        change.await?;
        let moment = Moment::PupilMoved(player, visitor.into());
        self.recorder.record(class, run, moment).await;
        Ok(())
    }

    /// They can go on later. An activity that is finished in the Lab is deleted, so it begins afresh.
    pub async fn stop(&self, visitor: &Visitor) -> Result<()> {
        let Some(run) = visitor.class.as_ref().and_then(|it| it.own_pace_run()) else {
            return Ok(());
        };
        let (player, number) = (visitor.player, run.number);
        let is_over = visitor.is_in_lab() && run.is_at_its_end();
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                if is_over {
                    store.delete_lab_work(player, number).await?;
                    caches
                        .snapshots
                        .forget(|it| it == MachineId::InLab(player, number));
                } else {
                    store.stop_work(player).await?;
                }
                caches.player_changed(player, None);
                Ok(())
            })
            .await
    }
}

fn class_of(visitor: &Visitor) -> Arc<Class> {
    visitor.class.clone().unwrap_or_else(Class::lab)
}
