//! Clearing a machine, and keeping what was cleared so that it can come back.

use std::collections::HashSet;

use sqlx::{SqliteConnection, SqliteExecutor};

use super::staging::{self, StagedId, StagedRows};
use super::{
    Reader, Store,
    connections::Result,
    memories,
    values::{json, machine_named},
};
use crate::model::{
    BatchId, ClassId, Clear, Difference, MachineId, MachineTotals, MemoryKey, PlayerId,
};

/// A clear's archive is stored in parts of this size, one in each transaction.
pub const BYTES_IN_A_PART: usize = 256 << 10;

/// The version of a machine, which differs after every change to it.
#[derive(PartialEq)]
pub struct MachineState {
    pub clears: u32,
    pub memories: Vec<(String, String, u64)>,
}

pub struct PreparedClear {
    /// The machine before its memories were read.
    pub state: MachineState,
    /// What takes each memory's place.
    pub emptied: Vec<(MemoryKey, Difference)>,
    pub kept: ArchivedClear,
}

/// The compressed archive of what a clear removed from a machine.
pub struct ArchivedClear {
    pub machine: MachineId,
    /// Who cleared it. `None` for memories that an undo displaced.
    pub player: Option<PlayerId>,
    pub lessons: u64,
    pub games: u64,
    pub earlier_parts: Option<StagedRows>,
    pub last_part: Vec<u8>,
}

impl Store {
    /// Appends a part to a staged clear, or to a new one if none is given.
    pub async fn add_part(&mut self, clear: Option<StagedRows>, part: &[u8]) -> Result<StagedRows> {
        let mut transaction = self.begin().await?;
        let id = add_part(&mut transaction, clear.as_ref(), part).await?;
        transaction.commit().await?;
        Ok(clear.unwrap_or_else(|| StagedRows::hold(StagedId::Clear(id), &mut self.held)))
    }

    /// Gives `None`, with nothing done, if a machine has changed, or else whether garbage is left.
    pub async fn clear(
        &mut self,
        clearings: &[PreparedClear],
        batch: Option<BatchId>,
    ) -> Result<Option<bool>> {
        let held = self.held.clone();
        let mut transaction = self.begin().await?;
        staging::prepare(&mut transaction).await?;
        for clearing in clearings {
            let machine = clearing.kept.machine;
            if state(&mut *transaction, machine).await? != clearing.state {
                return Ok(None);
            }
            for (key, emptied) in &clearing.emptied {
                memories::detach(&mut transaction, *key).await?;
                memories::save(&mut transaction, &[(machine, emptied)]).await?;
            }
            keep(&mut transaction, &clearing.kept, batch).await?;
        }
        let has_more = staging::sweep(&mut transaction, &held).await?;
        transaction.commit().await?;
        Ok(Some(has_more))
    }
}

/// Stores the archive as the machine's latest clear.
pub(super) async fn keep(
    connection: &mut SqliteConnection,
    clear: &ArchivedClear,
    batch: Option<BatchId>,
) -> Result<()> {
    let id = add_part(connection, clear.earlier_parts.as_ref(), &clear.last_part).await?;
    sqlx::query(KEEP_CLEAR)
        .bind(clear.machine.to_string())
        .bind(clear.player)
        .bind(id)
        .bind(clear.lessons.cast_signed())
        .bind(clear.games.cast_signed())
        .bind(batch)
        .execute(connection)
        .await?;
    Ok(())
}

const KEEP_CLEAR: &str = "
    UPDATE machines SET clears = clears + 1 WHERE id = ?1;
    UPDATE cleared_machines
    SET machine = ?1, number = (SELECT clears FROM machines WHERE id = ?1), player = ?2, lessons = ?4, games = ?5,
        batch = ?6, made_on = unixepoch() / 86400
    WHERE id = ?3;
    INSERT INTO clearers SELECT ?1, ?2, 1 WHERE ?2 IS NOT NULL ON CONFLICT DO UPDATE SET clears = clears + 1";

impl Reader {
    pub async fn machine_state(&self, machine: MachineId) -> Result<MachineState> {
        state(&self.0, machine).await
    }

    /// One page of the clears that can be undone, backwards from the id `from`.
    pub async fn clears(&self, machine: MachineId, from: Option<u32>) -> Result<Vec<Clear>> {
        let query = sqlx::query_as(
            "SELECT number, lessons, games FROM cleared_machines
             WHERE machine = ? AND number <= ? ORDER BY number DESC LIMIT ?",
        );
        let query = query
            .bind(machine.to_string())
            .bind(from.unwrap_or(u32::MAX));
        let rows = query.bind(Clear::IN_A_PAGE).fetch_all(&self.0).await?;
        let clear = |(id, lessons, games)| Clear { id, lessons, games };
        Ok(rows.into_iter().map(clear).collect())
    }

    /// The latest batch that is not undone, among a class's shared machine and its pupils' machines.
    pub async fn latest_batch(&self, shared: MachineId) -> Result<Option<BatchId>> {
        // Pupils' machines have the shared one's id as a prefix. So do runs', which are excluded.
        let query = sqlx::query_scalar(
            "SELECT batch FROM cleared_machines
             WHERE batch IS NOT NULL AND machine >= ?1 AND machine < ?1 || '.' AND machine NOT GLOB ?1 || '-run*'
             ORDER BY +id DESC LIMIT 1",
        );
        Ok(query
            .bind(shared.to_string())
            .fetch_optional(&self.0)
            .await?)
    }

