//! Deciding, without writing, whether this release can use an existing file.

use std::fs::{self, File};
use std::path::Path;

use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::OpenError;
use super::wal::{has_log, log_fits, log_of, read_stamp};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

/// Set by the first migration.
const APPLICATION_ID: i64 = 0x4249_5445;
/// Checking every page of a larger file would make the start slower the more games it holds.
const FULL_CHECK_BYTES: u64 = 4 << 20;

#[derive(Clone, Copy)]
pub(super) enum CheckLevel {
    ServerRow,
    Pages,
    PagesAndIndexes,
}

impl CheckLevel {
    pub(super) fn for_size(bytes: u64) -> Self {
        if bytes <= FULL_CHECK_BYTES {
            Self::Pages
        } else {
            Self::ServerRow
        }
    }

    fn query(self) -> &'static str {
        match self {
            Self::ServerRow => "PRAGMA quick_check(server)",
            Self::Pages => "PRAGMA quick_check(1)",
            Self::PagesAndIndexes => "PRAGMA integrity_check(1)",
        }
    }
}

/// Says whether the file has tables. No connection of this process may have it open, since
/// closing any handle to a file drops SQLite's locks on it.
pub(super) async fn inspect(path: &Path, level: CheckLevel) -> Result<bool, OpenError> {
    let path = &fs::canonicalize(path)?;
    if fs::metadata(path)?.len() == 1 {
        // SQLite takes a file of one byte for an empty database, and would write over it.
        return Err(OpenError::Corrupt("file is not a database".into()));
    }
    let file_stamp = || read_stamp(&mut File::open(path)?);
    let before = file_stamp()?;
    let mut connection = read_only(path).connect().await?;
    let with_log = stamp(&mut connection).await;
    let verdict = check(&mut connection, level).await;
    connection.close().await?;

    let is_a_mixture = match verdict {
        Err(OpenError::Corrupt(_)) => true,
        // A running server may have checkpointed meanwhile.
        Ok(true) => file_stamp()? == before && !log_fits(before, with_log?),
        _ => false,
    };
    match is_a_mixture && has_log(path) {
        true => Err(OpenError::LeftoverLog(log_of(path))),
        false => verdict,
    }
}

/// Reads the stamp through SQLite, and so with the log applied.
pub(super) async fn stamp(connection: &mut SqliteConnection) -> sqlx::Result<u32> {
    let stamp = sqlx::query_scalar("PRAGMA user_version").fetch_one(connection);
    stamp.await.map(i32::cast_unsigned)
}

async fn check(connection: &mut SqliteConnection, level: CheckLevel) -> Result<bool, OpenError> {
    let (application, tables): (i64, i64) = sqlx::query_as(
        "SELECT application_id, (SELECT count(*) FROM sqlite_schema WHERE tbl_name <> '_sqlx_migrations')
         FROM pragma_application_id",
    )
    .fetch_one(&mut *connection)
    .await?;
    match (application, tables) {
        (0, 0) => return Ok(false),
        (APPLICATION_ID, _) => {}
        _ => return Err(OpenError::Foreign),
    }

    let version: i64 = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations")
        .fetch_one(&mut *connection)
        .await?;
    if !MIGRATIONS.version_exists(version) {
        return Err(OpenError::Newer);
    }

    match sqlx::query_scalar::<_, String>(level.query())
        .fetch_one(connection)
        .await?
        .as_str()
    {
        "ok" => Ok(true),
        _ => Err(OpenError::Corrupt(
            "it fails SQLite's integrity check".into(),
        )),
    }
}

pub(super) fn read_only(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).read_only(true)
}
