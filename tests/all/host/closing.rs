//! Closing the window loses nothing: the database file alone has it all.

use std::{fs, path::Path, time::Duration};

use oncebitten::store::Store;
use tempfile::TempDir;
use tokio::process::Command;

use crate::support::{Home, Server, signal};

/// What someone finds who has copied that one file.
async fn classes_in_a_copy_of(database: &Path) -> u64 {
    let folder = TempDir::new().unwrap();
    fs::copy(database, folder.path().join("oncebitten.db")).unwrap();
    let server = Server::start_in(folder, &[]).await;
    server.count("SELECT count(*) FROM classes").await
}

/// Fails if the tests themselves run under `nohup`, since the server inherits that.
#[tokio::test]
async fn after_a_hangup_one_file_has_everything() {
    let (mut server, home) = (Server::start().await, Home::new());
    let mut desktop = home.start().await;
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

#[tokio::test]
async fn under_nohup_it_outlives_its_terminal() {
    let (folder, mut nohup) = (TempDir::new().unwrap(), Command::new("nohup"));
    nohup.arg(env!("CARGO_BIN_EXE_oncebitten"));
    nohup.current_dir(folder.path()).kill_on_drop(true);
    let server = Server::start_as(nohup, folder, &[]).await;

    signal("HUP", server.process_id()).await;

    server.visitor().win(&[], &[1, 2, 3]).await;
    server.visitor().get("/healthz").await.expect_status(200);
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
        let waiting = async {
            while database.with_extension("db-wal").metadata().unwrap().len() > 0 {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), waiting)
            .await
            .expect("it stayed in the log");
        assert_eq!(classes_in_a_copy_of(&database).await, 1);
    }
}

#[tokio::test]
async fn a_sync_reaches_the_drive_on_macos_too() {
    let folder = TempDir::new().unwrap();
    let (mut store, _) = Store::open(&folder.path().join("new.db")).await.unwrap();
    assert_eq!(store.number("PRAGMA fullfsync").await.unwrap(), 1);
}
