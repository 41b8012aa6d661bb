//! Opening and closing the database file. A file that cannot be used is left as it was found.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;

use sqlx::ConnectOptions;
use sqlx::sqlite::{
    SqliteAutoVacuum, SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous,
};

use super::inspection::{CheckLevel, MIGRATIONS, inspect, read_only, stamp};
use super::watch::FileWatch;
use super::{OpenError, Reader, Store, connections::Result};

const READERS: u32 = 4;
/// More than the queues for exports, clears and large memories can use at once.
const LONG_READERS: u32 = 12;

impl Store {
    /// Opens the file, or makes it, and brings its tables up to date.
    pub async fn open(path: &Path) -> Result<(Self, Reader), OpenError> {
        match fs::metadata(path) {
            Ok(file) if file.is_dir() => {
                return Err(OpenError::Unwritable("it is a folder".into()));
            }
            Ok(file) if file.permissions().readonly() => {
                return Err(OpenError::Unwritable("it is read-only".into()));
            }
            Ok(file) => _ = inspect(path, CheckLevel::for_size(file.len())).await?,
            Err(_) => drop(private_file(path)?),
        }
        let lock = lock(path)?;
        let mut options = SqliteConnectOptions::new().filename(path);
        if fs::metadata(path)?.len() == 0 {
            // This lets the space of deleted rows be returned to the disk.
            options = options.auto_vacuum(SqliteAutoVacuum::Incremental);
        }
        let mut connection = options
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // Without it, a sync on macOS leaves the data in the drive's cache.
            .pragma("fullfsync", "ON")
            // Deleting a class must not leave its pupils' names in the file's free pages.
            .pragma("secure_delete", "ON")
            .pragma("journal_size_limit", "16777216")
            // This is 12 MB, which holds the scores and memories of a district at play.
            .pragma("cache_size", "-12000")
            // Temporary data stays in RAM, because erased names must not reach a temporary file.
            .pragma("temp_store", "MEMORY")
            .connect()
            .await?;
        // This does the same as `run`, whose future the compiler cannot prove to be `Send`.
        MIGRATIONS.run_direct(None, &mut connection, false).await?;
        let stamp = stamp(&mut connection).await?;
        let mut store = Self {
            connection,
            lock,
            watch: FileWatch::new(path, stamp)?,
            most_pages: None,
            is_limit_lifted: false,
            is_reserve_used: false,
            held: Vec::new(),
        };
        store.compress_old_clears().await?;
        Ok((store, Reader::lazy(path)))
    }

    /// Copies what it can from the write-ahead log into the main file, and waits for no reader.
    pub(super) async fn settle(&mut self) -> Result<()> {
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)")
            .execute(&mut self.connection)
            .await?;
        Ok(())
    }

    /// Checkpoints and truncates the log. Gives false if a reader blocks that.
    pub async fn empty_log(&mut self) -> Result<bool> {
        // Games wait meanwhile, so only a reader that is about to finish is waited for.
        self.run("PRAGMA busy_timeout = 25").await?;
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let is_blocked: sqlx::Result<bool> = checkpoint.fetch_one(&mut self.connection).await;
        self.run("PRAGMA busy_timeout = 5000").await?;
        Ok(!is_blocked?)
    }
}

impl Reader {
    /// Opens an existing file for reading, even while a server is writing to it.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let file = fs::metadata(path).map_err(|_| OpenError::Missing)?;
        inspect(path, CheckLevel::for_size(file.len())).await?;
        let pool = SqlitePoolOptions::new()
            .max_connections(1)
            .connect_with(read_only(path))
            .await?;
        Ok(Self(pool.clone(), pool))
    }

    pub async fn close(&self) {
        self.0.close().await;
        self.1.close().await;
    }

    fn lazy(path: &Path) -> Self {
        // Each commit empties a reader's cache of pages, so a large one would only take room.
        let options = read_only(path).pragma("cache_size", "64");
        let pool = |connections| {
            let pool = SqlitePoolOptions::new().max_connections(connections);
            (pool.test_before_acquire(false)).connect_lazy_with(options.clone())
        };
        Self(pool(READERS), pool(LONG_READERS))
    }
}

/// Opens a file for writing, and makes it readable by its owner alone: a database holds keys.
pub fn private_file(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Not `append`: Windows neither locks nor syncs a file that is opened only for that.
    options.create(true).write(true).truncate(false).open(path)
}

/// Locks a file beside the database, since a lock on the database would disturb SQLite's own.
pub(super) fn lock(database: &Path) -> Result<File, OpenError> {
    let mut name = fs::canonicalize(database)?.into_os_string();
    name.push(".lock");
    let unlockable = |error: io::Error| OpenError::Unlockable(name.clone().into(), error.kind());
    let file = private_file(Path::new(&name)).map_err(unlockable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(unlockable(error)),
    }
}
