//! Storing the results that are known only once a stage is over: the exam of a try that was never
//! guessed, the places in the tournament, and how far each machine has come.

use std::sync::Arc;

use super::Logbooks;
use super::tournaments::{TournamentEntrant, standings};
use crate::app::Result;
use crate::app::experiments::Trials;
use crate::app::memory::Memories;
use crate::app::play::Meters;
use crate::app::runtime::{ClassRegistry, QuotaKey, Writer};
use crate::model::{Arrangement, Class, Experiment, Logbook, Pace, Placing, PlayerId, Run};
use crate::store::{Reader, RunScore};

#[derive(Clone, derive_new::new)]
pub struct Recorder {
    trials: Trials,
    memories: Memories,
    meters: Meters,
    classes: ClassRegistry,
    writer: Writer,
    reader: Reader,
}

/// What has just happened in a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// The class has come to the run's stage.
    ClassMoved,
    /// This pupil has come to it, at their own pace.
    PupilMoved(PlayerId, QuotaKey),
    Finished,
    /// Pupils can no longer do it at their own pace.
    Closed,
}

impl Recorder {
    /// The change of stage is stored already, so a failure is only logged. The next change tries again.
    pub async fn record(&self, class: Arc<Class>, run: Run, moment: Moment) {
        let this = self.clone();
        // A separate task, so that a disconnect cannot cancel it.
        let task = tokio::spawn(async move { this.try_record(&class, &run, moment, false).await });
        if let Ok(Err(error)) = task.await {
            tracing::warn!("some results were not stored: {error}");
        }
    }

    /// Does the same for the runs of earlier releases, which worked their results out at each reading.
    pub async fn record_earlier_runs(&self) -> Result<()> {
        let runs =
            (self.writer).run(|mut store, _| async move { Ok(store.unrecorded_runs().await?) });
        let runs = runs.await?;
        for &(id, number) in &runs {
            if let Some((class, run)) = self.classes.get(id).zip(self.reader.run(id, number).await?)
            {
                let moment = match class.stage() {
                    Some((present, _)) if present == number => Moment::ClassMoved,
                    _ => Moment::Finished,
                };
                self.try_record(&class, &run, moment, true).await?;
            }
        }
        if runs.is_empty() {
            return Ok(());
        }
        (self.writer)
            .run(|mut store, _| async move { Ok(store.note_runs_recorded().await?) })
            .await
    }

    /// With `rewrites_all`, even a logbook that gains nothing is stored again, and so has its goals counted.
    async fn try_record(
        &self,
        class: &Class,
        run: &Run,
        moment: Moment,
        rewrites_all: bool,
    ) -> Result<()> {
        let mut logbooks = match moment {
            _ if run.activity.experiment().is_none() => Logbooks::new(),
            Moment::PupilMoved(player, _) if class.is_lab() => {
                let own = self
                    .reader
                    .logbook(class.id, run.number, Some(player))
                    .await?;
                Logbooks::from([(Some(player), own)])
            }
            _ => self.reader.logbooks(class.id, run.number).await?,
        };
        let mut changed = self.examine(run, moment, &mut logbooks).await?;
        changed.extend(self.place(run, moment, &mut logbooks).await?);
        logbooks.retain(|pupil, _| rewrites_all || changed.contains(pupil));
        let scores = self.measure(class, run, moment).await?;
        if logbooks.is_empty() && scores.is_empty() {
            return Ok(());
        }
        let (id, run, copies) = (class.id, run.clone(), Vec::from_iter(logbooks));
        (self.writer)
            .run_for(moment.quota(), move |mut store, caches| async move {
                store.record_results(id, &run, &copies, &scores).await?;
                caches.classes.notify_answer(id);
                if moment == Moment::ClassMoved {
                    caches.classes.notify_pupils(id);
                }
                Ok(())
            })
            .await
    }

