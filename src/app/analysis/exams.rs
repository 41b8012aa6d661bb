//! Exams, which run in the background on a snapshot of a memory. They store nothing, and identical
//! requests share one job.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use engine::game::Verdict;
use engine::lab::{Exam, ExamGame, Tally, WaysToWin};
use engine::opponent::{Memory, Transcript};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::app::memory::{Memories, Training, TrainingStatus};
use crate::app::runtime::{Cache, Pools, QuotaKey, Snapshot, locked};
use crate::app::{Error, Result};
use crate::model::{Act, MemoryKey, Revision, TrainingId, Visitor};

pub const MOST_EXAM_GAMES: u32 = 1_000;
/// The first request waits this long, so that a short exam is complete in its response.
const WAIT: Duration = Duration::from_millis(2_500);
/// An exam gives up its slot after this long, so that a long exam delays no short one.
const SLICE: Duration = Duration::from_millis(200);
/// An exam is abandoned when nobody has asked about it for this long.
const UNWATCHED: Duration = Duration::from_secs(10 * 60);
/// A visitor who has not polled for this long has left, and gets a fresh exam on returning.
const POLL_WINDOW: Duration = Duration::from_secs(10);
/// The size of the cache of exams, which are weighed as if they lost every game.
const BYTES_KEPT: usize = 16 << 20;

#[derive(derive_new::new)]
pub struct Exams {
    memories: Memories,
    training: Arc<Training>,
    pools: Arc<Pools>,
    stopping: CancellationToken,
    #[new(value = "Mutex::new(Cache::weighing(BYTES_KEPT, |it: &Arc<ExamJob>| it.bytes))")]
    jobs: Mutex<Cache<(MemoryKey, Exam), Arc<ExamJob>>>,
}

/// The results of an exam so far.
#[derive(Clone)]
pub struct ExamProgress {
    /// Counted from the machine's side.
    pub tally: Tally,
    pub is_finished: bool,
    /// The games that it has lost, each with its number from 1.
    pub defeats: Vec<(u32, Transcript)>,
    /// These three describe the snapshot that is being examined.
    pub lesson_count: usize,
    pub training: Tally,
    pub ways: Option<WaysToWin>,
    /// The machine has changed since the snapshot was taken.
    pub is_outdated: bool,
}

/// While this is unchanged, a memory changes only gradually, by games or by one training run.
#[derive(PartialEq)]
struct Phase {
    clears: u32,
    seed: u64,
    training: Option<(TrainingId, TrainingStatus)>,
}

struct ExamJob {
    revision: Revision,
    phase: Phase,
    stop: CancellationToken,
    bytes: usize,
    marks: watch::Receiver<ExamProgress>,
    last_asked: Mutex<Instant>,
    was_collected: AtomicBool,
}

impl Exams {
    /// Gives the exam's progress, and starts the exam unless it is running or has finished.
    pub async fn marks(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        exam: Exam,
    ) -> Result<ExamProgress> {
        visitor.may(Act::View(key.machine))?;
        if key.opponent.is_human() {
            return Err(Error::NoCandidate);
        } else if !exam.examiner.plays(key.size) {
            return Err(Error::NotOnThisBoard(exam.examiner, key.size));
        }
        let snapshot = self.memories.latest(key).await?;
        let ways = self.memories.ways_to_win(&snapshot).await?;
        let (job, is_new) = self.job(visitor.into(), &snapshot, ways, exam)?;
        if is_new {
            let mut marks = job.marks.clone();
            let _ = tokio::time::timeout(WAIT, marks.wait_for(|it| it.is_finished)).await;
        }
        let mut marks = job.marks.borrow().clone();
        marks.is_outdated = job.revision != snapshot.revision;
        *locked(&job.last_asked) = Instant::now();
        job.was_collected.fetch_or(marks.is_finished, Relaxed);
        // A lost game shows how to win, so only those who may analyse get to see one.
        marks
            .defeats
            .retain(|_| visitor.can(Act::Analyse(key.machine)));
        Ok(marks)
    }

