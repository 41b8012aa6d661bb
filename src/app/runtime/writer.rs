//! The writer: whatever changes the database does so in turn, and then updates the caches.
//!
//! It does no learning. It is handed finished changes, and commits all that are waiting in one
//! transaction, so that many share one wait for the disk. Other writes take turns between those
//! who asked, and between any two of them the changes that are waiting go first.

use std::collections::HashSet;
use std::collections::hash_map::Entry;
use std::{sync::Arc, time::Duration};

use foldhash::HashMap;
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard, mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{Asker, Caches, Queue, Snapshot};
use crate::app::{Error, Result};
use crate::lab::Tally;
use crate::model::{
    ClassError, Difference, FinishedGame, GameId, Knowledge, MachineId, MemoryKey, PlayerId,
    PlayerScore, Profile, Revision, Star,
};
use crate::store::{Batch, FileWatch, Loose, ScoredGame, Store};

const LARGEST_GROUP: usize = 512;
/// While changes queue up, commits begin at least this far apart, so that more share each one.
const BUSY_PACE: Duration = Duration::from_millis(4);

#[derive(Clone)]
pub struct Writer {
    /// `None` once it is closed.
    store: Arc<Mutex<Option<Store>>>,
    pub watch: FileWatch,
    caches: Caches,
    others: Queue,
    queue: mpsc::Sender<(Change, oneshot::Sender<Result<bool>>)>,
}

/// Games and what they taught, or other new knowledge. It is stored whole or not at all.
#[derive(Default)]
pub struct Change {
    pub memories: Vec<Draft>,
    pub games: Vec<FinishedGame>,
    /// Those of the games that were played against a machine that their player had cleared.
    pub unranked: HashSet<GameId>,
    pub stars: Vec<(PlayerId, Star)>,
    pub replacements: Vec<Replacement>,
    /// The machine and the clear that it undoes.
    pub undoes: Option<(MachineId, u32)>,
}

/// A memory that is too large for one transaction. It has been written already, out of sight.
#[derive(Clone)]
pub struct Replacement {
    pub key: MemoryKey,
    /// That of the memory whose place it takes.
    pub revision: Revision,
    pub rows: Loose,
}

/// A memory as it was read, and as it is to become.
pub struct Draft {
    pub base: Arc<Snapshot>,
    pub knowledge: Knowledge,
    /// Filled in last. `None` if there is nothing to write.
    pub difference: Option<Difference>,
}

