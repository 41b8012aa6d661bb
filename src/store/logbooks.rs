//! Pupils' logbooks. The one of the whole class, at the projector, has no pupil.

use std::collections::BTreeMap;

use super::{Reader, Store, connections::Result, values::json};
use crate::model::{ClassId, Logbook, PlayerId, RunNumber};

impl Store {
    /// Stores nothing for a pupil who has just been removed.
    pub async fn save_logbook(
        &mut self,
        class: ClassId,
        run: RunNumber,
        pupil: Option<PlayerId>,
        logbook: &Logbook,
    ) -> Result<()> {
        let write = sqlx::query(
            "REPLACE INTO logbooks SELECT ?1, ?2, coalesce(?3, 0), ?4
             WHERE ?3 IS NULL OR EXISTS (SELECT 1 FROM pupils WHERE class = ?1 AND player = ?3)",
        )
        .bind(class)
        .bind(run.0)
        .bind(pupil)
        .bind(json(logbook)?);
        self.write(write).await.map(drop)
    }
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
