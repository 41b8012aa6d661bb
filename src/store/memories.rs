//! Writing memories: a few rows at once, or many a slice at a time.

use std::collections::BTreeMap;

use serde::Serialize;
use sqlx::SqliteConnection;

use super::staging::{self, StagedId, StagedRows};
use super::{Store, connections::Result, values::json};
use crate::model::{Difference, Document, MachineId, MemoryKey};

impl Store {
    /// Stages a memory, which stays invisible until a commit puts it in another's place.
    pub async fn begin_memory(&mut self, rows: &Document) -> Result<StagedRows> {
        let mut transaction = self.begin().await?;
        staging::prepare(&mut transaction).await?;
        // A staged memory uses its id as its opponent, which keeps the key unique.
        let memory = sqlx::query_scalar(
            "INSERT INTO memories (id, machine, opponent, board, seed, next_id, totals, rewards)
             SELECT id, '(loose)', id, ?, ?, ?, ?, ? FROM (SELECT coalesce(max(id), 0) + 1 AS id FROM memories)
             RETURNING id",
        )
        .bind(&rows.board)
        .bind(&rows.seed)
        .bind(rows.next_id)
        .bind(json(&rows.totals)?)
        .bind(rows.rewards.as_ref().map(ToString::to_string))
        .fetch_one(&mut *transaction)
        .await?;
        add_staged_rows(&mut transaction, memory, rows).await?;
        transaction.commit().await?;
        Ok(StagedRows::hold(StagedId::Memory(memory), &mut self.held))
    }

    pub async fn extend_memory(&mut self, memory: &StagedRows, rows: &Document) -> Result<()> {
        let mut transaction = self.begin().await?;
        add_staged_rows(&mut transaction, memory.id(), rows).await?;
        Ok(transaction.commit().await?)
    }

    /// Deletes a slice of the staged rows that no write holds, and says whether more may be left.
    pub async fn sweep(&mut self) -> Result<bool> {
        let held = self.held.clone();
        let mut transaction = self.begin().await?;
        let has_more = staging::sweep(&mut transaction, &held).await?;
        transaction.commit().await?;
        Ok(has_more)
    }
}

/// Saves any number of memories in a few statements, since each is a round trip to SQLite's thread.
pub(super) async fn save(
    connection: &mut SqliteConnection,
    memories: &[(MachineId, &Difference)],
) -> Result<()> {
    if memories.is_empty() {
        return Ok(());
    }
    let heads = memories
        .iter()
        .map(|&(machine, Difference { rows, replaces_all })| {
            let rewards = rows.rewards.as_ref().map(ToString::to_string);
            let (bytes, seed) = (rows.stored_bytes(), &rows.seed);
            (
                machine,
                &rows.opponent,
                &rows.board,
                seed,
                rows.next_id,
                rows.totals,
                rewards,
                bytes,
                replaces_all,
            )
        });
    let query = sqlx::query_scalar(SAVE_HEADS).bind(json(&Vec::from_iter(heads))?);
    let ids: String = query.fetch_one(&mut *connection).await?;
    let ids: Vec<i64> = serde_json::from_str(&ids)?;

    let differences = ids.into_iter().zip(memories.iter().map(|&(_, it)| it));
    let replaced = differences.clone().filter(|(_, it)| it.replaces_all);
    let replaced = Vec::from_iter(replaced.map(|(memory, _)| memory));
    if !replaced.is_empty() {
        let query = sqlx::query(DELETE_ROWS).bind(json(&replaced)?);
        query.execute(&mut *connection).await?;
    }
    let rows = Vec::from_iter(differences.map(|(memory, it)| (memory, &it.rows)));
    insert_rows(connection, &rows).await
}

/// Moves a memory to the staging machine to be swept, and gives the revision that it had.
pub(super) async fn detach(connection: &mut SqliteConnection, key: MemoryKey) -> Result<i64> {
    let revision = sqlx::query_scalar(
        "UPDATE memories SET machine = '(loose)', opponent = id
         WHERE machine = ? AND opponent = ? AND board = ? RETURNING revision",
    )
    .bind(key.machine.to_string())
    .bind(key.opponent.name())
    .bind(key.size.to_string());
    Ok(revision.fetch_optional(connection).await?.unwrap_or(0))
}

pub(super) async fn replace(
    connection: &mut SqliteConnection,
    key: MemoryKey,
    memory: &StagedRows,
) -> Result<()> {
    let revision = detach(connection, key).await?;
    sqlx::query(
        "INSERT OR IGNORE INTO machines (id) VALUES (?);
         UPDATE memories SET machine = ?, opponent = ?, revision = ? WHERE id = ?",
    )
    .bind(key.machine.to_string())
    .bind(key.machine.to_string())
    .bind(key.opponent.name())
    .bind(revision + 1)
    .bind(memory.id())
    .execute(connection)
    .await?;
    Ok(())
}