impl Writer {
    pub fn start(store: Store, caches: &Caches) -> Self {
        let (queue, mut waiting) = mpsc::channel(LARGEST_GROUP);
        let writer = Self {
            watch: store.watch(),
            others: Queue::new(1, 4_096),
            store: Arc::new(Mutex::new(Some(store))),
            caches: caches.clone(),
            queue,
        };
        let (store, caches) = (Arc::clone(&writer.store), caches.clone());
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while waiting.recv_many(&mut jobs, LARGEST_GROUP).await > 0 {
                let (changes, senders): (Vec<_>, Vec<_>) = jobs.drain(..).unzip();
                let began = Instant::now();
                let outcomes = match &mut *store.lock().await {
                    Some(store) => commit_each(store, &caches, &changes).await,
                    None => vec![Err(Error::Busy); changes.len()],
                };
                for (sender, outcome) in senders.into_iter().zip(outcomes) {
                    drop(sender.send(outcome));
                }
                if changes.len() > 1 {
                    sleep_until(began + BUSY_PACE).await;
                }
            }
        });
        writer
    }

    /// Stores a change and then shows it to requests. False, with nothing stored, if one of its
    /// memories is no longer as it was read, or its class is gone.
    pub async fn commit(&self, change: Change) -> Result<bool> {
        let (sender, outcome) = oneshot::channel();
        drop(self.queue.send((change, sender)).await);
        (outcome.await).map_err(|_| Error::Internal("the writer has stopped".into()))?
    }

    /// Runs any other write in its turn. It gets a task of its own, so that a visitor who hangs
    /// up cannot stop it between the commit and the update of the caches.
    pub async fn run<T, Job>(
        &self,
        job: impl FnOnce(OwnedMappedMutexGuard<Option<Store>, Store>, Caches) -> Job,
    ) -> Result<T>
    where
        T: Send + 'static,
        Job: Future<Output = Result<T>> + Send + 'static,
    {
        self.run_for(Asker::server(), job).await
    }

    /// As [`Self::run`], for a write that a visitor can ask for again and again.
    pub async fn run_for<T, Job>(
        &self,
        asker: impl Into<Asker>,
        job: impl FnOnce(OwnedMappedMutexGuard<Option<Store>, Store>, Caches) -> Job,
    ) -> Result<T>
    where
        T: Send + 'static,
        Job: Future<Output = Result<T>> + Send + 'static,
    {
        let turn = self.others.enter(asker.into()).await?;
        let job = job(self.verified_store().await?, self.caches.clone());
        let outcome = tokio::spawn(async move { (job.await, turn).0 }).await?;
        self.verify().await.and(outcome)
    }

    /// Deletes the rows that belong to no machine, a slice in each turn.
    pub async fn sweep(&self, asker: Asker) -> Result<()> {
        let slice =
            |mut store: OwnedMappedMutexGuard<_, Store>, _| async move { Ok(store.sweep().await?) };
        while self.run_for(asker, slice).await? {}
        Ok(())
    }

    /// Sweeps after a change that has taken effect. If that fails, the upkeep will try again.
    pub async fn tidy_up(&self, asker: Asker) {
        let _ = self.sweep(asker).await;
    }

    /// Moves everything into the main file. False if a reader is in the way.
    pub async fn empty_log(&self) -> Result<bool> {
        self.run(|mut store, _| async move { Ok(store.empty_log().await?) })
            .await
    }

    /// One try at overwriting the names of deleted classes. True once none is left.
    pub async fn erase(&self) -> Result<bool> {
        self.run(|mut store, _| async move {
            store.lift_limit().await?;
            Ok(store.erase().await?)
        })
        .await
    }

    /// Fails if the database file has been deleted or replaced. Otherwise it waits for nothing.
    pub async fn verify(&self) -> Result<()> {
        if !self.watch.is_intact() {
            drop(self.verified_store().await?);
        }
        Ok(())
    }

    /// Waits for the write in hand, and closes the database. Later writes are refused.
    pub async fn close(&self) -> Result<()> {
        match self.store.lock().await.take() {
            Some(store) => Ok(store.close().await?),
            None => Ok(()),
        }
    }

    async fn verified_store(&self) -> Result<OwnedMappedMutexGuard<Option<Store>, Store>> {
        let store = Arc::clone(&self.store).lock_owned().await;
        let mut store = OwnedMutexGuard::try_map(store, Option::as_mut).map_err(|_| Error::Busy)?;
        store.begin_turn().await?;
        Ok(store)
    }
}

/// Together if it can, and otherwise one by one, so that a change that fails, fails alone.
async fn commit_each(store: &mut Store, caches: &Caches, changes: &[Change]) -> Vec<Result<bool>> {
    match commit_together(store, caches, changes).await {
        Ok(stored) => stored.into_iter().map(Ok).collect(),
        // Each would wait for the lock as long again.
        Err(error @ Error::DatabaseLocked(_)) => vec![Err(error); changes.len()],
        Err(error) if changes.len() == 1 => vec![Err(error)],
        Err(_) => {
            let mut outcomes = Vec::new();
            for change in changes.chunks(1) {
                let stored = commit_together(store, caches, change).await;
                outcomes.push(stored.map(|stored| stored[0]));
            }
            outcomes
        }
    }
}

