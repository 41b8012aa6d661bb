//! The write-ahead log beside a database, and telling whether it belongs to that file.
//!
//! SQLite applies whatever log it finds. So each log's first transaction raises the header's
//! `user_version`, our *stamp*, by one: a log fits only the file whose stamp it continues.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

/// These are byte offsets in SQLite's file header.
const WRITE_VERSION: usize = 18;
const USER_VERSION: usize = 60;
const USES_A_LOG: u8 = 2;

/// The stamp of a new file, or of one from the first release.
pub const UNSTAMPED: u32 = 0;

pub fn log_of(database: &Path) -> PathBuf {
    with_suffix(database, "-wal")
}

/// The log's index, which SQLite rebuilds whenever it is missing.
pub fn index_of(database: &Path) -> PathBuf {
    with_suffix(database, "-shm")
}

pub fn has_log(database: &Path) -> bool {
    fs::metadata(log_of(database)).is_ok_and(|log| log.len() > 0)
}

/// Reads the main file's stamp. `None` if the file is truncated or, like a backup, keeps no log.
pub fn read_stamp(file: &mut File) -> io::Result<Option<u32>> {
    let mut header = Vec::with_capacity(USER_VERSION + 4);
    file.rewind()?;
    file.take(USER_VERSION as u64 + 4)
        .read_to_end(&mut header)?;
    let stamp = header.get(USER_VERSION..).and_then(|it| it.try_into().ok());
    let stamp = stamp.filter(|_| header[WRITE_VERSION] == USES_A_LOG);
    Ok(stamp.map(u32::from_be_bytes))
}

/// Whether a log belongs to the file, given the file's stamp and the stamp with the log applied.
pub fn log_fits(file: Option<u32>, with_log: u32) -> bool {
    file.is_some_and(|file| file == UNSTAMPED || with_log.wrapping_sub(file) <= 1)
}

fn with_suffix(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
