//! A class's roster: each pupil's scores, and the progress of their own machine.
//!
//! A live page asks for it twice a second, so it is cached, and only what changed is read again.

use std::sync::Arc;

use engine::opponent::Opponent;
use foldhash::{HashMap, HashSet};

use crate::app::Result;
use crate::app::memory::Memories;
use crate::app::play::{Meter, Meters};
use crate::app::runtime::{Cache, ClassRegistry, Locks, RosterChanges, Snapshot};
use crate::model::{
    Arrangement, Class, ClassId, MemoryKey, PlayerId, PlayerRecord, Run, RunNumber,
};
use crate::store::{Reader, Votes};

/// The limit is for all cached rosters together.
const MOST_PUPILS: usize = 40_000;

#[derive(derive_new::new)]
pub struct Rosters {
    memories: Memories,
    meters: Meters,
    classes: ClassRegistry,
    reader: Reader,
    #[new(value = "Cache::weighing(MOST_PUPILS, |it: &Arc<Roster>| 1 + it.records.len())")]
    kept: Cache<ClassId, Arc<Roster>>,
    #[new(value = "Locks::new()")]
    locks: Locks<ClassId>,
}

/// The roster for one game, either in free play or in a run of an activity.
#[derive(Clone)]
pub struct Roster {
    run: Option<RunNumber>,
    game: Arrangement,
    /// In the order in which they were added, including those who have left. In a run, the scores are that run's.
    pub records: Vec<Arc<PlayerRecord>>,
    /// Empty where the class has one machine.
    pub machines: HashMap<PlayerId, MachineProgress>,
    /// Includes the teacher's games.
    pub games: u64,
    pub votes: Arc<[Votes]>,
    /// Those who have answered a question or tried an experiment in the run.
    pub respondents: Arc<HashSet<PlayerId>>,
}

/// The few figures of a memory that a table shows.
#[derive(Clone, Copy)]
pub struct MachineProgress {
    pub opponent: Opponent,
    pub lessons: usize,
    pub defeats: u64,
    pub meter: Option<Meter>,
}

impl Rosters {
    /// The roster for the game that the class is playing now.
    pub async fn current(&self, class: &Class) -> Result<Arc<Roster>> {
        let _lock = self.locks.lock(class.id).await;
        let (run, game) = (class.run.as_ref(), class.arrangement());
        let kept = self.kept.get(&class.id);
        // If this request is cancelled, the changes taken below are lost, so the cached copy must go.
        self.kept.forget(&class.id);
        let changes = self.classes.take_changes(class.id);
        let roster = match kept.filter(|it| it.run == run.map(|run| run.number) && it.game == game)
        {
            Some(kept) => {
                self.update(Arc::unwrap_or_clone(kept), class, run, changes)
                    .await?
            }
            None => self.read(class, run, game).await?,
        };
        let roster = Arc::new(roster);
        self.kept.put(class.id, Arc::clone(&roster));
        Ok(roster)
    }

    async fn read(&self, class: &Class, run: Option<&Run>, game: Arrangement) -> Result<Roster> {
        let empty = Roster {
            run: run.map(|run| run.number),
            game,
            records: Vec::new(),
            machines: HashMap::default(),
            games: 0,
            votes: Arc::default(),
            respondents: Arc::default(),
        };
        let changes = RosterChanges {
            of_members: true,
            ..RosterChanges::default()
        };
        self.update(empty, class, run, changes).await
    }

    pub async fn progress(
        &self,
        key: MemoryKey,
        game: Arrangement,
    ) -> Result<(Arc<Snapshot>, MachineProgress)> {
        let snapshot = self.memories.latest(key).await?;
        let progress = MachineProgress {
            opponent: key.opponent,
            lessons: snapshot.memory().lesson_count(),
            defeats: snapshot.knowledge.curve.latest().people.losses,
            meter: self.meters.read(&snapshot, game.pupils_seat()).await?,
        };
        Ok((snapshot, progress))
    }

    async fn update(
        &self,
        mut roster: Roster,
        class: &Class,
        run: Option<&Run>,
        changes: RosterChanges,
    ) -> Result<Roster> {
        if let Some(run) = roster
            .run
            .filter(|_| changes.of_members || changes.of_answers)
        {
            roster.votes = self.reader.votes(class.id, run).await?.into();
            let respondents = self.reader.respondents(class.id, run).await?;
            roster.respondents = Arc::new(respondents.into_iter().collect());
        }
        if changes.of_members {
            let (records, games) = self.reader.records(class.id, roster.run, None).await?;
            roster.games = games;
            roster.records = records.into_iter().map(Arc::new).collect();
        } else if !changes.scorers.is_empty() {
            let scorers = Vec::from_iter(changes.scorers);
            let (fresh, games) = self
                .reader
                .records(class.id, roster.run, Some(&scorers))
                .await?;
            roster.games = games;
            let mut fresh: HashMap<_, _> = fresh.into_iter().map(|it| (it.player, it)).collect();
            for record in &mut roster.records {
                if let Some(fresh) = fresh.remove(&record.player) {
                    *record = Arc::new(fresh);
                }
            }
        }
        for owner in &changes.owners {
            roster.machines.remove(owner);
        }
        for record in roster.records.iter().filter(|_| roster.game.machine_each) {
            if !roster.machines.contains_key(&record.player) {
                let key = class.memory(run, roster.game, Some(record.player));
                let (_, progress) = self.progress(key, roster.game).await?;
                roster.machines.insert(record.player, progress);
            }
        }
        Ok(roster)
    }
}

impl MachineProgress {
    pub fn ways(&self) -> Option<u64> {
        self.meter.map(|meter| meter.ways)
    }

    /// An opponent that never learns does not count, even if it is unbeatable.
    pub fn is_proved(&self) -> bool {
        self.ways() == Some(0) && self.opponent.learns()
    }
}