/// Says of each change whether it was current, and so was stored.
async fn commit_together(
    store: &mut Store,
    caches: &Caches,
    changes: &[Change],
) -> Result<Vec<bool>> {
    store.begin_turn().await?;
    let (mut stored, mut batch, mut drafts) = (Vec::new(), Batch::default(), Vec::new());
    let (mut changed, mut profiles) = (HashSet::new(), HashMap::default());
    for change in changes {
        let is_taken = |draft: &Draft| changed.contains(&draft.base.key);
        let is_current =
            !change.memories.iter().any(is_taken) && is_current(store, caches, change).await?;
        stored.push(is_current);
        if !is_current {
            continue;
        }
        for draft in &change.memories {
            if let Some(difference) = &draft.difference {
                changed.insert(draft.base.key);
                batch.memories.push((draft.base.key.machine, difference));
                drafts.push(draft);
            }
        }
        for game in &change.games {
            let profile = profile_in(&mut profiles, caches, game.player).await?;
            // A teacher who plays the class's machine is no pupil, and scores outside the class.
            let class = (game.key.machine.class()).filter(|&class| profile.class == Some(class));
            if profile.class == class {
                profile.add(score_of(game));
            }
            let is_ranked = !change.unranked.contains(&game.id);
            batch.games.push(ScoredGame {
                game,
                class,
                is_ranked,
            });
        }
        for &(player, star) in &change.stars {
            profile_in(&mut profiles, caches, player).await?.award(star);
            batch.stars.push((player, star));
        }
        let replacements = change.replacements.iter();
        batch
            .replaced
            .extend(replacements.map(|it| (it.key, &it.rows)));
        batch.undone.extend(change.undoes);
    }
    store.commit(&batch).await?;
    store.verify().await?;

    for draft in drafts {
        let base = &draft.base;
        let next = base.followed_by(draft.knowledge.clone());
        caches.snapshots.cache.put(base.key, Arc::new(next));
        caches.classes.announce_machine(base.key.machine);
    }
    for (player, profile) in profiles {
        caches.profiles.cache.put(player, profile);
    }
    for (key, _) in batch.replaced {
        caches.snapshots.cache.forget(&key);
        caches.classes.announce_machine(key.machine);
    }
    for ScoredGame { game, .. } in batch.games {
        caches.classes.announce_game(game.key.machine, game.player);
    }
    Ok(stored)
}

/// A player's profile as it will be after the commit.
async fn profile_in<'a>(
    drafts: &'a mut HashMap<PlayerId, Arc<Profile>>,
    caches: &Caches,
    player: PlayerId,
) -> Result<&'a mut Profile> {
    Ok(Arc::make_mut(match drafts.entry(player) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(slot) => slot.insert(caches.profiles.get(player).await?),
    }))
}

async fn is_current(store: &mut Store, caches: &Caches, change: &Change) -> Result<bool> {
    // Working the change out again would not mend these, so they are errors.
    for Replacement { key, revision, .. } in &change.replacements {
        if !caches.classes.still_has(key.machine) {
            return Err(ClassError::Gone.into());
        } else if store.revision(*key).await? != *revision {
            return Err(Error::ChangedMeanwhile);
        }
    }
    for Draft { base, .. } in &change.memories {
        let now = match caches.snapshots.cache.get(&base.key) {
            Some(snapshot) => snapshot.revision,
            None if base.key.opponent.learns() => store.revision(base.key).await?,
            None => base.revision,
        };
        if now != base.revision || !caches.classes.still_has(base.key.machine) {
            return Ok(false);
        }
    }
    let mut games = change.games.iter();
    Ok(games.all(|game| caches.classes.still_has(game.key.machine)))
}

fn score_of(game: &FinishedGame) -> PlayerScore {
    PlayerScore {
        opponent: game.key.opponent.kind(),
        size: game.key.size,
        tally: Tally::of(game.verdict),
        lessons: game.lessons,
    }
}
