//! A computed change, and committing many of them in one transaction (group commit).

use std::collections::HashSet;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use engine::lab::Tally;
use foldhash::HashMap;

use super::{Caches, Snapshot};
use crate::app::{Error, Result};
use crate::model::{
    ClassError, Difference, FinishedGame, GameId, Knowledge, MachineId, MemoryKey, PlayerId,
    PlayerScore, Precondition, Profile, Revision, Star,
};
use crate::store::{ArchivedClear, Batch, LogbookRow, ScoredGame, StagedRows, Store};

#[derive(Default)]
pub struct Change {
    pub preconditions: Vec<Precondition>,
    pub memories: Vec<Draft>,
    pub games: Vec<FinishedGame>,
    /// Those of the games that were played against a machine that their player had cleared.
    pub unranked: HashSet<GameId>,
    pub stars: Vec<(PlayerId, Star)>,
    pub replacements: Vec<Replacement>,
    pub logbook: Option<LogbookRow>,
    pub undo: Undo,
}

#[derive(Clone, Default)]
pub struct Undo {
    pub clears: Vec<(MachineId, u32)>,
    /// The newer memories that could not be merged with those clears, and become clears themselves.
    pub displaced: Vec<Arc<ArchivedClear>>,
}

/// A memory that is too large for one transaction, and so has been staged beforehand.
#[derive(Clone)]
pub struct Replacement {
    pub key: MemoryKey,
    /// The revision of the memory that it replaces.
    pub revision: Revision,
    pub rows: StagedRows,
}

/// A memory as it was read, and as it is to become.
pub struct Draft {
    pub base: Arc<Snapshot>,
    pub knowledge: Knowledge,
    /// Filled in last. `None` if there is nothing to write.
    pub difference: Option<Difference>,
}

/// Commits the changes together. If that fails it retries each alone, so only a bad one fails.
pub(super) async fn commit_each(
    store: &mut Store,
    caches: &Caches,
    changes: &[Change],
) -> Vec<Result<bool>> {
    match commit_together(store, caches, changes).await {
        Ok(outcomes) => outcomes,
        // They are not retried, since each would wait for the database's lock all over again.
        Err(error @ Error::DatabaseLocked(_)) => vec![Err(error); changes.len()],
        Err(error) if changes.len() == 1 => vec![Err(error)],
        Err(_) => {
            let mut outcomes = Vec::new();
            for change in changes.chunks(1) {
                let stored = commit_together(store, caches, change).await;
                outcomes.push(stored.and_then(|mut stored| stored.remove(0)));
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
) -> Result<Vec<Result<bool>>> {
    store.prepare_write().await?;
    let (mut stored, mut batch, mut drafts) = (Vec::new(), Batch::default(), Vec::new());
    let (mut changed, mut profiles) = (HashSet::new(), HashMap::default());
    for change in changes {
        let is_taken = |draft: &Draft| changed.contains(&draft.base.key);
        let is_current = match change.memories.iter().any(is_taken) {
            true => Ok(false),
            false => is_current(store, caches, change).await,
        };
        stored.push(is_current);
        if !matches!(stored.last(), Some(Ok(true))) {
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
        batch.logbooks.extend(&change.logbook);
        batch.undone.extend(&change.undo.clears);
        (batch.kept).extend(change.undo.displaced.iter().map(Arc::as_ref));
    }
    store.commit(&batch).await?;
    store.verify().await?;

    for draft in drafts {
        let base = &draft.base;
        let next = base.followed_by(draft.knowledge.clone());
        caches.snapshots.cache.put(base.key, Arc::new(next));
        caches.classes.notify_machine(base.key.machine);
    }
    for (player, profile) in profiles {
        caches.profiles.cache.put(player, profile);
    }
    for (key, _) in batch.replaced {
        caches.snapshots.cache.forget(&key);
        caches.classes.notify_machine(key.machine);
    }
    for clear in batch.kept {
        // The machine's cached snapshots all have an outdated count of clears.
        caches.snapshots.forget(|machine| machine == clear.machine);
    }
    for logbook in batch.logbooks {
        caches.classes.notify_answer(logbook.class);
    }
    for ScoredGame { game, .. } in batch.games {
        caches.classes.notify_game(game.key.machine, game.player);
    }
    Ok(stored)
}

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
    // A retry would fail these checks again, so they give errors and not `false`.
    for &precondition in &change.preconditions {
        caches.check(precondition).await?;
    }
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
