//! The writer holds nobody up, and one game's failure is no other's.

use futures_util::future::join_all;
use serde_json::Value;

use super::write_lock::WriteLock;
use crate::support::{Actor, Page, Server};

async fn finish(player: &Actor, game: &Value, cell: &str) -> Page {
    player
        .post_json(game["url"].as_str().unwrap(), &[("cell", cell)])
        .await
}

#[tokio::test]
async fn a_game_that_cannot_be_stored_fails_alone() {
    for machine in ["shared", "mine"] {
        let server = Server::start().await;
        let mut games = Vec::new();
        for number in 0..8 {
            let (player, line) = (
                server.visitor(),
                if number == 5 { [7, 8, 9] } else { [1, 2, 3] },
            );
            let game = player.about_to_win(&[("machine", machine)], &line).await;
            games.push((player, game, line[2].to_string()));
        }
        let fault = "CREATE TRIGGER fault BEFORE INSERT ON games WHEN new.moves LIKE '7,%'
                     BEGIN SELECT raise(ABORT, 'this one game'); END";
        server.execute(fault).await;

        // They gather behind the lock, and so reach the writer together.
        let lock = WriteLock::take(&server).await;
        let endings = games
            .iter()
            .map(|(player, game, cell)| finish(player, game, cell));
        let answers = lock.hold(join_all(endings)).await;
        lock.release().await;
        let answers = answers.await;
        let statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
        assert_eq!(
            statuses,
            [200, 200, 200, 200, 200, 503, 200, 200],
            "{machine}"
        );
        assert_eq!(server.count("SELECT count(*) FROM games").await, 7);
        assert_eq!(server.count("SELECT sum(wins) FROM scores").await, 7);
        let leftovers = "SELECT count(*) FROM lost_games WHERE moves LIKE '[7,%'";
        assert_eq!(server.count(leftovers).await, 0);
    }
}

#[tokio::test]
async fn what_the_cache_lacks_is_read_while_the_writer_is_stuck() {
    let mut server = Server::start().await;
    let (ada, bob) = (server.visitor(), server.visitor());
    ada.win(&[("machine", "mine")], &[1, 2, 3]).await;
    let code = ada.post_json("/me/name", &[]).await.json()["code"].clone();
    server.restart().await;
    let game = bob.about_to_win(&[], &[1, 2, 3]).await;

    // If these reads waited for the writer, SQLite's busy timeout would make the game fail.
    let lock = WriteLock::take(&server).await;
    let ending = lock.hold(finish(&bob, &game, "3")).await;
    let home = ada.json("/?machine=mine").await;
    assert_eq!(
        (&home["lesson_count"], &home["score"]["wins"]),
        (&1.into(), &1.into())
    );
    let resumed = server
        .visitor()
        .post("/resume", &[("code", code.as_str().unwrap())])
        .await;
    resumed.expect_status(200);
    lock.release().await;
    assert_eq!(ending.await.expect_status(200).json()["status"], "won");
}

#[tokio::test]
async fn a_lesson_worked_out_before_a_clear_is_not_stored_after_it() {
    let server = Server::start().await;
    let ada = server.visitor();
    let game = ada.about_to_win(&[], &[1, 5, 9]).await;
    ada.win(&[], &[1, 2, 3]).await;

    // The clear has the writer first. The game is learned from the old memory meanwhile.
    let lock = WriteLock::take(&server).await;
    let cleared = lock.hold(ada.post("/clear", &[])).await;
    let ending = lock.hold(finish(&ada, &game, "9")).await;
    lock.release().await;
    cleared.await.expect_status(200);
    assert_eq!(ending.await.expect_status(200).json()["counts"], false);
    assert_eq!(ada.json("/memory").await["lesson_count"], 0);
    assert_eq!(
        server.count("SELECT count(*) FROM losing_positions").await,
        0
    );
}
