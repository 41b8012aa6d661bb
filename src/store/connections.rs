//! The connection that writes, those that read, and how they fail.

use std::{fs::File, sync::Weak};

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Connection, Sqlite, SqliteConnection, SqlitePool};

use super::{staging::StagedId, watch::FileWatch};

/// The one connection that writes. Holding it keeps other processes from writing to the file.
pub struct Store {
    pub(super) connection: SqliteConnection,
    /// The lock file. Its contents reserve disk space, which is released when the disk is full.
    pub(super) lock: File,
    pub(super) watch: FileWatch,
    pub(super) most_pages: Option<u64>,
    pub(super) is_limit_lifted: bool,
    pub(super) is_reserve_used: bool,
    /// The staged rows that a long write is still adding to, and that must not be swept.
    pub(super) held: Vec<Weak<StagedId>>,
}

/// Connections that only read, and never wait for the writer. The second pool is for long reads.
#[derive(Clone)]
pub struct Reader(pub(super) SqlitePool, pub(super) SqlitePool);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sql(#[from] sqlx::Error),
    /// The transaction could not begin, so the failure does not depend on its contents.
    #[error("{0}")]
    Locked(sqlx::Error),
    #[error("a stored value is damaged: {0}")]
    Damaged(String),
    #[error("the database file was deleted or replaced")]
    Gone,
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

impl Store {
    /// Takes the write lock at once: a read that later turns into a write can fail halfway.
    pub(super) async fn begin(&mut self) -> Result<sqlx::Transaction<'_, Sqlite>> {
        let transaction = self.connection.begin_with("BEGIN IMMEDIATE").await;
        let mut transaction = transaction.map_err(StoreError::Locked)?;
        self.watch.stamp(&mut transaction).await?;
        Ok(transaction)
    }

    /// A transaction of one statement. Gives the number of rows that it changed.
    pub(super) async fn write(&mut self, query: Query<'_, Sqlite, SqliteArguments>) -> Result<u64> {
        let mut transaction = self.begin().await?;
        let changed = query.execute(&mut *transaction).await?.rows_affected();
        transaction.commit().await?;
        Ok(changed)
    }

    pub(super) async fn run(&mut self, statements: &'static str) -> Result<()> {
        sqlx::raw_sql(statements)
            .execute(&mut self.connection)
            .await?;
        Ok(())
    }
}

impl Reader {
    /// Uses the second pool, so that reads that take seconds leave connections free for moves.
    #[must_use]
    pub fn for_long_reads(&self) -> Self {
        Self(self.1.clone(), self.1.clone())
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
