//! A fake desktop environment, which logs what it is asked to open, and opens nothing.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;
use tokio::process::Child;

use crate::sandbox::write_script;
use crate::support::{Actor, eventually};

pub struct Desktop(TempDir);

impl Desktop {
    pub fn new() -> Self {
        let desktop = Self(TempDir::new().unwrap());
        write_script(&desktop.opener(), r#"echo "$1" >> "${0%/*}/opened""#);
        desktop
    }

    pub fn home(&self) -> &Path {
        self.0.path()
    }

    pub fn opener(&self) -> PathBuf {
        self.home().join("xdg-open")
    }

    /// Follows the next link that is opened, and gives the server's address and the host it made.
    pub async fn next_host(&self) -> (String, Actor) {
        let link = self.next_opened().await;
        let (origin, path) = link.split_at(link.find("/host?").unwrap());
        let host = Actor::new(origin.to_owned());
        host.get(path).await.expect_status(200);
        (origin.to_owned(), host)
    }

    /// Waits for the next address or file.
    pub async fn next_opened(&self) -> String {
        let list = self.home().join("opened");
        let line = eventually("something is opened", async || {
            Some(
                fs::read_to_string(&list)
                    .ok()?
                    .strip_suffix('\n')?
                    .to_owned(),
            )
        })
        .await;
        fs::remove_file(list).unwrap();
        line
    }
}

/// Quits from the host's page, and sees the program end well.
pub async fn quit(host: &Actor, mut program: Child) {
    host.post("/host/quit", &[]).await.expect_status(200);
    let ending = eventually("it has ended", async || program.try_wait().unwrap()).await;
    assert!(ending.success(), "{ending}");
}
