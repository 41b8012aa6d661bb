//! `oncebitten restore`: putting a backup in the database's place.

use std::path::{Path, PathBuf};

use super::database::Database;
use super::output::{CommandResult, print};
use crate::app::host::check_backup;
use crate::model::RowCounts;
use crate::store::{self, OpenError, Replaced};

#[derive(clap::Args)]
pub struct RestoreFlags {
    /// The backup, which is left as it is
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

impl RestoreFlags {
    pub async fn run(self) -> CommandResult {
        let (file, database) = (&self.file, &self.database);
        if database.is(file) {
            return Err(
                "that is the database itself: name the backup, and keep it elsewhere".into(),
            );
        }
        let folder = store::work_folder(&database.path);
        let folder = folder.map_err(|error| database.unusable(OpenError::from(error)))?;
        let copy = folder.path().join("backup.db");
        store::copy_with_log(file, &copy)
            .map_err(|error| format!("cannot copy {} ({})", file.display(), error.kind()))?;
        let row_counts = check_backup(&copy).await;
        let row_counts = row_counts.map_err(|error| format!("{error}; nothing was changed"))?;
        let replaced = store::replace_database(&database.path, &copy).await;
        let replaced = replaced.map_err(|cause| database.unusable(cause))?;
        if replaced.copy.is_none() {
            print(&database.notice_of_new())?;
        }
        print(&describe(&database.absolute_path(), row_counts, &replaced))
    }
}

fn describe(database: &Path, row_counts: RowCounts, replaced: &Replaced) -> String {
    let RowCounts {
        classes,
        games,
        lessons,
    } = row_counts;
    let mut lines = vec![format!(
        "Restored {}. Classes: {classes}. Games: {games}. Lessons: {lessons}.",
        database.display()
    )];
    if let Some(copy) = &replaced.copy {
        lines.push(format!("What it replaced is kept in {}.", copy.display()));
    }
    if !replaced.was_readable {
        lines.push("There was no readable database to take the keys from, so they are the backup's: renew any that you renewed after it was made.".into());
    }
    lines.join("\n") + "\n"
}
