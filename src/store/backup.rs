//! Copying the database while it is in use.

use std::{fs, io, path::Path};

use sqlx::SqliteExecutor;

use super::{Reader, Store, connections::Result, open::private_file};
use crate::model::RowCounts;

impl Store {
    pub async fn today(&mut self) -> Result<String> {
        today(&mut self.connection).await
    }
}

impl Reader {
    /// Writes the database, as it stands at one moment, to a new file. The file gets its name
    /// only once it is whole and on the disk.
    pub async fn back_up(&self, file: &Path) -> io::Result<()> {
        if file.exists() {
            return Err(io::Error::other("it already exists"));
        }
        let partial = file.with_added_extension(format!("{}.partial", std::process::id()));
        let outcome = copy_into(&self.1, &partial)
            .await
            .and_then(|()| fs::rename(&partial, file));
        if outcome.is_err() {
            let _ = fs::remove_file(&partial);
        }
        outcome
    }

    /// Like `2027-01-31`, by this computer's clock. SQLite knows the time zone already.
    pub async fn today(&self) -> Result<String> {
        today(&self.0).await
    }

    pub async fn row_counts(&self) -> Result<RowCounts> {
        let (classes, games, lessons) = sqlx::query_as(
            "SELECT (SELECT count(*) FROM classes), (SELECT count(*) FROM games),
                    (SELECT count(*) FROM losing_positions)",
        )
        .fetch_one(&self.1)
        .await?;
        Ok(RowCounts {
            classes,
            games,
            lessons,
        })
    }
}

pub(super) async fn today(executor: impl SqliteExecutor<'_>) -> Result<String> {
    let date = sqlx::query_scalar("SELECT date('now', 'localtime')");
    Ok(date.fetch_one(executor).await?)
}

pub(super) async fn copy_into(executor: impl SqliteExecutor<'_>, path: &Path) -> io::Result<()> {
    let file = private_file(path)?;
    let name = path.to_str().ok_or(io::ErrorKind::InvalidFilename)?;
    let copy = sqlx::query("VACUUM INTO ?").bind(name);
    copy.execute(executor).await.map_err(io::Error::other)?;
    file.sync_all()
}
