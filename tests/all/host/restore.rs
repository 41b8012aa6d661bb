//! `oncebitten restore`, what outlasts it, and the copies that it leaves.

use std::fs;

use crate::memory::command_line::run;
use crate::support::{Class, Server};

const CLASSES: &str = "SELECT count(*) FROM classes";

async fn back_up(server: &Server) {
    run(server.folder.path(), "backup backup.db").await.unwrap();
}

async fn restore(server: &mut Server) -> String {
    server.stop().await;
    let report = run(server.folder.path(), "restore backup.db").await;
    server.resume().await;
    report.unwrap()
}

/// One class is in `backup.db`. Of two more, the last is only in the log of a killed server.
async fn crashed() -> Server {
    let mut server = Server::start().await;
    Class::create(&server, "Backed up").await;
    back_up(&server).await;
    Class::create(&server, "Later").await;
    server.until_checkpointed().await;
    // An open read keeps the log from being checkpointed.
    let (mut reader, log) = (
        server.sql().await,
        server.database().with_extension("db-wal"),
    );
    sqlx::query("BEGIN; SELECT * FROM classes")
        .execute(&mut reader)
        .await
        .unwrap();
    Class::create(&server, "Last").await;
    server.kill().await;
    let files = [server.database(), log].map(|path| (fs::read(&path).unwrap(), path));
    sqlx::Connection::close(reader).await.unwrap();
    for (bytes, path) in files {
        assert!(!bytes.is_empty());
        fs::write(path, bytes).unwrap();
    }
    server
}

#[tokio::test]
async fn after_a_kill_it_restores_the_backup_alone_and_keeps_all_that_it_replaced() {
    let mut server = crashed().await;
    let folder = server.folder.path().to_owned();
    let report = run(&folder, "restore backup.db").await.unwrap();
    server.resume().await;
    assert!(report.contains("Classes: 1.") && server.count(CLASSES).await == 1);

    let kept = report
        .trim_end()
        .trim_end_matches('.')
        .rsplit(' ')
        .next()
        .unwrap();
    fs::copy(kept, folder.join("backup.db")).unwrap();
    restore(&mut server).await;
    assert_eq!(server.count(CLASSES).await, 3);
}

#[tokio::test]
async fn a_backup_that_is_copied_onto_a_leftover_log_is_not_mixed_with_it() {
    let mut server = crashed().await;
    let folder = server.folder.path().to_owned();
    fs::copy(folder.join("backup.db"), server.database()).unwrap();

    for command in ["train --games 1", "export"] {
        let complaint = run(&folder, command).await.unwrap_err();
        assert!(
            complaint.contains("oncebitten.db-wal") && complaint.contains("oncebitten restore"),
            "{complaint}"
        );
    }

    run(&folder, "restore backup.db").await.unwrap();
    server.resume().await;
    assert_eq!(server.count(CLASSES).await, 1);
}

#[tokio::test]
async fn a_restore_that_cannot_be_done_changes_nothing() {
    let mut server = Server::start().await;
    let folder = server.folder.path().to_owned();
    back_up(&server).await;
    Class::create(&server, "7B").await;
    assert!(
        run(&folder, "restore backup.db")
            .await
            .unwrap_err()
            .contains("in use")
    );
    server.stop().await;
    fs::write(folder.join("diary.db"), "my holiday diary").unwrap();
    let before = fs::read(server.database()).unwrap();

    for (file, cause) in [
        ("diary.db", "nothing was changed"),
        ("nowhere.db", "nowhere.db"),
        ("oncebitten.db", "the database itself"),
    ] {
        let complaint = run(&folder, &format!("restore {file}")).await.unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
    assert!(fs::read(server.database()).unwrap() == before);
}

#[tokio::test]
async fn a_revoked_key_stays_revoked_and_no_key_comes_twice() {
    let mut server = Server::start().await;
    let (host, class) = (server.host().await, Class::create(&server, "7B").await);
    back_up(&server).await;
    let mut keys = vec![class.teacher_key().await];
    host.post("/host/key/renew", &[]).await.expect_status(200);

    for _ in 0..2 {
        class
            .teacher
            .post(&class.path("/renew"), &[])
            .await
            .expect_status(200);
        let present = class.teacher_key().await;
        restore(&mut server).await;
        for revoked in &keys {
            let link = class.path(&format!("/teacher?key={revoked}"));
            server.visitor().get(&link).await.expect_status(403);
        }
        assert_eq!(class.teacher_key().await, present);
        keys.push(present);
    }
    server
        .visitor()
        .get(&server.sign_in_path())
        .await
        .expect_status(403);
    host.get("/host/space").await.expect_status(200);

    // Nor does it come back with a class that has been deleted since.
    host.post(&class.path("/delete"), &[])
        .await
        .expect_status(200);
    restore(&mut server).await;
    let link = class.path(&format!("/teacher?key={}", keys[0]));
    server.visitor().get(&link).await.expect_status(403);
    host.get(&class.path("/teacher")).await.expect_status(200);
}

#[tokio::test]
async fn a_pupils_renewed_code_stays_renewed() {
    let mut server = Server::start().await;
    let class = Class::with_list(&server, "7B", "Zoe").await;
    let (thief, old) = (class.tap(&server, "Zoe").await, class.row("Zoe").await);
    back_up(&server).await;
    class
        .lead("/code", &[("pupil", old["id"].as_str().unwrap())])
        .await;
    let (zoe, new) = (class.tap(&server, "Zoe").await, class.row("Zoe").await);
    restore(&mut server).await;
    assert_eq!(zoe.json("/me").await["code"], new["code"]);
    assert!(thief.json("/me").await["class"].is_null());
    let by_old_code = [("code", old["code"].as_str().unwrap())];
    thief.post("/join", &by_old_code).await.expect_status(404);
}

#[tokio::test]
async fn deleting_a_class_points_to_the_older_copies_which_the_host_can_delete() {
    let mut server = Server::start().await;
    let (host, class) = (server.host().await, Class::create(&server, "7B").await);
    let other = Class::create(&server, "8A").await;
    assert_eq!(
        host.post(&other.path("/delete"), &[])
            .await
            .count("#in-copies"),
        0
    );
    back_up(&server).await;
    restore(&mut server).await;

    let notice = host.post(&class.path("/delete"), &[]).await;

    let name = notice.text("#in-copies code");
    assert!(name.starts_with("oncebitten-replaced-"));
    for file in ["backup.db", "oncebitten.db", &format!("./{name}")] {
        host.post("/host/space/delete", &[("file", file)])
            .await
            .expect_status(404);
    }
    class
        .teacher
        .post("/host/space/delete", &[("file", &name)])
        .await
        .expect_status(403);
    let space = host.get("/host/space").await;
    assert_eq!(space.texts("#copies code"), [&*name]);
    assert_eq!(
        host.submit(&space, "#copies form", &[])
            .await
            .count("#copies"),
        0
    );
    assert!(!server.folder.path().join(name).exists());
}
