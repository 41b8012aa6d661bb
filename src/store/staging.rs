//! Staging long writes, so that they can be made a slice at a time.
//!
//! Staged rows belong to a hidden machine, whose stored id is `(loose)`, until one short
//! transaction moves them to a real machine. Deleted rows are moved there too. So any staged row
//! that no write in progress holds is garbage, even after a crash, and is swept away.

use std::sync::{Arc, Weak};

use sqlx::{Result, SqliteConnection};

/// About 5 ms of the writer's time.
pub const ROWS_IN_A_SLICE: usize = 1_000;
/// How many rows of a slice it counts as to delete a memory's small tables, or a clear's part.
const ROWS_IN_A_MEMORY: usize = 50;
const ROWS_IN_A_PART: usize = 250;

/// Protects a staged memory or clear from being swept, until the last clone is dropped.
#[derive(Clone)]
pub struct StagedRows(Arc<StagedId>);

#[derive(Clone, Copy)]
pub(super) enum StagedId {
    Memory(i64),
    Clear(i64),
}

impl StagedRows {
    pub(super) fn hold(row: StagedId, held: &mut Vec<Weak<StagedId>>) -> Self {
        let row = Arc::new(row);
        held.retain(|row| row.strong_count() > 0);
        held.push(Arc::downgrade(&row));
        Self(row)
    }

    pub(super) fn id(&self) -> i64 {
        let (StagedId::Memory(id) | StagedId::Clear(id)) = *self.0;
        id
    }
}

/// Creates the hidden machine. Must be called before any row is staged.
pub(super) async fn prepare(connection: &mut SqliteConnection) -> Result<()> {
    let query = sqlx::query("INSERT OR IGNORE INTO machines (id) VALUES ('(loose)')");
    query.execute(connection).await.map(drop)
}

/// Deletes a slice of garbage, and says whether more may be left.
pub(super) async fn sweep(
    connection: &mut SqliteConnection,
    held: &[Weak<StagedId>],
) -> Result<bool> {
    let (mut memories, mut clears) = (Vec::new(), Vec::new());
    for row in held.iter().filter_map(Weak::upgrade) {
        match *row {
            StagedId::Memory(id) => memories.push(id),
            StagedId::Clear(id) => clears.push(id),
        }
    }
    let mut left = ROWS_IN_A_SLICE;
    for (kind, held) in [(&MEMORIES, memories), (&CLEARS, clears)] {
        let garbage = sqlx::query_scalar(kind.find).bind(format!("{held:?}"));
        for id in garbage.fetch_all(&mut *connection).await? {
            if !kind.delete(connection, id, &mut left).await? {
                return Ok(true);
            }
        }
    }
    sqlx::query(
        "DELETE FROM machines WHERE id = '(loose)'
         AND NOT EXISTS (SELECT 1 FROM memories WHERE machine = '(loose)')
         AND NOT EXISTS (SELECT 1 FROM cleared_machines WHERE machine = '(loose)')",
    )
    .execute(connection)
    .await?;
    Ok(false)
}

/// The statements that find one kind of garbage, delete some of its rows, and delete the rest.
struct GarbageKind {
    find: &'static str,
    delete_rows: &'static [&'static str],
    weight_of_each: usize,
    finish: &'static str,
}

const MEMORIES: GarbageKind = GarbageKind {
    find: "SELECT id FROM memories WHERE machine = '(loose)' AND id NOT IN (SELECT value FROM json_each(?)) LIMIT 100",
    delete_rows: &[
        "DELETE FROM lost_games WHERE memory = ?1 AND id IN (SELECT id FROM lost_games WHERE memory = ?1 LIMIT ?2)",
        "DELETE FROM losing_positions
         WHERE memory = ?1 AND id IN (SELECT id FROM losing_positions WHERE memory = ?1 LIMIT ?2)",
    ],
    weight_of_each: 1,
    finish: "DELETE FROM memories WHERE id = ?",
};

const CLEARS: GarbageKind = GarbageKind {
    find: "SELECT id FROM cleared_machines
           WHERE machine = '(loose)' AND id NOT IN (SELECT value FROM json_each(?)) LIMIT 100",
    delete_rows: &[
        "DELETE FROM cleared_parts WHERE id IN (SELECT id FROM cleared_parts WHERE clear = ?1 LIMIT ?2)",
    ],
    weight_of_each: ROWS_IN_A_PART,
    finish: "DELETE FROM cleared_machines WHERE id = ?",
};

impl GarbageKind {
    /// Deletes as much of one item as the slice allows. Gives false if the slice is used up.
    async fn delete(
        &self,
        connection: &mut SqliteConnection,
        id: i64,
        left: &mut usize,
    ) -> Result<bool> {
        for &statement in self.delete_rows {
            let most = left.div_ceil(self.weight_of_each) as u64;
            let query = sqlx::query(statement).bind(id).bind(most.cast_signed());
            let deleted = query.execute(&mut *connection).await?.rows_affected();
            if deleted == most {
                return Ok(false);
            }
            *left -= usize::try_from(deleted).unwrap_or_default() * self.weight_of_each;
        }
        sqlx::query(self.finish)
            .bind(id)
            .execute(connection)
            .await?;
        *left = left.saturating_sub(ROWS_IN_A_MEMORY);
        Ok(*left > 0)
    }
}