async fn add_staged_rows(
    connection: &mut SqliteConnection,
    memory: i64,
    rows: &Document,
) -> Result<()> {
    sqlx::query("UPDATE memories SET bytes = bytes + ? WHERE id = ?")
        .bind(rows.stored_bytes().cast_signed())
        .bind(memory)
        .execute(&mut *connection)
        .await?;
    insert_rows(connection, &[(memory, rows)]).await
}

async fn insert_rows(
    connection: &mut SqliteConnection,
    memories: &[(i64, &Document)],
) -> Result<()> {
    let lists = [
        by_memory(memories, |rows| rows.lost_games.iter())?,
        by_memory(memories, |rows| rows.lessons.iter())?,
        by_memory(memories, |rows| rows.final_boards.iter())?,
        by_memory(memories, |rows| rows.matchboxes.iter())?,
        by_memory(memories, |rows| rows.data.iter())?,
        by_memory(memories, |rows| {
            rows.curve.iter().map(|it| (it.games(), it))
        })?,
    ];
    for (statement, list) in INSERT_ROWS.into_iter().zip(lists) {
        if list != "{}" {
            sqlx::query(statement)
                .bind(list)
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(())
}

/// One table's rows as JSON, each list under its memory's id.
fn by_memory<'a, Rows: Iterator<Item: Serialize>>(
    memories: &[(i64, &'a Document)],
    rows: impl Fn(&'a Document) -> Rows,
) -> Result<String> {
    let lists = memories
        .iter()
        .map(|&(id, document)| (id, Vec::from_iter(rows(document))));
    json(&BTreeMap::from_iter(
        lists.filter(|(_, rows)| !rows.is_empty()),
    ))
}

/// Gives the memories' ids, in their order.
const SAVE_HEADS: &str = "
    INSERT OR IGNORE INTO machines (id) SELECT value ->> 0 FROM jsonb_each(?1);
    INSERT INTO memories (machine, opponent, board, seed, next_id, totals, rewards, bytes, revision)
    SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value -> 5, value ->> 6,
           (value ->> 7) + coalesce((
               SELECT bytes FROM memories
               WHERE NOT value ->> 8 AND (machine, opponent, board) = (value ->> 0, value ->> 1, value ->> 2)), 0), 1
    FROM jsonb_each(?1) WHERE true
    ON CONFLICT (machine, opponent, board) DO UPDATE
    SET seed = excluded.seed, next_id = excluded.next_id, totals = excluded.totals, revision = revision + 1,
        rewards = excluded.rewards, bytes = excluded.bytes;
    SELECT json_group_array(memories.id ORDER BY key) FROM jsonb_each(?1)
    CROSS JOIN memories ON (machine, opponent, board) = (value ->> 0, value ->> 1, value ->> 2)";

const DELETE_ROWS: &str = "
    DELETE FROM lost_games WHERE memory IN (SELECT value FROM json_each(?1));
    DELETE FROM losing_positions WHERE memory IN (SELECT value FROM json_each(?1));
    DELETE FROM final_boards WHERE memory IN (SELECT value FROM json_each(?1));
    DELETE FROM matchboxes WHERE memory IN (SELECT value FROM json_each(?1));
    DELETE FROM learner_data WHERE memory IN (SELECT value FROM json_each(?1));
    DELETE FROM curve_points WHERE memory IN (SELECT value FROM json_each(?1))";

const INSERT_ROWS: [&str; 6] = [
    "REPLACE INTO lost_games
     SELECT memory.key, row.value ->> 'id', row.value -> 'moves', row.value ->> 'origin', row.value ->> 'player'
     FROM jsonb_each(?) AS memory, jsonb_each(memory.value) AS row",
    "REPLACE INTO losing_positions
     SELECT memory.key, row.value ->> 'id', row.value ->> 'lost_game', row.value ->> 'position',
            row.value ->> 'winning_move', row.value -> 'held', row.value -> 'open', row.value ->> 'moves_to_win'
     FROM jsonb_each(?) AS memory, jsonb_each(memory.value) AS row",
    "REPLACE INTO final_boards
     SELECT memory.key, row.value ->> 'id', row.value ->> 'lost_game', row.value -> 'winner', row.value -> 'loser'
     FROM jsonb_each(?) AS memory, jsonb_each(memory.value) AS row",
    "REPLACE INTO matchboxes SELECT memory.key, row.value ->> 'position', row.value -> 'beads'
     FROM jsonb_each(?) AS memory, jsonb_each(memory.value) AS row",
    "REPLACE INTO learner_data
     SELECT memory.key, row.value ->> 'version', row.value ->> 'count', unhex(row.value ->> 'bytes')
     FROM jsonb_each(?) AS memory, jsonb_each(memory.value) AS row",
    "REPLACE INTO curve_points SELECT memory.key, row.value ->> 0, row.value -> 1
     FROM jsonb_each(?) AS memory, jsonb_each(memory.value) AS row",
];
