//! Pupils' logbooks. The whole class's logbook is stored under the player id 0.

use std::collections::BTreeMap;

use sqlx::SqliteConnection;

use super::{Reader, connections::Result, values::json};
use crate::model::{ClassId, Logbook, PlayerId, RunNumber};

#[derive(Clone)]
pub struct LogbookRow {
    pub class: ClassId,
    pub run: RunNumber,
    pub pupil: Option<PlayerId>,
    pub logbook: Logbook,
}

pub(super) async fn save(connection: &mut SqliteConnection, row: &LogbookRow) -> Result<()> {
    sqlx::query("REPLACE INTO logbooks VALUES (?, ?, coalesce(?, 0), ?)")
        .bind(row.class)
        .bind(row.run.0)
        .bind(row.pupil)
        .bind(json(&row.logbook)?)
        .execute(connection)
        .await?;
    Ok(())
}

impl Reader {
    pub async fn logbook(
        &self,
        class: ClassId,
        run: RunNumber,
        pupil: Option<PlayerId>,
    ) -> Result<Logbook> {
        let query = sqlx::query_scalar(
            "SELECT notes FROM logbooks WHERE class = ? AND run = ? AND player = coalesce(?, 0)",
        );
        let query = query.bind(class).bind(run.0).bind(pupil);
        let notes: Option<String> = query.fetch_optional(&self.0).await?;
        Ok(serde_json::from_str(notes.as_deref().unwrap_or("{}"))?)
    }

    pub async fn logbooks(
        &self,
        class: ClassId,
        run: RunNumber,
    ) -> Result<BTreeMap<Option<PlayerId>, Logbook>> {
        let query = sqlx::query_as(
            "SELECT nullif(player, 0), notes FROM logbooks WHERE class = ? AND run = ?",
        );
        let rows = query.bind(class).bind(run.0).fetch_all(&self.0).await?;
        let read = |(pupil, notes): (_, String)| Ok((pupil, serde_json::from_str(&notes)?));
        rows.into_iter().map(read).collect()
    }
}
