//! Closing the window loses nothing: the database file alone has it all.

use std::{fs, path::Path};

use oncebitten::store::Store;
use tempfile::TempDir;
use tokio::process::Command;

use crate::support::{Home, Server, signal, until};

/// What someone finds who has copied that one file.
async fn classes_in_a_copy_of(database: &Path) -> u64 {
    let folder = TempDir::new().unwrap();
    fs::copy(database, folder.path().join("oncebitten.db")).unwrap();
    let server = Server::start_in(folder, &[]).await;
    server.count("SELECT count(*) FROM classes").await
}

/// Gives a command a pseudo-terminal as its standard error. The tests read its standard output.
#[cfg(target_os = "linux")]
fn in_a_terminal(mut command: Command) -> Command {
    command.stderr(fs::File::options().write(true).open("/dev/ptmx").unwrap());
    command
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn after_its_terminal_closes_one_file_has_everything() {
    let (folder, home) = (TempDir::new().unwrap(), Home::new());
    let serve = in_a_terminal(crate::support::oncebitten(folder.path()));
    let mut server = Server::start_as(serve, folder, &[]).await;
    let mut desktop = in_a_terminal(home.command());
    let mut desktop = crate::support::Desktop::start(desktop.args(["--bind", "127.0.0.1:0"])).await;
    for teacher in [server.host().await, desktop.teacher()] {
        teacher.post("/classes", &[]).await.expect_status(200);
    }

    signal("HUP", server.process_id()).await;
    signal("HUP", desktop.process_id()).await;

    assert!(server.ended().await.success() && desktop.ended().await.success());
    for database in [server.database(), home.database()] {
        assert!(!database.with_extension("db-wal").exists());
        assert_eq!(classes_in_a_copy_of(&database).await, 1);
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn under_nohup_or_with_its_output_redirected_it_outlives_its_terminal() {
    let program = env!("CARGO_BIN_EXE_oncebitten");
    let (mut nohup, mut redirected) = (Command::new("nohup"), Command::new(program));
    nohup.arg(program);
    redirected.stderr(std::process::Stdio::null());
    for mut command in [in_a_terminal(nohup), redirected] {
        let folder = TempDir::new().unwrap();
        command.current_dir(folder.path()).kill_on_drop(true);
        let server = Server::start_as(command, folder, &[]).await;

        signal("HUP", server.process_id()).await;

        server.visitor().win(&[], &[1, 2, 3]).await;
        server.visitor().get("/healthz").await.expect_status(200);
    }
}

#[tokio::test]
async fn in_either_mode_the_log_empties_by_itself_and_then_one_file_has_everything() {
    let (server, home) = (Server::start().await, Home::new());
    let desktop = home.start().await;
    for (teacher, database) in [
        (server.host().await, server.database()),
        (desktop.teacher(), home.database()),
    ] {
        teacher.post("/classes", &[]).await.expect_status(200);
        let log = database.with_extension("db-wal");
        until("the log is empty", async || {
            log.metadata().unwrap().len() == 0
        })
        .await;
        assert_eq!(classes_in_a_copy_of(&database).await, 1);
    }
}

#[tokio::test]
async fn a_sync_reaches_the_drive_on_macos_too() {
    let folder = TempDir::new().unwrap();
    let (mut store, _) = Store::open(&folder.path().join("new.db")).await.unwrap();
    assert_eq!(store.number("PRAGMA fullfsync").await.unwrap(), 1);
}
