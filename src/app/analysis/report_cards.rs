//! A learner's exam results over time: one for each checkpoint, and more while it is watched.
//!
//! The exams run in the background, one at a time, when someone looks. They are not stored.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use engine::lab::{Exam, SearchEffort, Tally};
use engine::opponent::{Memory, Opponent};
use serde::Serialize;

use crate::app::Result;
use crate::app::runtime::{Cache, Pools, QuotaKey, Snapshot, locked};
use crate::model::{Act, MemoryKey, Visitor};

const CARDS_KEPT: usize = 256;

#[derive(derive_new::new)]
pub struct ReportCards {
    pools: Arc<Pools>,
    #[new(value = "Cache::new(CARDS_KEPT)")]
    cards: Cache<CardKey, Arc<Mutex<Grades>>>,
}

/// The results so far, with the earliest checkpoint first.
pub struct ReportCard {
    pub grades: Vec<Grade>,
    /// False while some exams are still to be run.
    pub is_complete: bool,
}

/// The two exams of one checkpoint.
#[derive(Clone, Copy, Serialize)]
pub struct Grade {
    pub games: usize,
    pub alone: Tally,
    pub with_search: Tally,
}

/// The key changes with a clear, and with an import or undo that brings other weights.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CardKey {
    key: MemoryKey,
    clears: u32,
    seed: u64,
    examiner: Opponent,
}

#[derive(Default)]
struct Grades {
    grades: BTreeMap<usize, Grade>,
    is_grading: bool,
}

impl ReportCards {
    /// Gives the results so far, and starts any exam that is missing.
    pub async fn view(
        &self,
        visitor: &Visitor,
        snapshot: &Snapshot,
        examiner: Opponent,
        is_training: bool,
    ) -> Result<ReportCard> {
        visitor.may(Act::View(snapshot.key.machine))?;
        let key = CardKey {
            key: snapshot.key,
            clears: snapshot.revision.clears,
            seed: snapshot.memory().seed(),
            examiner,
        };
        let blank = || async { Ok(Arc::default()) };
        let card = self.cards.get_or_load(key, blank).await?;
        let (selves, mut open) = (snapshot.memory().selves(), locked(&card));
        let missing = open.missing(selves, is_training);
        let is_complete = missing.is_empty();
        if !is_complete && !open.is_grading {
            open.is_grading = true;
            let (pools, card) = (self.pools.clone(), Arc::clone(&card));
            tokio::spawn(grade_all(pools, visitor.into(), card, missing, examiner));
        }
        Ok(ReportCard {
            grades: open.grades.values().copied().collect(),
            is_complete,
        })
    }
}

impl Grade {
    /// With two points for a win and one for a draw, an exam is marked out of 100.
    pub const GAMES: u32 = 50;

    fn of(memory: &Memory, examiner: Opponent) -> Self {
        let exam = |search| Exam {
            examiner,
            games: Self::GAMES,
            seed: 1,
            search,
        };
        Self {
            games: memory.lesson_count(),
            alone: exam(SearchEffort::None).sit(memory),
            with_search: exam(SearchEffort::Quick).sit(memory),
        }
    }
}

impl Grades {
    /// The checkpoints that have no grade. Exams take cores from training, so a memory in training
    /// is graded again only once its number of games has grown by half.
    fn missing(&self, mut selves: Vec<Memory>, is_training: bool) -> Vec<Memory> {
        let latest = self.grades.keys().next_back().copied().unwrap_or(0);
        selves.pop_if(|now| is_training && now.lesson_count() < latest + latest / 2);
        selves.retain(|it| !self.grades.contains_key(&it.lesson_count()));
        selves
    }

    /// A new grade replaces those of nearly the same age, since every game would otherwise add one.
    /// The grades at powers of ten are permanent.
    fn add(&mut self, grade: Grade) {
        let is_kept = |games: usize| games == 0 || 10_usize.pow(games.ilog10()) == games;
        let just_before = grade.games - grade.games / 5..grade.games;
        (self.grades).retain(|&games, _| is_kept(games) || !just_before.contains(&games));
        self.grades.insert(grade.games, grade);
    }
}

async fn grade_all(
    pools: Arc<Pools>,
    quota: QuotaKey,
    card: Arc<Mutex<Grades>>,
    selves: Vec<Memory>,
    examiner: Opponent,
) {
    for memory in selves {
        // If the pool is full, the next look tries again.
        let examine = move || Grade::of(&memory, examiner);
        if let Ok(grade) = pools.contests.run_for(quota, examine).await {
            locked(&card).add(grade);
        }
    }
    locked(&card).is_grading = false;
}