    /// The clears of this class's batch that have not been undone.
    pub async fn clears_in(&self, class: ClassId, batch: BatchId) -> Result<Vec<(MachineId, u32)>> {
        let query = sqlx::query_as(
            "SELECT machine, number FROM cleared_machines WHERE batch = ?2 AND machine >= ?1 AND machine < ?1 || '.'",
        );
        let query = query.bind(MachineId::Class(class).to_string()).bind(batch);
        let clear = |(machine, number): (String, _)| Ok((machine_named(&machine)?, number));
        query
            .fetch_all(&self.0)
            .await?
            .into_iter()
            .map(clear)
            .collect()
    }

    pub async fn cleared_bytes(&self, machine: MachineId, clear: u32) -> Result<Vec<u8>> {
        let query = sqlx::query_scalar(
            "SELECT bytes FROM cleared_machines JOIN cleared_parts ON clear = cleared_machines.id
             WHERE machine = ? AND number = ? ORDER BY cleared_parts.id",
        );
        let query = query.bind(machine.to_string()).bind(clear);
        let parts: Vec<Vec<u8>> = query.fetch_all(&self.1).await?;
        Ok(parts.concat())
    }

    /// Those of these players who have cleared the machine, and not undone it.
    pub async fn clearers(
        &self,
        machine: MachineId,
        players: &[PlayerId],
    ) -> Result<HashSet<PlayerId>> {
        let query = sqlx::query_scalar(
            "SELECT player FROM clearers
             WHERE machine = ? AND clears > 0 AND player IN (SELECT value FROM json_each(?))",
        );
        let query = query.bind(machine.to_string()).bind(json(&players)?);
        Ok(query.fetch_all(&self.0).await?.into_iter().collect())
    }

    pub async fn totals(&self, machine: MachineId) -> Result<MachineTotals> {
        let query = sqlx::query_as(
            "WITH its AS (SELECT id, totals FROM memories WHERE machine = ?1)
             SELECT (SELECT count(*) FROM losing_positions WHERE memory IN (SELECT id FROM its))
                  + (SELECT count(*) FROM final_boards WHERE memory IN (SELECT id FROM its))
                  + (SELECT count(*) FROM matchboxes WHERE memory IN (SELECT id FROM its))
                  + (SELECT coalesce(sum(count), 0) FROM learner_data WHERE memory IN (SELECT id FROM its)),
                    (SELECT coalesce(sum(atom), 0) FROM its, json_tree(totals)
                     WHERE key IN ('wins', 'draws', 'losses')),
                    (SELECT lessons FROM cleared_machines WHERE machine = ?1 ORDER BY number DESC LIMIT 1)",
        );
        let (lessons, games, undoable_lessons) =
            query.bind(machine.to_string()).fetch_one(&self.0).await?;
        Ok(MachineTotals {
            lessons,
            games,
            undoable_lessons,
        })
    }
}

pub(super) async fn note_undone(
    connection: &mut SqliteConnection,
    machine: MachineId,
    clear: u32,
) -> Result<()> {
    staging::prepare(connection).await?;
    for statement in [
        "UPDATE clearers SET clears = clears - 1
         WHERE machine = ?1 AND player = (SELECT player FROM cleared_machines WHERE machine = ?1 AND number = ?2)",
        "UPDATE cleared_machines SET machine = '(loose)' WHERE machine = ?1 AND number = ?2",
    ] {
        let query = sqlx::query(statement).bind(machine.to_string()).bind(clear);
        query.execute(&mut *connection).await?;
    }
    Ok(())
}

async fn add_part(
    connection: &mut SqliteConnection,
    clear: Option<&StagedRows>,
    part: &[u8],
) -> Result<i64> {
    staging::prepare(connection).await?;
    let begin = "INSERT INTO cleared_machines (machine, number, lessons, games) VALUES ('(loose)', 0, 0, 0) RETURNING id";
    let id = match clear {
        Some(clear) => clear.id(),
        None => {
            sqlx::query_scalar(begin)
                .fetch_one(&mut *connection)
                .await?
        }
    };
    let query = sqlx::query("INSERT INTO cleared_parts (clear, bytes) VALUES (?, ?)");
    query.bind(id).bind(part).execute(connection).await?;
    Ok(id)
}

async fn state(executor: impl SqliteExecutor<'_>, machine: MachineId) -> Result<MachineState> {
    let query = sqlx::query_as(
        "SELECT coalesce((SELECT clears FROM machines WHERE id = ?1), 0),
                json_group_array(json_array(opponent, board, revision) ORDER BY id)
         FROM memories WHERE machine = ?1",
    );
    let (clears, memories): (_, String) =
        query.bind(machine.to_string()).fetch_one(executor).await?;
    Ok(MachineState {
        clears,
        memories: serde_json::from_str(&memories)?,
    })
}
