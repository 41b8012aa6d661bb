//! Reading memories. Long lists come a page at a time, so that no copy of a whole one is made.

use std::vec;

use serde::de::DeserializeOwned;
use sqlx::{Sqlite, SqliteConnection, SqliteExecutor, Transaction};

use super::{Reader, Store, connections::Result};
use crate::model::{Document, MachineId, MemoryKey, Revision};

const ROWS_IN_A_PAGE: u32 = 2_000;

/// A machine's memories as they stood at one moment, to be read one at a time.
pub struct MemoryCursor {
    transaction: Transaction<'static, Sqlite>,
    unread: vec::IntoIter<i64>,
}

impl Store {
    pub async fn revision(&mut self, key: MemoryKey) -> Result<Revision> {
        revision(&mut self.connection, key).await
    }
}

impl Reader {
    /// The document is `None` if nothing was ever stored under this key.
    pub async fn memory(&self, key: MemoryKey) -> Result<(Revision, Option<Document>)> {
        // One transaction ensures that the revision matches the rows.
        let mut transaction = self.0.begin().await?;
        let revision = revision(&mut *transaction, key).await?;
        let found = match find_memory(&mut *transaction, key).await? {
            Some((memory, _)) => Some(document(&mut transaction, memory).await?),
            None => None,
        };
        transaction.commit().await?;
        Ok((revision, found))
    }

    pub async fn memory_bytes(&self, key: MemoryKey) -> Result<u64> {
        Ok(find_memory(&self.0, key)
            .await?
            .map_or(0, |(_, bytes)| bytes))
    }

    pub async fn memories(&self, machine: MachineId) -> Result<MemoryCursor> {
        let mut transaction = self.1.begin().await?;
        let ids = sqlx::query_scalar("SELECT id FROM memories WHERE machine = ? ORDER BY id");
        let ids = ids.bind(machine.to_string()).fetch_all(&mut *transaction);
        let unread = ids.await?.into_iter();
        Ok(MemoryCursor {
            transaction,
            unread,
        })
    }
}

impl MemoryCursor {
    /// The next memory that holds anything.
    pub async fn take(&mut self) -> Result<Option<Document>> {
        for memory in self.unread.by_ref() {
            let document = document(&mut self.transaction, memory).await?;
            if !document.is_empty() {
                return Ok(Some(document));
            }
        }
        Ok(None)
    }
}

async fn revision(executor: impl SqliteExecutor<'_>, key: MemoryKey) -> Result<Revision> {
    let query = sqlx::query_as(
        "SELECT clears, coalesce(revision, 0) FROM machines
         LEFT JOIN memories ON machine = machines.id AND opponent = +? AND board = +? WHERE machines.id = +?",
    );
    let query = query.bind(key.opponent.name()).bind(key.size.to_string());
    let row = query
        .bind(key.machine.to_string())
        .fetch_optional(executor)
        .await?;
    let (clears, changes) = row.unwrap_or_default();
    Ok(Revision { clears, changes })
}

async fn find_memory(
    executor: impl SqliteExecutor<'_>,
    key: MemoryKey,
) -> Result<Option<(i64, u64)>> {
    let query = sqlx::query_as(
        "SELECT id, bytes FROM memories WHERE machine = ? AND opponent = ? AND board = ?",
    )
    .bind(key.machine.to_string())
    .bind(key.opponent.name())
    .bind(key.size.to_string());
    Ok(query.fetch_optional(executor).await?)
}

async fn document(connection: &mut SqliteConnection, memory: i64) -> Result<Document> {
    let query = sqlx::query_scalar(ALL_BUT_LONG_LISTS).bind(memory);
    let text: String = query.fetch_one(&mut *connection).await?;
    Ok(Document {
        lost_games: list(connection, LOST_GAMES, memory).await?,
        lessons: list(connection, LESSONS, memory).await?,
        ..serde_json::from_str(&text)?
    })
}

async fn list<Row: DeserializeOwned>(
    connection: &mut SqliteConnection,
    page: &'static str,
    memory: i64,
) -> Result<Vec<Row>> {
    let (mut rows, mut after) = (Vec::new(), Some(i64::MIN));
    while let Some(id) = after {
        let query = sqlx::query_as(page)
            .bind(memory)
            .bind(id)
            .bind(ROWS_IN_A_PAGE);
        let (last, text): (Option<i64>, String) = query.fetch_one(&mut *connection).await?;
        let page: Vec<Row> = serde_json::from_str(&text)?;
        after = last.filter(|_| page.len() == ROWS_IN_A_PAGE as usize);
        rows.extend(page);
    }
    Ok(rows)
}

const LOST_GAMES: &str = "SELECT max(id), json_group_array(json_object(
        'id', id, 'moves', json(moves), 'origin', origin, 'player', player) ORDER BY id)
     FROM (SELECT * FROM lost_games WHERE memory = ? AND id > ? ORDER BY id LIMIT ?)";

const LESSONS: &str = "SELECT max(id), json_group_array(json_object(
        'id', id, 'lost_game', lost_game, 'position', position, 'winning_move', winning_move,
        'held', json(held), 'open', json(open), 'moves_to_win', moves_to_win) ORDER BY id)
     FROM (SELECT * FROM losing_positions WHERE memory = ? AND id > ? ORDER BY id LIMIT ?)";

const ALL_BUT_LONG_LISTS: &str =
    "SELECT json_object(
        'opponent', opponent, 'board', board, 'seed', seed, 'next_id', next_id, 'totals', json(totals),
        'rewards', json(rewards),
        'final_boards', json((
            SELECT json_group_array(json_object(
                'id', id, 'lost_game', lost_game, 'winner', json(winner), 'loser', json(loser)) ORDER BY id)
            FROM final_boards WHERE memory = m.id)),
        'matchboxes', json((
            SELECT json_group_array(json_object('position', position, 'beads', json(beads)) ORDER BY position)
            FROM matchboxes WHERE memory = m.id)),
        'data', json((
            SELECT json_object('version', version, 'count', count, 'bytes', hex(bytes))
            FROM learner_data WHERE memory = m.id)),
        'curve', json((
            SELECT json_group_array(json(totals) ORDER BY games) FROM curve_points WHERE memory = m.id)))
     FROM memories m WHERE m.id = ?";
