//! Clearing a machine, and keeping what was cleared so that it can come back.

use super::{Batch, MachineId, Reader, Result, Store, document::Document, json};

/// How much a clear would take away, and how much undoing the last one would bring back.
#[derive(Clone, Copy, Debug, sqlx::FromRow, serde::Serialize)]
pub struct Holdings {
    pub lessons: u64,
    pub games: u64,
    pub undoable_lessons: Option<u64>,
}

impl Store {
    /// How often a machine has been cleared.
    pub async fn clears(&mut self, machine: MachineId) -> Result<u32> {
        let query = sqlx::query_scalar("SELECT clears FROM machines WHERE id = ?")
            .bind(machine.to_string());
        Ok(query
            .fetch_optional(&mut self.connection)
            .await?
            .unwrap_or_default())
    }

    /// Commits `emptied`, and keeps `memories` in place of whatever an earlier clear kept.
    pub async fn clear(
        &mut self,
        machine: MachineId,
        memories: &[Document],
        emptied: &Batch,
    ) -> Result<()> {
        let lessons: usize = memories.iter().map(Document::lesson_count).sum();
        let mut transaction = self.begin().await?;
        emptied.write(&mut transaction).await?;
        sqlx::query("UPDATE machines SET clears = clears + 1 WHERE id = ?")
            .bind(machine.to_string())
            .execute(&mut *transaction)
            .await?;
        sqlx::query("REPLACE INTO cleared_machines VALUES (?, ?, ?)")
            .bind(machine.to_string())
            .bind(i64::try_from(lessons).unwrap_or(i64::MAX))
            .bind(json(&memories)?)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// What the latest clear took away, unless that was undone.
    pub async fn cleared_memories(&mut self, machine: MachineId) -> Result<Option<Vec<Document>>> {
        let text: Option<String> =
            sqlx::query_scalar("SELECT memories FROM cleared_machines WHERE machine = ?")
                .bind(machine.to_string())
                .fetch_optional(&mut self.connection)
                .await?;
        Ok(text.map(|text| serde_json::from_str(&text)).transpose()?)
    }

    /// Commits `restored`, after which there is nothing left to undo.
    pub async fn undo_clear(&mut self, machine: MachineId, restored: &Batch) -> Result<()> {
        let mut transaction = self.begin().await?;
        restored.write(&mut transaction).await?;
        sqlx::query("DELETE FROM cleared_machines WHERE machine = ?")
            .bind(machine.to_string())
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }
}

impl Reader {
    pub async fn holdings(&self, machine: MachineId) -> Result<Holdings> {
        let query = sqlx::query_as(
            "WITH its AS (SELECT id, totals FROM memories WHERE machine = ?1)
             SELECT (SELECT count(*) FROM losing_positions WHERE memory IN (SELECT id FROM its))
                  + (SELECT count(*) FROM final_boards WHERE memory IN (SELECT id FROM its))
                  + (SELECT count(*) FROM matchboxes WHERE memory IN (SELECT id FROM its)) AS lessons,
                    (SELECT coalesce(sum(atom), 0) FROM its, json_tree(totals)
                     WHERE key IN ('wins', 'draws', 'losses')) AS games,
                    (SELECT lessons FROM cleared_machines WHERE machine = ?1) AS undoable_lessons",
        );
        Ok(query.bind(machine.to_string()).fetch_one(&self.0).await?)
    }
}
