//! A pupil at a stage's experiment. Training there replaces their machine in this run, and touches
//! no other. Every try goes into their logbook.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::game::Size;
use engine::lab::experiments::{BadSchedule, DataTrial, RewardTrial, Schedule};
use engine::opponent::{Cards, Memory, Opponent, Rewards};

use super::activities::running;
use crate::app::experiments::Trials;
use crate::app::memory::{Learning, Memories, MemoryLock};
use crate::app::runtime::{Change, Limits};
use crate::app::{Error, Result};
use crate::model::{
    Act, Class, ClassError, DataTry, Experiment, Knowledge, Logbook, MemoryKey, PlayerId,
    Precondition, RewardTry, Run, Visitor,
};
use crate::store::{LogbookRow, Reader};

#[derive(Clone, derive_new::new)]
pub struct Experiments {
    trials: Trials,
    memories: Memories,
    learning: Learning,
    limits: Arc<Limits>,
    reader: Reader,
}

/// Logbooks by pupil. The key `None` is the whole class's, which the teacher keeps.
pub type Logbooks = BTreeMap<Option<PlayerId>, Logbook>;

/// One pupil's logbook, which is locked for as long as this value exists.
struct OpenLogbook<'a> {
    class: &'a Class,
    run: &'a Run,
    key: MemoryKey,
    lock: MemoryLock,
    logbook: Logbook,
}

impl Experiments {
    /// The visitor's own logbook in the class's present run.
    pub async fn logbook(&self, visitor: &Visitor, class: &Class) -> Result<Logbook> {
        visitor.may(Act::WatchClass(class.id))?;
        let (run, pupil) = (running(class)?.number, pupil_of(class, visitor));
        Ok(self.reader.logbook(class.id, run, pupil).await?)
    }

    pub async fn logbooks(&self, visitor: &Visitor, class: &Class, run: &Run) -> Result<Logbooks> {
        visitor.may(Act::WatchClass(class.id))?;
        Ok(match run.activity.experiment() {
            Some(_) => self.reader.logbooks(class.id, run.number).await?,
            None => Logbooks::new(),
        })
    }

    pub async fn train(&self, visitor: &Visitor, class: &Class, trainers: Schedule) -> Result<()> {
        let Experiment::GoodData { tries, .. } = stage_for(visitor, class)? else {
            return Err(ClassError::OtherStage.into());
        };
        if trainers.games() == 0 {
            return Err(BadSchedule::Empty.into());
        }
        let mut open = self.open(visitor, class, DataTrial::LEARNER).await?;
        let untrained = self.untrained(&open, tries).await?;
        let work = move || DataTrial::run(untrained, trainers);
        let trial = self.trials.pools.analysis.run_for(visitor, work).await?;
        open.logbook.data.push(DataTry {
            stage: open.run.state.stage,
            trainers,
            seed: trial.memory.seed(),
            training: trial.tally(),
            openings: trial.openings,
            guess: None,
            exam: None,
        });
        let DataTrial { memory, curve, .. } = trial;
        self.close(open, Some(Knowledge { memory, curve })).await
    }

    /// Examines the machine that they trained last in this stage. The guess is final once the result is known.
    pub async fn examine(&self, visitor: &Visitor, class: &Class, guess: u64) -> Result<()> {
        let Experiment::GoodData { .. } = stage_for(visitor, class)? else {
            return Err(ClassError::OtherStage.into());
        };
        let mut open = self.open(visitor, class, DataTrial::LEARNER).await?;
        let stage = open.run.state.stage;
        let latest = open.logbook.data.iter_mut().rfind(|it| it.stage == stage);
        let latest = latest.ok_or(ClassError::NothingToExamine)?;
        if latest.exam.is_some() {
            return Ok(());
        }
        // The machine is trained again, since the stored one may have learned from games since.
        let trial = self.trials.good_data(visitor, latest.trainers, latest.seed);
        (latest.exam, latest.guess) = (Some(trial.await?.exam.clone()), Some(guess));
        self.close(open, None).await
    }

