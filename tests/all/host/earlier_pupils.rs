//! Classes from when a pupil was a browser, which could move from one class to another.

use std::path::Path;

use serde_json::{Value, json};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::earlier_releases::{RELEASES, ask, folder_with};
use crate::support::{Class, Server};

const COOKIE: &str = "player=38060c9ceb863356.9n-CDMhYQ8P8GXqhXCz36w";

/// What that release stored when 7C's pupil joined 7B, and when 7B's own pupil left.
const MOVES: &str = "
    UPDATE players SET class = NULL WHERE class = (SELECT id FROM classes WHERE name = '7B');
    INSERT INTO pupils (class, player, name, nickname) SELECT id, 0x38060c9ceb863356, 'Max', 1 FROM classes WHERE name = '7B';
    UPDATE players SET class = (SELECT id FROM classes WHERE name = '7B'), code = 'CCCFFFHHH' WHERE id = 0x38060c9ceb863356";

async fn upgraded(changes: &'static str) -> (Server, [Class; 2]) {
    let folder = folder_with(&Path::new(RELEASES).join("0.2.0"));
    let options = SqliteConnectOptions::new().filename(folder.path().join("oncebitten.db"));
    let mut old = options.connect().await.unwrap();
    sqlx::query(changes).execute(&mut old).await.unwrap();
    old.close().await.unwrap();
    let server = Server::start_in(folder, &[]).await;
    let host = server.host().await;
    let classes = ["WJNFFM", "TT3XY9"].map(|code| Class {
        teacher: host.clone(),
        code: code.to_owned(),
    });
    (server, classes)
}

/// All that is stored about 7C's pupil, apart from their id and code.
async fn work(class: &Class) -> Value {
    let id = class.id_of("Thoughtful Seal").await;
    let file = class.page(&format!("/pupil.json?pupil={id}")).await.body;
    let mut file: Value = serde_json::from_str(&file.replace(&id, "ID")).unwrap();
    file["code"].take();
    file
}

#[tokio::test]
async fn a_browser_that_was_in_two_classes_becomes_two_pupils_each_with_their_work_and_a_code() {
    let (_server, [_, untouched]) = upgraded("SELECT 1").await;
    let before = work(&untouched).await;
    assert_eq!(before["machines"].as_object().unwrap().len(), 1);

    let (server, [now_in, was_in]) = upgraded(MOVES).await;
    let me = ask(&server, COOKIE, "GET /me").await;
    assert_eq!(
        me,
        json!({"name": "Max", "code": "CCCFFFHHH", "class": now_in.code})
    );
    assert_eq!(work(&was_in).await, before);
    assert_eq!(
        server
            .count("SELECT count(*) FROM pragma_foreign_key_check")
            .await,
        0
    );

    for (class, name) in [(&was_in, "Thoughtful Seal"), (&now_in, "A pupil")] {
        let (row, browser) = (class.row(name).await, server.visitor());
        assert_eq!(row["has_left"], true);
        browser
            .post("/join", &[("code", row["code"].as_str().unwrap())])
            .await
            .expect_status(200);
        assert_eq!(
            browser.json("/me").await,
            json!({"name": name, "code": row["code"], "class": class.code})
        );
    }
    assert_eq!(ask(&server, COOKIE, "GET /me").await, me);
}
