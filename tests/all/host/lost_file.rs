//! The database file is deleted or replaced under a running server.

use std::fs;

use tempfile::TempDir;

use crate::memory::command_line::run;
use crate::support::Server;

const GAMES: &str = "SELECT count(*) FROM games";

/// Has one game stored, does `harm`, and gives the file that the host is told of.
async fn check_refusal(server: &mut Server, harm: impl FnOnce()) -> Option<String> {
    let ada = server.host().await;
    ada.win(&[], &[1, 5, 9]).await;
    let game = ada
        .about_to_win(&[("opponent", "random")], &[1, 2, 3])
        .await;
    harm();
    for (path, field) in [
        (game["url"].as_str().unwrap(), ("cell", "3")),
        ("/classes", ("name", "7B")),
    ] {
        let refusal = ada.post_json(path, &[field]).await;
        assert_eq!(refusal.error(), (503, "database-gone".into()));
    }
    assert_eq!(ada.get("/healthz").await.status, 503);
    assert!(
        ada.get("/host/space")
            .await
            .text("#lost")
            .contains("deleted or replaced")
    );
    let rescued = ada.json("/host/space").await["lost"]["rescued"].take();
    server.stop().await;
    rescued.as_str().map(str::to_owned)
}

#[tokio::test]
async fn once_the_file_or_its_log_is_deleted_no_result_is_shown_and_the_earlier_ones_are_saved() {
    for name in ["oncebitten.db", "oncebitten.db-wal"] {
        let mut server = Server::start().await;
        let doomed = server.folder.path().join(name);
        let rescued = check_refusal(&mut server, || fs::remove_file(doomed).unwrap()).await;
        fs::rename(rescued.unwrap(), server.database()).unwrap();
        server.resume().await;
        assert_eq!(server.count(GAMES).await, 1, "{name}");
    }
}

#[tokio::test]
async fn a_file_that_is_moved_or_copied_over_it_is_noticed_and_left_whole() {
    let elsewhere = TempDir::new().unwrap();
    run(elsewhere.path(), "train --games 3").await.unwrap();
    for (source, is_moved) in [
        ("other.db", true),
        ("other.db", false),
        ("backup.db", false),
    ] {
        let mut server = Server::start().await;
        let (folder, database) = (server.folder.path().to_owned(), server.database());
        fs::copy(
            elsewhere.path().join("oncebitten.db"),
            folder.join("other.db"),
        )
        .unwrap();
        run(&folder, "backup backup.db").await.unwrap();
        let bytes = fs::read(folder.join(source)).unwrap();
        let replace = || match is_moved {
            true => fs::rename(folder.join(source), &database).unwrap(),
            false => fs::write(&database, &bytes).unwrap(),
        };
        let rescued = check_refusal(&mut server, replace).await;
        assert_eq!(rescued.is_some(), is_moved);
        assert!(
            fs::read(&database).unwrap() == bytes,
            "{source} was written to"
        );
        server.resume().await;
        assert_eq!(server.count(GAMES).await, 0, "{source}");
        server
            .visitor()
            .win(&[("opponent", "random")], &[1, 2, 3])
            .await;
    }
}

#[tokio::test]
async fn another_programs_checkpoint_is_no_replacement() {
    let server = Server::start().await;
    for line in [[1, 2, 3], [4, 5, 6], [7, 8, 9]] {
        server.visitor().win(&[("opponent", "random")], &line).await;
        server.count("PRAGMA wal_checkpoint(TRUNCATE)").await;
    }
    server.visitor().get("/healthz").await.expect_status(200);
}
