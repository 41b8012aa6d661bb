//! The `--database` flag, and opening the file that it names.

use std::{error::Error, path::PathBuf};

use clap::Args;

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
    /// Opens it for writing, which fails while a server has it open.
    pub async fn open(&self, options: Options) -> CommandResult<App> {
        App::open(&self.path, options)
            .await
            .map_err(|cause| self.blame(cause))
    }

    /// Opens it for reading, which works beside a running server.
    pub async fn read(&self) -> CommandResult<Reader> {
        Reader::open(&self.path)
            .await
            .map_err(|cause| self.blame(cause))
    }

    pub async fn server(&self) -> CommandResult<ServerRecord> {
        let reader = self.read().await?;
        let server = reader.server().await;
        reader.close().await;
        Ok(server?)
    }

    /// Its whole path, for telling people where it is.
    pub fn place(&self) -> PathBuf {
        std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    /// Opens an existing file for deleting things, which works on a full disk too.
    pub async fn open_to_free(&self) -> CommandResult<App> {
        release_reserve(&self.path).map_err(|cause| self.blame(cause))?;
        self.open(Options::default()).await
    }

    fn blame(&self, cause: OpenError) -> Box<dyn Error + Send + Sync> {
        let path = self.path.clone();
        UnusableDatabase { path, cause }.into()
    }
}