    /// Finds or starts the job for an exam, and says whether it is new.
    fn job(
        &self,
        quota: QuotaKey,
        snapshot: &Snapshot,
        ways: Option<WaysToWin>,
        exam: Exam,
    ) -> Result<(Arc<ExamJob>, bool)> {
        let jobs = locked(&self.jobs);
        let run = self.training.latest_run(snapshot.key.machine);
        let phase = Phase {
            clears: snapshot.revision.clears,
            seed: snapshot.memory().seed(),
            training: run.map(|run| (run.id, run.progress().status)),
        };
        match jobs.get(&(snapshot.key, exam)) {
            Some(it) if it.is_valid_for(snapshot.revision, &phase) => return Ok((it, false)),
            Some(superseded) => superseded.stop.cancel(),
            None => {}
        }
        let permit = self.pools.exams.try_permit(quota)?;
        let (report, marks) = watch::channel(ExamProgress {
            tally: Tally::default(),
            is_finished: false,
            defeats: Vec::new(),
            lesson_count: snapshot.memory().lesson_count(),
            training: snapshot.knowledge.curve.latest().training,
            ways,
            is_outdated: false,
        });
        let job = Arc::new(ExamJob {
            revision: snapshot.revision,
            phase,
            stop: self.stopping.child_token(),
            bytes: 1_024
                + exam.games as usize * (48 + 2 * usize::from(snapshot.key.size.cell_count())),
            marks,
            last_asked: Mutex::new(Instant::now()),
            was_collected: AtomicBool::new(false),
        });
        jobs.put((snapshot.key, exam), Arc::clone(&job));
        let (pools, memory) = (self.pools.clone(), snapshot.memory().clone());
        let run = Arc::clone(&job).run(pools, quota, exam, memory, report);
        let run = job.stop.clone().run_until_cancelled_owned(run);
        tokio::spawn(async move {
            if let Some(Err(error)) = run.await {
                tracing::error!("an exam was broken off: {error}");
            }
            drop(permit);
        });
        Ok((job, true))
    }
}

impl ExamJob {
    /// A memory in training changes faster than it can be examined. So the exam of an older
    /// snapshot goes on while someone polls it, and its result is delivered once.
    fn is_valid_for(&self, now: Revision, phase: &Phase) -> bool {
        let was_given_up = self.marks.has_changed().is_err() && !self.marks.borrow().is_finished;
        let is_awaited = self.phase == *phase
            && locked(&self.last_asked).elapsed() < POLL_WINDOW
            && !self.was_collected.load(Relaxed);
        !was_given_up && (self.revision == now || is_awaited)
    }

    async fn run(
        self: Arc<Self>,
        pools: Arc<Pools>,
        quota: QuotaKey,
        exam: Exam,
        memory: Memory,
        report: watch::Sender<ExamProgress>,
    ) -> Result<()> {
        while !report.borrow().is_finished && locked(&self.last_asked).elapsed() < UNWATCHED {
            let slot = pools.exams.wait(quota).await?;
            let (marks, memory) = (report.borrow().clone(), memory.clone());
            let play = move || (marks.after_a_slice(exam, &memory), slot).0;
            report.send_replace(pools.background.step(play).await?);
        }
        Ok(())
    }
}

impl ExamProgress {
    pub fn training_score(&self) -> Option<u64> {
        (self.training.games() > 0).then(|| self.training.score())
    }

    fn after_a_slice(mut self, exam: Exam, memory: &Memory) -> Self {
        let (began, played) = (Instant::now(), self.tally.games());
        let left = (0..exam.games).filter(|&number| u64::from(number) >= played);
        for number in left.take_while(|_| began.elapsed() < SLICE) {
            let ExamGame { game, verdict } = exam.game(memory, number);
            self.tally.record(verdict);
            if verdict == Verdict::Loss {
                self.defeats.push((number + 1, Transcript::from(&game)));
            }
        }
        self.is_finished = self.tally.games() == u64::from(exam.games);
        self
    }
}
