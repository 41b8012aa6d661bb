//! Leaving no name of a deleted class or pupil in the file or its log.
//!
//! SQLite overwrites a deleted row, but not the copies that it left behind when it moved that row
//! between pages. So the tables that hold names are written afresh, and then the log is emptied.

use sqlx::AssertSqlSafe;

use super::{Store, connections::Result};

const TABLES_WITH_NAMES: [&str; 2] = ["pupils", "classes"];

impl Store {
    /// Must be called before the deletion, so that a crash cannot leave a deletion with no erasure.
    pub async fn plan_erasure(&mut self) -> Result<()> {
        let plan = sqlx::query("REPLACE INTO erasure VALUES (1, false)");
        self.write(plan).await.map(drop)
    }

    /// Carries out a planned erasure. Gives false if a reader blocks it, and it must be tried again.
    pub async fn erase(&mut self) -> Result<bool> {
        let plan = sqlx::query_scalar("SELECT is_rewritten FROM erasure");
        match plan.fetch_optional(&mut self.connection).await? {
            None => return Ok(true),
            Some(true) => {}
            Some(false) => {
                // The rows are deleted only to be inserted again, so the deletion must not cascade.
                // For the same reason, these tables can have no trigger on deletion.
                self.run("PRAGMA foreign_keys = OFF").await?;
                let outcome = self.rewrite_tables().await;
                self.run("PRAGMA foreign_keys = ON").await?;
                outcome?;
            }
        }
        if !self.empty_log().await? {
            return Ok(false);
        }
        self.write(sqlx::query("DELETE FROM erasure")).await?;
        Ok(true)
    }

    async fn rewrite_tables(&mut self) -> Result<()> {
        let mut transaction = self.begin().await?;
        for table in TABLES_WITH_NAMES {
            let rewrite = format!(
                "CREATE TEMP TABLE kept AS SELECT * FROM {table};
                 DELETE FROM {table};
                 INSERT INTO {table} SELECT * FROM kept;
                 DROP TABLE kept"
            );
            let rewrite = sqlx::raw_sql(AssertSqlSafe(rewrite));
            rewrite.execute(&mut *transaction).await?;
        }
        let done = sqlx::query("UPDATE erasure SET is_rewritten = true");
        done.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}
