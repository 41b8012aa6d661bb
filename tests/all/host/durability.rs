//! Every result that was shown is stored, whatever happens to the server.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs;

use engine::opponent::Rng;
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Actor, Server, numbers, oncebitten, skip, until};

/// The ids of the games whose results players have been shown.
pub type Shown = RefCell<Vec<i64>>;

/// Plays at random until the server stops answering.
async fn keep_playing(player: &Actor, rng: &mut Rng, shown: &Shown) -> Option<()> {
    let post = async |path: &str, field: (&str, &str)| {
        let answer = player
            .request(Method::POST, path)
            .header("accept", "application/json")
            .form(&[field])
            .send()
            .await
            .ok()?;
        assert_eq!(answer.status(), 200);
        answer.json::<Value>().await.ok()
    };
    loop {
        let mut game = post(
            "/new",
            (
                "opponent",
                rng.pick(&["learner", "rote", "classic", "menace", "random"])?,
            ),
        )
        .await?;
        while game["status"] == "playing" {
            let free: Vec<_> = (1..=9)
                .filter(|cell| !numbers(&game["moves"]).contains(cell))
                .collect();
            game = post(
                game["url"].as_str()?,
                ("cell", &rng.pick(&free)?.to_string()),
            )
            .await?;
        }
        let id = game["url"]
            .as_str()?
            .split('&')
            .find_map(|pair| pair.strip_prefix("game="))?;
        shown
            .borrow_mut()
            .push(i64::from_str_radix(id, 16).unwrap());
    }
}

/// Has eight players play until some more results have been shown, and then does `event`.
pub async fn under_load(
    players: &[Actor],
    seed: u64,
    shown: &Shown,
    event: impl Future<Output = ()>,
) {
    let target = shown.borrow().len() + 10 + usize::try_from(seed % 50).unwrap();
    let load = players
        .iter()
        .zip(seed * 100..)
        .map(async |(player, seed)| keep_playing(player, &mut Rng::seeded(seed), shown).await);
    let trigger = async {
        until("enough games have ended", async || {
            shown.borrow().len() >= target
        })
        .await;
        event.await;
    };
    tokio::join!(join_all(load), trigger);
}

pub async fn check_whole(server: &Server, shown: &[i64]) {
    let mut sql = server.sql().await;
    let integrity: String = sqlx::query_scalar("PRAGMA integrity_check")
        .fetch_one(&mut sql)
        .await
        .unwrap();
    assert_eq!(integrity, "ok");
    let stored: Vec<i64> = sqlx::query_scalar("SELECT id FROM games")
        .fetch_all(&mut sql)
        .await
        .unwrap();
    let stored = HashSet::<i64>::from_iter(stored);
    assert!(
        shown.iter().all(|id| stored.contains(id)),
        "a result was shown and not stored"
    );
    // A game, its score and its mark on the memory are stored together or not at all.
    assert_eq!(
        server
            .count("SELECT sum(wins + draws + losses) FROM scores")
            .await,
        stored.len() as u64
    );
    let learned_from = "SELECT count(*) FROM games WHERE opponent = 'menace'";
    assert_eq!(
        server.visitor().json("/memory?opponent=menace").await["games"],
        server.count(learned_from).await
    );
}

#[tokio::test]
async fn a_backup_under_load_restores_whole() {
    let mut server = Server::start().await;
    let players: Vec<_> = (0..8).map(|_| server.visitor()).collect();
    let (shown, elsewhere) = (Shown::default(), TempDir::new().unwrap());
    let copy = elsewhere.path().join("oncebitten.db");
    let mut shown_before = Vec::new();

    under_load(&players, 40, &shown, async {
        shown_before = shown.borrow().clone();
        let back_up = async || {
            oncebitten(server.folder.path())
                .arg("backup")
                .arg(&copy)
                .output()
                .await
                .unwrap()
        };
        assert!(back_up().await.status.success());
        assert!(String::from_utf8_lossy(&back_up().await.stderr).contains("already exists"));
        server.stop().await;
    })
    .await;

    let restored = Server::start_in(elsewhere, &[]).await;
    assert_eq!(restored.key, server.key);
    check_whole(&restored, &shown_before).await;
}

#[tokio::test]
async fn after_a_clean_stop_the_one_file_holds_everything() {
    let mut server = Server::start().await;
    server.visitor().win(&[], &[1, 2, 3]).await;
    let bind = format!("127.0.0.1:{}", server.port);
    let is_healthy = async || {
        oncebitten(&std::env::temp_dir())
            .args(["health", "--bind", &bind])
            .output()
            .await
            .unwrap()
            .status
            .success()
    };
    assert!(is_healthy().await);
    server.stop().await;
    assert!(!is_healthy().await);

    let elsewhere = TempDir::new().unwrap();
    fs::copy(server.database(), elsewhere.path().join("oncebitten.db")).unwrap();
    let moved = Server::start_in(elsewhere, &[]).await;
    assert!(cfg!(windows) || moved.visitor().json("/memory").await["games"] == 1);
}

#[tokio::test]
async fn a_full_disk_shows_no_unsaved_result_and_mends_itself() {
    let Some(server) = Server::on_a_small_disk(4).await else {
        return skip("a small disk cannot be mounted with unshare here");
    };
    let ada = server.visitor();
    let before = ada.win(&[], &[1, 5, 9]).await;
    let game = ada.about_to_win(&[], &[1, 2, 3]).await;
    let filler = server.fill_disk().await;

    let refusal = ada
        .post(game["url"].as_str().unwrap(), &[("cell", "3")])
        .await
        .expect_status(503);
    assert!(refusal.text("#problem").contains("disk is full"));
    assert_eq!(
        ada.post_json("/clear", &[]).await.error(),
        (503, "not-stored".into())
    );
    let home = ada.json("/").await;
    assert_eq!(
        (&home["score"], &home["lesson_count"]),
        (&before["score"], &before["lesson_count"])
    );

    fs::remove_file(filler).unwrap();
    let ending = ada
        .submit(
            &ada.follow(&refusal, "#back").await,
            "#board",
            &[("cell", "3")],
        )
        .await;
    assert!(ending.text("#score").starts_with("You won 2 "));
    assert!(ending.count("#taught .lesson") > 0);
}
