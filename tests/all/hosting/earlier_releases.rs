//! What each release stored and handed out still works. A fixture here is never edited: a release
//! that changes the tables adds a folder of its own.

use std::fs;

use reqwest::Method;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Page, Server};

/// Whether `now` has all that `then` had. It may have gained fields.
fn covers(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(name, then)| now.get(name).is_some_and(|now| covers(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| covers(now, then))
        }
        _ => now == then,
    }
}

#[tokio::test]
async fn each_releases_database_cookies_addresses_and_export_still_open() {
    let releases: Vec<_> = fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/releases"
    ))
    .unwrap()
    .collect();
    assert!(!releases.is_empty());
    for release in releases {
        let (release, folder) = (release.unwrap().path(), TempDir::new().unwrap());
        fs::write(
            folder.path().join("oncebitten.db"),
            fs::read(release.join("database.sqlite")).unwrap(),
        )
        .unwrap();
        let server = Server::start_in(folder, &["--public-url", "http://games.test"]).await;

        // The requests are made in order, and some of them change things.
        for line in fs::read_to_string(release.join("answers.jsonl"))
            .unwrap()
            .lines()
        {
            let then: Value = serde_json::from_str(line).unwrap();
            let text = |name: &str| then[name].as_str().unwrap();
            let request = server
                .visitor()
                .request(text("method").parse().unwrap(), text("path"));
            let now = Page::from(
                request
                    .header("cookie", text("cookie"))
                    .header("accept", "application/json"),
            )
            .await
            .json();
            assert!(
                covers(&now, &then["answer"]),
                "{} now answers {now}",
                text("path")
            );
        }

        let fresh = Server::start().await;
        let export = fs::read(release.join("export.json")).unwrap();
        Page::from(
            fresh
                .visitor()
                .request(Method::POST, "/memory/import")
                .body(export),
        )
        .await
        .expect_status(200);
        for opponent in ["learner", "rote", "classic", "menace"] {
            let path = format!("/memory?opponent={opponent}");
            let (imported, kept) = (
                fresh.visitor().json(&path).await,
                server.visitor().json(&path).await,
            );
            assert_eq!(imported["ways_to_win"], kept["ways_to_win"], "{opponent}");
        }
    }
}
