//! Writing memories: a few rows at once, or many a slice at a time.

use sqlx::SqliteConnection;

use super::loose::{self, Loose, Row};
use super::{Store, connections::Result, values::json};
use crate::model::{Difference, Document, MachineId, MemoryKey};

impl Store {
    /// Stores a memory where nobody sees it, until a commit puts it in another's place.
    pub async fn begin_memory(&mut self, rows: &Document) -> Result<Loose> {
        let mut transaction = self.begin().await?;
        loose::prepare(&mut transaction).await?;
        // A loose memory's id stands for its opponent, which keeps the key unique.
        let memory = sqlx::query_scalar(
            "INSERT INTO memories (id, machine, opponent, board, seed, next_id, totals)
             SELECT id, '(loose)', id, ?, ?, ?, ? FROM (SELECT coalesce(max(id), 0) + 1 AS id FROM memories)
             RETURNING id",
        )
        .bind(&rows.board)
        .bind(&rows.seed)
        .bind(rows.next_id)
        .bind(json(&rows.totals)?)
        .fetch_one(&mut *transaction)
        .await?;
        add_loose_rows(&mut transaction, memory, rows).await?;
        transaction.commit().await?;
        Ok(Loose::hold(Row::Memory(memory), &mut self.held))
    }

    pub async fn extend_memory(&mut self, memory: &Loose, rows: &Document) -> Result<()> {
        let mut transaction = self.begin().await?;
        add_loose_rows(&mut transaction, memory.id(), rows).await?;
        Ok(transaction.commit().await?)
    }

    /// Deletes a slice of what is loose and no longer held, and says whether more may be left.
    pub async fn sweep(&mut self) -> Result<bool> {
        let held = self.held.clone();
        let mut transaction = self.begin().await?;
        let has_more = loose::sweep(&mut transaction, &held).await?;
        transaction.commit().await?;
        Ok(has_more)
    }
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    machine: MachineId,
    difference: &Difference,
) -> Result<()> {
    let rows = &difference.rows;
    let memory: i64 = sqlx::query_scalar(
        "INSERT OR IGNORE INTO machines (id) VALUES (?);
         INSERT INTO memories (machine, opponent, board, seed, next_id, totals, bytes, revision)
         VALUES (?, ?, ?, ?, ?, ?, ?, 1)
         ON CONFLICT (machine, opponent, board) DO UPDATE
         SET seed = excluded.seed, next_id = excluded.next_id, totals = excluded.totals, revision = revision + 1,
             bytes = excluded.bytes + iif(?, 0, bytes)
         RETURNING id",
    )
    .bind(machine.to_string())
    .bind(machine.to_string())
    .bind(&rows.opponent)
    .bind(&rows.board)
    .bind(&rows.seed)
    .bind(rows.next_id)
    .bind(json(&rows.totals)?)
    .bind(rows.stored_bytes().cast_signed())
    .bind(difference.replaces_all)
    .fetch_one(&mut *connection)
    .await?;

    for statement in DELETE_ROWS.into_iter().filter(|_| difference.replaces_all) {
        sqlx::query(statement)
            .bind(memory)
            .execute(&mut *connection)
            .await?;
    }
    insert_rows(connection, memory, rows).await
}

/// Lets go of a memory with all its rows, and gives the revision that it had.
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
    memory: &Loose,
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

async fn add_loose_rows(
    connection: &mut SqliteConnection,
    memory: i64,
    rows: &Document,
) -> Result<()> {
    sqlx::query("UPDATE memories SET bytes = bytes + ? WHERE id = ?")
        .bind(rows.stored_bytes().cast_signed())
        .bind(memory)
        .execute(&mut *connection)
        .await?;
    insert_rows(connection, memory, rows).await
}

async fn insert_rows(
    connection: &mut SqliteConnection,
    memory: i64,
    rows: &Document,
) -> Result<()> {
    let curve = rows.curve.iter().map(|point| (point.games(), point));
    let lists = [
        json(&rows.lost_games)?,
        json(&rows.lessons)?,
        json(&rows.final_boards)?,
        json(&rows.matchboxes)?,
        json(&rows.data.as_slice())?,
        json(&curve.collect::<Vec<_>>())?,
    ];
    for (statement, list) in INSERT_ROWS.into_iter().zip(lists) {
        if list != "[]" {
            sqlx::query(statement)
                .bind(memory)
                .bind(list)
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(())
}

const DELETE_ROWS: [&str; 6] = [
    "DELETE FROM lost_games WHERE memory = ?",
    "DELETE FROM losing_positions WHERE memory = ?",
    "DELETE FROM final_boards WHERE memory = ?",
    "DELETE FROM matchboxes WHERE memory = ?",
    "DELETE FROM learner_data WHERE memory = ?",
    "DELETE FROM curve_points WHERE memory = ?",
];

const INSERT_ROWS: [&str; 6] = [
    "REPLACE INTO lost_games
     SELECT ?, value ->> 'id', value -> 'moves', value ->> 'origin', value ->> 'player' FROM json_each(?)",
    "REPLACE INTO losing_positions
     SELECT ?, value ->> 'id', value ->> 'lost_game', value ->> 'position', value ->> 'winning_move',
            value -> 'held', value -> 'open', value ->> 'moves_to_win' FROM json_each(?)",
    "REPLACE INTO final_boards
     SELECT ?, value ->> 'id', value ->> 'lost_game', value -> 'winner', value -> 'loser' FROM json_each(?)",
    "REPLACE INTO matchboxes SELECT ?, value ->> 'position', value -> 'beads' FROM json_each(?)",
    "REPLACE INTO learner_data
     SELECT ?, value ->> 'version', value ->> 'count', unhex(value ->> 'bytes') FROM json_each(?)",
    "REPLACE INTO curve_points SELECT ?, value ->> 0, value -> 1 FROM json_each(?)",
];
