//! Noticing that the database file has been deleted, moved or written over while it is open.
//!
//! SQLite would go on writing to what it holds, and none of that would be there at the next start.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sqlx::{AssertSqlSafe, SqliteConnection};

use crate::model::Loss;

/// Places in SQLite's header.
const WRITE_VERSION: usize = 18;
const USER_VERSION: usize = 60;
const USES_A_LOG: u8 = 2;

/// Clones share what they have seen.
#[derive(Clone)]
pub struct FileWatch(Arc<Mutex<State>>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Harm {
    /// Its name is gone, or is another file's.
    Moved,
    Overwritten,
    LogMoved,
}

struct State {
    path: PathBuf,
    /// Closing any handle to a file drops SQLite's locks on it, so this one stays open as long.
    file: Option<File>,
    identities: [Option<Identity>; 2],
    /// A copy over the file keeps its identity, so the header carries a stamp. `seen` is the one
    /// in the file, and those from `first` to `latest` may still come to it from the log. So may
    /// the one that a crash left in the log.
    seen: u32,
    inherited: u32,
    first: u32,
    latest: u32,
    lost: Option<(Harm, Loss)>,
}

type Identity = (u64, u64);

impl FileWatch {
    /// The database must be open, with its log.
    pub(super) fn new(path: &Path, inherited: u32) -> io::Result<Self> {
        let path = fs::canonicalize(path)?;
        let mut file = File::open(&path)?;
        let first = fastrand::u32(1..1 << 30);
        Ok(Self(Arc::new(Mutex::new(State {
            identities: [identity(&path).ok(), identity(&log_of(&path)).ok()],
            seen: read_stamp(&mut file)?.unwrap_or_default(),
            file: Some(file),
            path,
            inherited,
            first,
            latest: first,
            lost: None,
        }))))
    }

    /// It takes a few microseconds.
    pub fn is_intact(&self) -> bool {
        self.harm().is_none()
    }

    /// `None` until the writer has noticed one.
    pub fn loss(&self) -> Option<Loss> {
        Some(self.state().lost.clone()?.1)
    }

    pub(super) fn harm(&self) -> Option<Harm> {
        let mut state = self.state();
        let known = state.lost.as_ref().map(|&(harm, _)| harm);
        known.or_else(|| state.look())
    }

    pub(super) fn note(&self, harm: Harm, loss: Loss) {
        self.state().lost = Some((harm, loss));
    }

    pub(super) fn path(&self) -> PathBuf {
        self.state().path.clone()
    }

    /// The log's name, unless that is another file's by now.
    pub(super) fn own_log(&self) -> Option<PathBuf> {
        let state = self.state();
        Some(log_of(&state.path)).filter(|log| !has_moved(log, state.identities[1]))
    }

    /// Once the file has a stamp, the next write carries a new one, so that older copies differ.
    pub(super) async fn stamp(&self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
        let stamp = {
            let mut state = self.state();
            if state.seen != state.latest && state.latest != state.first {
                return Ok(());
            }
            state.latest += 1;
            state.latest
        };
        let pragma = AssertSqlSafe(format!("PRAGMA user_version = {stamp}"));
        sqlx::raw_sql(pragma).execute(connection).await.map(drop)
    }

    /// For when SQLite has closed the file.
    pub(super) fn end(&self) {
        self.state().file = None;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// A file that cannot be looked at just now is given the benefit of the doubt.
    fn look(&mut self) -> Option<Harm> {
        let stamp = read_stamp(self.file.as_mut()?);
        if has_moved(&self.path, self.identities[0]) {
            return Some(Harm::Moved);
        }
        let ours = self.first..=self.latest;
        let is_later = |stamp| match ours.contains(&self.seen) {
            true => ours.contains(&stamp) && stamp > self.seen,
            false => ours.contains(&stamp) || stamp == self.inherited,
        };
        match stamp {
            Ok(Some(stamp)) if stamp == self.seen || is_later(stamp) => self.seen = stamp,
            Ok(_) => return Some(Harm::Overwritten),
            Err(_) => {}
        }
        has_moved(&log_of(&self.path), self.identities[1]).then_some(Harm::LogMoved)
    }
}

pub(super) fn log_of(database: &Path) -> PathBuf {
    let mut log = database.as_os_str().to_owned();
    log.push("-wal");
    log.into()
}

/// `None` for a file that is cut short or keeps no log, as a backup does not.
fn read_stamp(file: &mut File) -> io::Result<Option<u32>> {
    let mut header = Vec::with_capacity(USER_VERSION + 4);
    file.rewind()?;
    file.take(USER_VERSION as u64 + 4)
        .read_to_end(&mut header)?;
    let stamp = header.get(USER_VERSION..).and_then(|it| it.try_into().ok());
    let stamp = stamp.filter(|_| header[WRITE_VERSION] == USES_A_LOG);
    Ok(stamp.map(u32::from_be_bytes))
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