    pub async fn reward(&self, visitor: &Visitor, class: &Class, rewards: Rewards) -> Result<()> {
        let Experiment::Rewards { tries, .. } = stage_for(visitor, class)? else {
            return Err(ClassError::OtherStage.into());
        };
        let mut open = self.open(visitor, class, RewardTrial::LEARNER).await?;
        let untrained = self.untrained(&open, tries).await?;
        let work = move || RewardTrial::run(untrained, rewards);
        let RewardTrial {
            memory,
            curve,
            endings,
        } = self.trials.pools.analysis.run_for(visitor, work).await?;
        open.logbook.rewards.push(RewardTry {
            stage: open.run.state.stage,
            curve: endings,
        });
        self.close(open, Some(Knowledge { memory, curve })).await
    }

    /// Saves their list of cards and, if `enters` is set, enters it in the tournament.
    pub async fn order_cards(
        &self,
        visitor: &Visitor,
        class: &Class,
        cards: Cards,
        enters: bool,
    ) -> Result<()> {
        match stage_for(visitor, class)? {
            Experiment::Rules { tournament } if tournament || !enters => {}
            _ => return Err(ClassError::OtherStage.into()),
        }
        let mut open = self.open(visitor, class, Opponent::CARDS).await?;
        let marks = self.trials.cards(visitor, cards).await?;
        open.logbook.note_cards(&marks, enters);
        self.close(open, None).await
    }

    async fn open<'a>(
        &self,
        visitor: &Visitor,
        class: &'a Class,
        opponent: Opponent,
    ) -> Result<OpenLogbook<'a>> {
        self.limits.admit_game(visitor.into())?;
        let run = running(class)?;
        let key = MemoryKey {
            machine: class.machine(Some(run), pupil_of(class, visitor)),
            opponent,
            size: Size::CLASSIC,
        };
        let lock = self.learning.lock(vec![key]).await;
        Ok(OpenLogbook {
            logbook: self.logbook(visitor, class).await?,
            class,
            run,
            key,
            lock,
        })
    }

    /// An empty memory to train, if they have a try left. It keeps the seed, so tries are comparable.
    async fn untrained(&self, open: &OpenLogbook<'_>, tries: usize) -> Result<Memory> {
        if open.logbook.tries(Some(open.run.state.stage)) >= tries {
            return Err(ClassError::NoTriesLeft.into());
        }
        let snapshot = self.memories.latest(open.key).await?;
        Ok(snapshot.memory().cleared(snapshot.memory().seed()))
    }

    /// Stores the logbook and any newly trained machine, in one transaction.
    async fn close(&self, open: OpenLogbook<'_>, trained: Option<Knowledge>) -> Result<()> {
        let (pupil, learning, lock) = (open.key.machine.owner(), self.learning.clone(), open.lock);
        let precondition = Precondition {
            pupil,
            ..Precondition::of_teacher(open.class)
        };
        let row = LogbookRow {
            class: open.class.id,
            run: open.run.number,
            activity: open.run.activity,
            pupil,
            logbook: open.logbook,
        };
        let store = move |change: &mut Change| {
            (change.preconditions, change.logbook) = (vec![precondition], Some(row.clone()));
            if let Some(trained) = &trained {
                change.memories[0].knowledge = trained.clone();
            }
            Ok(())
        };
        // A separate task holds the lock, so that a disconnect cannot release it early.
        tokio::spawn(async move { learning.learn(&lock, store).await }).await?
    }
}

fn stage_for(visitor: &Visitor, class: &Class) -> Result<Experiment> {
    visitor.may(Act::Experiment(class.id))?;
    class
        .experiment()
        .ok_or(Error::from(ClassError::OtherStage))
}

/// `None` for the class's teacher.
fn pupil_of(class: &Class, visitor: &Visitor) -> Option<PlayerId> {
    visitor.is_pupil_of(class.id).then_some(visitor.player)
}
