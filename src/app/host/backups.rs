//! Making a backup to download, and checking one that has been uploaded.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::TempDir;

use super::Maintenance;
use crate::app::runtime::locked;
use crate::app::{BadBackup, Error, Result};
use crate::model::{Act, RowCounts, UploadId, Visitor, codes};
use crate::store::{self, OpenError};

const COPY: &str = "copy.db";

pub struct Backups {
    database: PathBuf,
    /// The latest upload, until the host confirms or declines the restore.
    waiting: Mutex<Option<CheckedBackup>>,
}

/// A file that is arriving. It is deleted when this is dropped.
pub struct Upload(TempDir);

struct CheckedBackup {
    id: UploadId,
    row_counts: RowCounts,
    upload: Upload,
}

impl Backups {
    /// Also deletes any copies that a crash left behind, since they hold pupils' names.
    pub(super) fn new(database: &Path) -> Self {
        store::delete_work_folders(database);
        Self {
            database: database.to_owned(),
            waiting: Mutex::default(),
        }
    }

    /// Copies the database as it is now, and gives the copy with a dated file name.
    pub async fn make(&self, visitor: &Visitor, from: &Maintenance) -> Result<(File, String)> {
        visitor.may(Act::RunComputer)?;
        let (folder, reader) = (store::work_folder(&self.database)?, &from.reader);
        let copy = folder.path().join(COPY);
        reader.back_up(&copy).await?;
        let name = format!("oncebitten-backup-{}.db", reader.today().await?);
        // The open file stays readable after it is deleted, on Windows too.
        let file = File::open(&copy)?;
        fs::remove_file(&copy)?;
        Ok((file, name))
    }

    /// Creates a temporary folder for an upload, and the file to write it to.
    pub fn receive(&self, visitor: &Visitor) -> Result<(Upload, File)> {
        visitor.may(Act::RunComputer)?;
        let upload = Upload(store::work_folder(&self.database)?);
        let file = store::private_file(&upload.path())?;
        Ok((upload, file))
    }

    /// Checks an upload, and keeps it until the host has answered. Changes no data.
    pub async fn check(&self, upload: Upload) -> Result<()> {
        let row_counts = check_backup(&upload.path()).await?;
        let id = codes::random_id();
        *locked(&self.waiting) = Some(CheckedBackup {
            id,
            row_counts,
            upload,
        });
        Ok(())
    }

    pub fn waiting(&self, visitor: &Visitor) -> Result<Option<(UploadId, RowCounts)>> {
        visitor.may(Act::RunComputer)?;
        Ok(locked(&self.waiting)
            .as_ref()
            .map(|it| (it.id, it.row_counts)))
    }

    /// Counts what a restore would replace.
    pub async fn row_counts(&self, visitor: &Visitor, of: &Maintenance) -> Result<RowCounts> {
        visitor.may(Act::RunComputer)?;
        Ok(of.reader.row_counts().await?)
    }

    pub fn decline(&self, visitor: &Visitor) -> Result<()> {
        visitor.may(Act::RunComputer)?;
        self.forget();
        Ok(())
    }

    pub fn forget(&self) {
        locked(&self.waiting).take();
    }

    /// Closes the database, and puts the backup in its place. Gives the copy of what it replaced.
    pub(super) async fn put_in_place(
        &self,
        id: UploadId,
        old: &Maintenance,
    ) -> Result<Option<PathBuf>> {
        let backup = locked(&self.waiting).take_if(|waiting| waiting.id == id);
        let backup = backup.ok_or(BadBackup::Gone)?;
        old.close().await?;
        let replaced = store::replace_database(&self.database, &backup.upload.path()).await;
        let replaced = replaced.map_err(|cause| Error::Disk(format!("the database {cause}")))?;
        Ok(replaced.copy)
    }
}

impl Upload {
    fn path(&self) -> PathBuf {
        self.0.path().join(COPY)
    }
}

/// Checks a backup and migrates it in place, so it must be given a copy.
pub async fn check_backup(copy: &Path) -> Result<RowCounts> {
    store::prepare_backup(copy)
        .await
        .map_err(|error| match error {
            OpenError::Newer => BadBackup::Newer.into(),
            OpenError::Corrupt(_) if is_sqlite(copy) => BadBackup::Damaged.into(),
            OpenError::Corrupt(_) | OpenError::Foreign => BadBackup::NotOne.into(),
            OpenError::LeftoverLog(_) => BadBackup::ForeignLog.into(),
            other => Error::Disk(format!("the copy {other}")),
        })
}

fn is_sqlite(path: &Path) -> bool {
    let mut start = [0; 16];
    let read = File::open(path).and_then(|mut file| io::Read::read_exact(&mut file, &mut start));
    read.is_ok() && &start == b"SQLite format 3\0"
}
