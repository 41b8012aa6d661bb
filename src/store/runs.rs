//! A class's runs of activities, and its exit tickets for later ones.

use sqlx::{SqliteConnection, SqliteExecutor};

use super::connections::Result;
use super::values::json;
use super::{Reader, Store};
use crate::model::{Activity, ClassId, PlayerId, Run, RunNumber, Ticket};

pub(super) type RunRow = (u32, String, String);

impl Store {
    pub async fn next_run(&mut self, class: ClassId) -> Result<RunNumber> {
        let query =
            sqlx::query_scalar("SELECT coalesce(max(number), 0) + 1 FROM runs WHERE class = ?");
        Ok(RunNumber(
            query.bind(class).fetch_one(&mut self.connection).await?,
        ))
    }

    pub async fn stored_run(&mut self, class: ClassId, number: RunNumber) -> Result<Option<Run>> {
        Ok(runs(&mut self.connection, class, Some(number)).await?.pop())
    }

    /// `None` if the class has the built-in one.
    pub async fn ticket(&mut self, class: ClassId, activity: &Activity) -> Result<Option<Ticket>> {
        ticket(&mut self.connection, class, activity).await
    }

    pub async fn save_ticket(
        &mut self,
        classes: &[ClassId],
        activity: &Activity,
        ticket: &Ticket,
    ) -> Result<()> {
        let write = sqlx::query("REPLACE INTO tickets SELECT value, ?, ? FROM json_each(?)")
            .bind(&activity.name)
            .bind(json(ticket)?)
            .bind(json(&classes)?);
        self.write(write).await.map(drop)
    }

    /// The runs of earlier releases whose results have not been completed.
    pub async fn unrecorded_runs(&mut self) -> Result<Vec<(ClassId, RunNumber)>> {
        let query = sqlx::query_as("SELECT class, number FROM unrecorded_runs");
        let rows = query.fetch_all(&mut self.connection).await?.into_iter();
        Ok(rows.map(|(class, run)| (class, RunNumber(run))).collect())
    }

    pub async fn note_runs_recorded(&mut self) -> Result<()> {
        self.run("DELETE FROM unrecorded_runs").await
    }
}

impl Reader {
    /// Oldest first.
    pub async fn runs(&self, class: ClassId) -> Result<Vec<Run>> {
        runs(&self.0, class, None).await
    }

    pub async fn run(&self, class: ClassId, number: RunNumber) -> Result<Option<Run>> {
        Ok(runs(&self.0, class, Some(number)).await?.pop())
    }

    /// `None` if the class has the built-in one.
    pub async fn ticket(&self, class: ClassId, activity: &Activity) -> Result<Option<Ticket>> {
        ticket(&self.0, class, activity).await
    }

    /// The pupils who have answered a question or tried an experiment in a run.
    pub async fn respondents(&self, class: ClassId, run: RunNumber) -> Result<Vec<PlayerId>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(player) FROM (
                 SELECT player FROM answers WHERE class = +?1 AND run = +?2
                 UNION SELECT player FROM logbooks WHERE class = +?1 AND run = +?2)",
        );
        let players: String = query.bind(class).bind(run.0).fetch_one(&self.0).await?;
        Ok(serde_json::from_str(&players)?)
    }
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    class: ClassId,
    run: &Run,
) -> Result<()> {
    sqlx::query("REPLACE INTO runs VALUES (?, ?, ?, ?)")
        .bind(class)
        .bind(run.number.0)
        .bind(&run.activity.name)
        .bind(json(&run.state)?)
        .execute(connection)
        .await?;
    Ok(())
}

/// Leaves out any activity that this release does not have.
pub(super) fn read(rows: Vec<RunRow>) -> Result<Vec<Run>> {
    let read = |(number, activity, state): RunRow| {
        let (activity, state) = (Activity::named(&activity)?, serde_json::from_str(&state));
        Some(state.map(|state| Run::new(RunNumber(number), activity, state)))
    };
    Ok(rows
        .into_iter()
        .filter_map(read)
        .collect::<serde_json::Result<_>>()?)
}

async fn runs(
    executor: impl SqliteExecutor<'_>,
    class: ClassId,
    only: Option<RunNumber>,
) -> Result<Vec<Run>> {
    let query = sqlx::query_as(
        "SELECT number, activity, state FROM runs WHERE class = ? AND number = coalesce(?, number) ORDER BY number",
    );
    read(
        query
            .bind(class)
            .bind(only.map(|it| it.0))
            .fetch_all(executor)
            .await?,
    )
}

async fn ticket(
    executor: impl SqliteExecutor<'_>,
    class: ClassId,
    activity: &Activity,
) -> Result<Option<Ticket>> {
    let query =
        sqlx::query_scalar("SELECT questions FROM tickets WHERE class = ? AND activity = ?");
    let query = query.bind(class).bind(&activity.name);
    let found: Option<String> = query.fetch_optional(executor).await?;
    Ok(found.as_deref().map(serde_json::from_str).transpose()?)
}
