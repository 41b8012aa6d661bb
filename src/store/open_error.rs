//! Why a database file cannot be opened.

use std::io;
use std::path::PathBuf;

use sqlx::migrate::MigrateError;

use super::StoreError;

/// Why a database cannot be used, as the end of a sentence that begins with its name.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("does not exist")]
    Missing,
    #[error("cannot be written ({0}): choose another place with --database")]
    Unwritable(String),
    #[error(
        "is damaged or is not a database ({0}): bring back a backup with `oncebitten restore FILE`, or choose another file with --database"
    )]
    Corrupt(String),
    #[error(
        "does not match the log that a crash left beside it, {0}: bring back a backup with `oncebitten restore FILE` or, if you have copied one here, delete that log"
    )]
    LeftoverLog(PathBuf),
    #[error("is on a full disk: delete some other file there, and try again")]
    DiskFull,
    #[error("belongs to another program: choose another file with --database")]
    Foreign,
    #[error(
        "was made by a newer release of Once Bitten: upgrade, or choose another file with --database"
    )]
    Newer,
    #[error("is in use by a running Once Bitten: stop that one first, or use its pages")]
    InUse,
    #[error("is open in another program: close that first")]
    OpenElsewhere,
    #[error(
        "has a lock file, {0}, that cannot be written ({1}): delete it while nothing is running, or let this user write it"
    )]
    Unlockable(PathBuf, io::ErrorKind),
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::NotFound => Self::Unwritable("its folder does not exist".into()),
            kind => Self::Unwritable(kind.to_string()),
        }
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        /// SQLite's FULL and IOERR_SHMSIZE.
        const NO_ROOM: [u32; 2] = [13, 4874];
        /// Its PERM, BUSY, READONLY, IOERR and CANTOPEN.
        const CANNOT_WRITE: [u32; 5] = [3, 5, 8, 10, 14];
        let Some(cause) = error.as_database_error() else {
            return Self::Corrupt(error.to_string());
        };
        let code = cause
            .code()
            .and_then(|code| code.parse::<u32>().ok())
            .unwrap_or_default();
        let message = cause.message().to_owned();
        if NO_ROOM.contains(&code) {
            Self::DiskFull
        } else if CANNOT_WRITE.contains(&(code & 0xff)) {
            Self::Unwritable(message)
        } else {
            Self::Corrupt(message)
        }
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause.into(),
            other => Self::Corrupt(other.to_string()),
        }
    }
}

impl From<StoreError> for OpenError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Sql(cause) | StoreError::Locked(cause) => cause.into(),
            StoreError::Damaged(cause) => Self::Corrupt(cause),
            StoreError::Gone => Self::Missing,
        }
    }
}