    /// Gives the pupils whose logbooks it has changed.
    async fn examine(
        &self,
        run: &Run,
        moment: Moment,
        logbooks: &mut Logbooks,
    ) -> Result<Vec<Option<PlayerId>>> {
        let mut changed = Vec::new();
        for (&pupil, logbook) in logbooks.iter_mut().filter(|it| moment.concerns(*it.0)) {
            for one in &mut logbook.data {
                if one.exam.is_none() && (moment.is_the_end() || one.stage != run.state.stage) {
                    let trial = self
                        .trials
                        .good_data(moment.quota(), one.trainers, one.seed);
                    one.exam = Some(trial.await?.exam.clone());
                    changed.push(pupil);
                }
            }
        }
        Ok(changed)
    }

    /// A new entry in a lesson or in homework has the whole tournament played again. One who catches
    /// up is placed among the entries so far, and leaves their places as they are.
    async fn place(
        &self,
        run: &Run,
        moment: Moment,
        logbooks: &mut Logbooks,
    ) -> Result<Vec<Option<PlayerId>>> {
        let is_waiting = |it: &Logbook| it.entered().is_some() && it.placing().is_none();
        let is_writing = matches!(run.stage().experiment, Some(Experiment::Rules { .. }));
        let mut changed = Vec::new();
        if is_writing && !moment.is_the_end()
            || !(logbooks.iter()).any(|(&pupil, it)| moment.concerns(pupil) && is_waiting(it))
        {
            return Ok(changed);
        }
        let places_all = run.state.pace == Pace::Pupil
            || matches!(moment, Moment::ClassMoved | Moment::Finished);
        let all = standings(&self.trials, moment.quota(), logbooks).await?;
        for standing in &all {
            if let TournamentEntrant::Class(pupil) = standing.entrant
                && let Some(logbook) = logbooks.get_mut(&pupil)
                && (places_all || moment.concerns(pupil) && is_waiting(logbook))
                && let Some(note) = &mut logbook.cards
            {
                note.placing = Some(Placing {
                    ways: self
                        .trials
                        .marks(moment.quota(), standing.cards)
                        .await?
                        .ways,
                    points: standing.points,
                    place: standing.place,
                    entrants: all.len(),
                });
                changed.push(pupil);
            }
        }
        Ok(changed)
    }

    /// A machine that has been cleared or trained says nothing about its pupil, and is left out.
    async fn measure(&self, class: &Class, run: &Run, moment: Moment) -> Result<Vec<RunScore>> {
        let mut measured = Vec::new();
        let game = run
            .own_game()
            .filter(|_| !class.is_lab() && run.activity.measures_progress());
        let Some(game) = game else {
            return Ok(measured);
        };
        let pupils = self.reader.pupils(class.id).await?;
        for score in self.reader.run_scores(class.id, run.number).await? {
            if score.opponent != game.opponent
                || score.ways.is_some()
                || !moment.concerns(Some(score.player))
            {
                continue;
            }
            // Any other player is the teacher, for the class at the projector.
            let pupil = pupils
                .iter()
                .map(|it| it.player)
                .find(|&it| it == score.player);
            let key = class.memory(
                Some(run),
                Arrangement {
                    machine_each: true,
                    ..game
                },
                pupil,
            );
            let snapshot = self.memories.latest(key).await?;
            let totals = snapshot.knowledge.curve.latest();
            if totals.people.games() > 0
                && totals.training.games() == 0
                && let Some(meter) = self.meters.read(&snapshot, game.pupils_seat()).await?
            {
                measured.push(RunScore {
                    ways: Some(meter.ways),
                    progress: Some(meter.percent()),
                    ..score
                });
            }
        }
        Ok(measured)
    }
}

impl Moment {
    fn concerns(self, pupil: Option<PlayerId>) -> bool {
        match self {
            Self::PupilMoved(player, _) => pupil == Some(player),
            Self::ClassMoved | Self::Finished | Self::Closed => true,
        }
    }

    fn is_the_end(self) -> bool {
        matches!(self, Self::Finished | Self::Closed)
    }

    fn quota(self) -> QuotaKey {
        match self {
            Self::PupilMoved(_, quota) => quota,
            Self::ClassMoved | Self::Finished | Self::Closed => QuotaKey::server(),
        }
    }
}
