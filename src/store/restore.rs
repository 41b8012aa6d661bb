//! Checking a backup, and putting it in the database's place.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::open::{Thoroughness, inspect, private_file};
use super::watch::log_of;
use super::{OpenError, Store};
use crate::model::Census;

/// Reads all of a copy of a backup, and brings its tables up to date, so that it is sure to start.
pub async fn prepare_backup(copy: &Path) -> Result<Census, OpenError> {
    if !inspect(copy, Thoroughness::PagesAndIndexes).await? {
        return Err(OpenError::Foreign);
    }
    let (mut store, reader) = Store::open(copy).await?;
    let census = async { store.classes().await.and(reader.census().await) }.await;
    reader.close().await;
    store.close().await?;
    Ok(census?)
}

/// Puts a prepared backup in place of a closed database, which is first copied under a name with
/// this date. Gives that copy. At every moment the database's name belongs to a whole file.
pub fn replace_database(database: &Path, backup: &Path, date: &str) -> io::Result<PathBuf> {
    if log_of(database).exists() {
        // SQLite deletes the log as the last connection closes, and would apply it to the backup.
        return Err(io::Error::other("another program has the database open"));
    }
    let kept = unused_name(database, &format!("replaced-{date}"));
    let outcome = copy(database, &kept).and_then(|()| fs::rename(backup, database));
    if outcome.is_err() {
        let _ = fs::remove_file(&kept);
    }
    outcome.map(|()| kept)
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let mut copy = private_file(to)?;
    io::copy(&mut fs::File::open(from)?, &mut copy)?;
    copy.sync_all()
}

pub(super) fn unused_name(database: &Path, label: &str) -> PathBuf {
    let stem = database.file_stem().unwrap_or_default().to_string_lossy();
    let mut path = database.with_file_name(format!("{stem}-{label}.db"));
    let mut number = 1;
    while path.exists() {
        number += 1;
        path.set_file_name(format!("{stem}-{label}-{number}.db"));
    }
    path
}
