//! Noticing that the database file has been deleted, moved or written over while it is open.
//!
//! SQLite would go on writing to what it holds, and none of that would be there at the next start.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sqlx::{AssertSqlSafe, SqliteConnection};

use super::wal::{UNSTAMPED, has_log, log_of, read_stamp};
use crate::model::FileLoss;

/// Clones share what they have seen.
#[derive(Clone)]
pub struct FileWatch(Arc<Mutex<WatchedFile>>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FileFault {
    /// The path no longer exists, or leads to another file.
    Moved,
    Overwritten,
    LogMoved,
}

struct WatchedFile {
    path: PathBuf,
    /// Closing any handle to a file drops SQLite's locks on it, so this stays open until SQLite closes.
    file: Option<File>,
    identities: [Option<Identity>; 2],
    /// Overwriting the file keeps its inode, so the header carries a stamp, which rises with each
    /// log. `seen` is the stamp in the file, and `latest` is the one that a checkpoint will put
    /// there.
    seen: u32,
    latest: u32,
    lost: Option<(FileFault, FileLoss)>,
}

type Identity = (u64, u64);

impl FileWatch {
    /// The database must be open, with its log.
    pub(super) fn new(path: &Path, latest: u32) -> io::Result<Self> {
        let path = fs::canonicalize(path)?;
        let mut file = File::open(&path)?;
        Ok(Self(Arc::new(Mutex::new(WatchedFile {
            identities: [identity(&path).ok(), identity(&log_of(&path)).ok()],
            seen: read_stamp(&mut file)?.unwrap_or_default(),
            file: Some(file),
            path,
            latest,
            lost: None,
        }))))
    }

    /// This takes only a few microseconds.
    pub fn is_intact(&self) -> bool {
        self.fault().is_none()
    }

    pub fn has_log(&self) -> bool {
        has_log(&self.state().path)
    }

    /// `None` until the writer has noticed that the file is gone.
    pub fn loss(&self) -> Option<FileLoss> {
        Some(self.state().lost.clone()?.1)
    }

    pub(super) fn fault(&self) -> Option<FileFault> {
        let mut state = self.state();
        let known = state.lost.as_ref().map(|&(fault, _)| fault);
        known.or_else(|| state.find_fault())
    }

    pub(super) fn note(&self, fault: FileFault, loss: FileLoss) {
        self.state().lost = Some((fault, loss));
    }

    pub fn path(&self) -> PathBuf {
        self.state().path.clone()
    }

    /// The log's name, unless that is another file's by now.
    pub(super) fn own_log(&self) -> Option<PathBuf> {
        let state = self.state();
        Some(log_of(&state.path)).filter(|log| !has_moved(log, state.identities[1]))
    }

    /// The first transaction of each log carries the next stamp, so that older copies differ.
    pub(super) async fn stamp(&self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
        if self.has_log() {
            return Ok(());
        }
        let stamp = {
            let mut state = self.state();
            state.find_fault();
            state.latest = match state.seen {
                UNSTAMPED => fastrand::u32(1..1 << 30),
                seen => seen.wrapping_add(1),
            };
            state.latest.cast_signed()
        };
        let pragma = AssertSqlSafe(format!("PRAGMA user_version = {stamp}"));
        sqlx::raw_sql(pragma).execute(connection).await.map(drop)
    }

    /// Must be called once SQLite has closed the file.
    pub(super) fn end(&self) {
        self.state().file = None;
    }

    fn state(&self) -> MutexGuard<'_, WatchedFile> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl WatchedFile {
    /// A file that cannot be read at the moment is assumed to be intact.
    fn find_fault(&mut self) -> Option<FileFault> {
        let stamp = read_stamp(self.file.as_mut()?);
        if has_moved(&self.path, self.identities[0]) {
            return Some(FileFault::Moved);
        }
        match stamp {
            Ok(Some(stamp)) if stamp == self.seen || stamp == self.latest => self.seen = stamp,
            Ok(_) => return Some(FileFault::Overwritten),
            Err(_) => {}
        }
        has_moved(&log_of(&self.path), self.identities[1]).then_some(FileFault::LogMoved)
    }
}

fn has_moved(path: &Path, known: Option<Identity>) -> bool {
    known.is_some_and(|known| match identity(path) {
        Ok(now) => now != known,
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    })
}

#[cfg(unix)]
fn identity(path: &Path) -> io::Result<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or rename a file that SQLite has open.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<Identity> {
    fs::metadata(path).map(|_| (0, 0))
}
