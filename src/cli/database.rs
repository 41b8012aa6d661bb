//! The `--database` flag, and opening the file that it names.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use tempfile::TempDir;

use super::data_folder::desktop_database;
use super::output::CommandResult;
use crate::app::{App, Options};
use crate::store::{OpenError, Reader, ServerRecord, release_reserve};

#[derive(Args, Clone)]
pub struct Database {
    /// The SQLite file that holds everything
    #[arg(
        long = "database",
        env = "ONCEBITTEN_DATABASE",
        default_value = "oncebitten.db",
        value_name = "FILE"
    )]
    pub path: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("the database {path} {cause}")]
pub struct UnusableDatabase {
    pub path: PathBuf,
    pub cause: OpenError,
}

impl Database {
    /// Opens it for writing, which fails while a server has it open. A missing one is made.
    pub async fn open(&self, options: Options) -> CommandResult<App> {
        let (app, notice) = self.open_with_notice(options).await?;
        let _ = io::stderr().write_all(notice.as_bytes());
        Ok(app)
    }

    /// Like [`Self::open`], but returns the notice about a new database, which may be empty.
    pub async fn open_with_notice(&self, options: Options) -> CommandResult<(App, String)> {
        let is_new = !self.path.exists();
        let app = App::open(&self.path, options).await;
        let app = app.map_err(|cause| self.unusable(cause))?;
        let notice = is_new.then(|| self.notice_of_new());
        Ok((app, notice.unwrap_or_default()))
    }

    /// Says that a database was created, in case the name was mistyped or the desktop's was meant.
    pub fn notice_of_new(&self) -> String {
        let mut words = format!("Made a new database: {}\n", self.absolute_path().display());
        if let Some(other) = desktop_database().filter(|it| it.exists() && !self.is(it)) {
            words += &format!(
                "The data that a double click opens is elsewhere. To use that, add --database \"{}\"\n",
                other.display()
            );
        }
        words
    }

    pub fn is(&self, other: &Path) -> bool {
        (other.canonicalize())
            .is_ok_and(|other| self.path.canonicalize().is_ok_and(|it| it == other))
    }

    /// Opens it for reading, which works beside a running server.
    pub async fn read(&self) -> CommandResult<Reader> {
        Reader::open(&self.path)
            .await
            .map_err(|cause| self.unusable(cause))
    }

    /// As [`Self::read`], but an older file is read from a migrated copy, in the folder returned.
    pub async fn read_upgraded(&self) -> CommandResult<(Reader, Option<TempDir>)> {
        let upgraded = self.read().await?.upgraded().await;
        Ok(upgraded.map_err(|cause| format!("the database's temporary copy {cause}"))?)
    }

    pub async fn server(&self) -> CommandResult<ServerRecord> {
        let reader = self.read().await?;
        let server = reader.server().await;
        reader.close().await;
        Ok(server?)
    }

    pub fn absolute_path(&self) -> PathBuf {
        std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    /// Opens an existing file for deleting things, which works on a full disk too.
    pub async fn open_to_free(&self) -> CommandResult<App> {
        release_reserve(&self.path).map_err(|cause| self.unusable(cause))?;
        self.open(Options::default()).await
    }

    pub fn unusable(&self, cause: OpenError) -> Box<dyn Error + Send + Sync> {
        let path = self.path.clone();
        UnusableDatabase { path, cause }.into()
    }
}
