//! Beginning and ending runs: those that a teacher leads, and those that are open to pupils.

use std::sync::Arc;

use super::recorder::{Moment, Recorder};
use crate::app::Result;
use crate::app::runtime::{Caches, Writer};
use crate::model::{
    Act, Activity, Class, ClassError, ClassId, Date, MOST_OPEN_RUNS, MOST_RUNS, Pace, Precondition,
    Run, RunNumber, RunState, Visitor,
};
use crate::store::{Reader, Store};

#[derive(Clone, derive_new::new)]
pub struct Runs {
    recorder: Recorder,
    writer: Writer,
    reader: Reader,
}

impl Runs {
    /// Oldest first.
    pub async fn all(&self, visitor: &Visitor, class: &Class) -> Result<Vec<Run>> {
        visitor.may(Act::RunClass(class.id))?;
        Ok(self.reader.runs(class.id).await?)
    }

    /// The run of this number, or else the latest.
    pub async fn one(
        &self,
        visitor: &Visitor,
        class: &Class,
        number: Option<RunNumber>,
    ) -> Result<Run> {
        let mut runs = self.all(visitor, class).await?.into_iter();
        let run = runs.rfind(|run| number.is_none_or(|number| number == run.number));
        Ok(run.ok_or(ClassError::UnknownRun)?)
    }

    /// Ends the present run, and begins a new one at its first stage or, with `None`, free play.
    /// A new run calls back the pupils who are at their own pace.
    pub async fn lead(
        &self,
        visitor: &Visitor,
        class: &Class,
        activity: Option<&'static Activity>,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        let precondition = Precondition::of_teacher(class);
        let change = self.writer.run(move |mut store, caches| async move {
            let mut class = Arc::unwrap_or_clone(caches.check(precondition).await?);
            let ended = class.run.take();
            if let Some(activity) = activity {
                class.run = Some(next_run(&mut store, class.id, activity, Pace::Teacher).await?);
                stop_all_work(&mut store, &caches, class.id, None).await?;
            }
            class.settings.paused = false;
            store.save_class(&class, None).await?;
            Ok((caches.classes.put(class), ended))
        });
        if let (class, Some(ended)) = change.await? {
            self.recorder.record(class, ended, Moment::Finished).await;
        }
        Ok(())
    }

    /// Sets an activity as homework, beside whatever the class is doing.
    pub async fn assign(
        &self,
        visitor: &Visitor,
        class: &Class,
        activity: &'static Activity,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        let id = class.id;
        self.writer
            .run(move |mut store, caches| async move {
                let mut class = Arc::unwrap_or_clone(caches.class_of(id, None).await?);
                let run = next_run(&mut store, id, activity, Pace::Pupil).await?;
                list_if_open(&mut class, &run)?;
                store.save_class(&class, Some(&run)).await?;
                caches.classes.put(class);
                Ok(())
            })
            .await
    }

    /// Lets pupils do a run at their own pace, or ends that. Opening the present run finishes it.
    pub async fn set_open(
        &self,
        visitor: &Visitor,
        class: &Class,
        number: RunNumber,
        is_open: bool,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        let id = class.id;
        let change = self.writer.run(move |mut store, caches| async move {
            let mut class = Arc::unwrap_or_clone(caches.class_of(id, None).await?);
            let mut run = store
                .stored_run(id, number)
                .await?
                .ok_or(ClassError::UnknownRun)?;
            let was_led = class
                .run
                .take_if(|it| is_open && it.number == number)
                .is_some();
            let moment = match (run.state.is_open, is_open) {
                (true, false) => Some(Moment::Closed),
                _ => was_led.then_some(Moment::Finished),
            };
            run.state.is_open = is_open;
            class.settings.paused &= !was_led;
            list_if_open(&mut class, &run)?;
            if !is_open {
                stop_all_work(&mut store, &caches, id, Some(number)).await?;
            }
            store.save_class(&class, Some(&run)).await?;
            Ok((caches.classes.put(class), run, moment))
        });
        if let (class, run, Some(moment)) = change.await? {
            self.recorder.record(class, run, moment).await;
        }
        Ok(())
    }
}

/// A run that begins today, with a copy of the questions that the class `asking` has for it.
pub(super) async fn new_run(
    store: &mut Store,
    number: RunNumber,
    activity: &'static Activity,
    asking: ClassId,
    pace: Pace,
) -> Result<Run> {
    if activity.is_the_journey() && pace == Pace::Teacher {
        return Err(ClassError::JourneyIsHomework.into());
    }
    let state = RunState {
        date: Some(Date(store.today().await?)),
        pace,
        is_open: pace == Pace::Pupil,
        ticket: store.ticket(asking, activity).await?.map(Arc::new),
        ..RunState::default()
    };
    Ok(Run::new(number, activity, state))
}

/// Brings the class's list of open runs up to date with this run.
pub(super) fn list_if_open(class: &mut Class, run: &Run) -> Result<()> {
    let mut open = class.open_runs.to_vec();
    open.retain(|it| it.number != run.number);
    open.extend(run.state.is_open.then(|| run.clone()));
    open.sort_by_key(|it| it.number);
    class.open_runs = open.into();
    match class.open_runs.len() {
        ..=MOST_OPEN_RUNS => Ok(()),
        _ => Err(ClassError::TooManyOpenRuns.into()),
    }
}

async fn next_run(
    store: &mut Store,
    class: ClassId,
    activity: &'static Activity,
    pace: Pace,
) -> Result<Run> {
    match store.next_run(class).await? {
        number if number.0 > MOST_RUNS => Err(ClassError::TooManyRuns.into()),
        number => new_run(store, number, activity, class, pace).await,
    }
}

async fn stop_all_work(
    store: &mut Store,
    caches: &Caches,
    class: ClassId,
    run: Option<RunNumber>,
) -> Result<()> {
    for pupil in store.stop_all_work(class, run).await? {
        caches.player_changed(pupil, None);
    }
    Ok(())
}
