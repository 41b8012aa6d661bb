//! Pupils' logbooks. The whole class's logbook is stored under the player id 0.

use std::collections::BTreeMap;

use sqlx::{SqliteConnection, SqliteExecutor};

use super::{Reader, connections::Result, values::json};
use crate::model::{Achievements, Activity, ClassId, Logbook, PlayerId, Run, RunNumber};

#[derive(Clone)]
pub struct LogbookRow {
    pub class: ClassId,
    pub run: RunNumber,
    pub activity: &'static Activity,
    pub pupil: Option<PlayerId>,
    pub logbook: Logbook,
}

pub(super) async fn save(connection: &mut SqliteConnection, row: &LogbookRow) -> Result<()> {
    sqlx::query("REPLACE INTO logbooks VALUES (?, ?, coalesce(?, 0), ?, ?)")
        .bind(row.class)
        .bind(row.run.0)
        .bind(row.pupil)
        .bind(json(&row.logbook)?)
        .bind(goals_met(row.activity, row.logbook.clone()))
        .execute(connection)
        .await?;
    Ok(())
}

/// Changes a logbook that is there already, which does not count as the pupil's own work today.
pub(super) async fn amend(
    connection: &mut SqliteConnection,
    class: ClassId,
    run: &Run,
    pupil: Option<PlayerId>,
    change: impl FnOnce(&mut Logbook),
) -> Result<()> {
    let mut logbook = read(&mut *connection, class, run.number, pupil).await?;
    change(&mut logbook);
    sqlx::query("UPDATE logbooks SET notes = ?, goals = ? WHERE class = ? AND run = ? AND player = coalesce(?, 0)")
        .bind(json(&logbook)?)
        .bind(goals_met(run.activity, logbook))
        .bind(class)
        .bind(run.number.0)
        .bind(pupil)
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
        read(&self.0, class, run, pupil).await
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

async fn read(
    executor: impl SqliteExecutor<'_>,
    class: ClassId,
    run: RunNumber,
    pupil: Option<PlayerId>,
) -> Result<Logbook> {
    let query = sqlx::query_scalar(
        "SELECT notes FROM logbooks WHERE class = ? AND run = ? AND player = coalesce(?, 0)",
    );
    let query = query.bind(class).bind(run.0).bind(pupil);
    let notes: Option<String> = query.fetch_optional(executor).await?;
    Ok(serde_json::from_str(notes.as_deref().unwrap_or("{}"))?)
}

fn goals_met(activity: &'static Activity, logbook: Logbook) -> u32 {
    activity.goals_met(&Achievements {
        logbook,
        ..Achievements::default()
    })
}
