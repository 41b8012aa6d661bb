//! The neural network's memory, through the server.

use serde_json::{Value, json};

use super::{import, train};
use crate::support::{Actor, Server};

const MEMORY: &str = "/memory?opponent=network&board=5x5x4";
const KEY: [(&str, &str); 2] = [("opponent", "network"), ("board", "5x5x4")];

async fn teach(actor: &Actor, games: &str) -> Value {
    train(actor, &[KEY[0], KEY[1], ("games", games)]).await
}

async fn weights(actor: &Actor) -> Value {
    actor.json("/memory.json").await["memories"][0]["data"].take()
}

#[tokio::test]
async fn weights_are_trained_stored_cleared_undone_and_imported() {
    let (mut server, twin) = (Server::start().await, Server::start().await);
    let memory = teach(&server.visitor(), "30").await;
    assert_eq!(memory["run"]["sparring"], "self");
    assert_eq!(
        [&memory["lesson_count"], &memory["training_games"]],
        [30; 2]
    );
    teach(&twin.visitor(), "30").await;
    server.restart().await;
    let ada = server.visitor();
    let taught = weights(&twin.visitor()).await;
    assert!(taught["count"] == 30 && weights(&ada).await == taught);
    let page = ada.get(MEMORY).await;
    assert_eq!(page.text("#lessons h2"), "30 games studied");
    assert_eq!((page.count("#cares li"), page.count("#pages")), (4, 0));

    let export = ada.json("/memory.json").await;
    ada.post("/clear", &[]).await.expect_status(200);
    assert_eq!(ada.json(MEMORY).await["lesson_count"], 0);
    teach(&ada, "3").await;
    let refused = import(&ada, export.to_string(), &[]).await.json();
    assert_eq!(
        refused["imported"]["memories"][0]["skipped"][0]["why"],
        "memory-in-use"
    );
    ada.post("/clear/undo", &[]).await.expect_status(200);
    assert!(weights(&ada).await == taught);

    ada.post("/clear", &[]).await.expect_status(200);
    let imported = import(&ada, export.to_string(), &[]).await;
    let report = ada.get(&imported.url).await.text("#report .added");
    assert_eq!(report, "Took over weights that learned from 30 games.");
    assert!(weights(&ada).await == taught);
}

#[tokio::test]
async fn a_file_with_damaged_weights_leaves_the_network_as_it_was() {
    let server = Server::start().await;
    let ada = server.visitor();
    teach(&ada, "2").await;
    let mut export = ada.json("/memory.json").await;
    ada.post("/clear", &[]).await.expect_status(200);
    let bytes = &mut export["memories"][0]["data"]["bytes"];
    *bytes = json!(bytes.as_str().unwrap()[2..]);
    let memory = import(&ada, export.to_string(), &[]).await.json();
    let skipped = &memory["imported"]["memories"][0]["skipped"][0];
    assert_eq!([&skipped["kind"], &skipped["why"]], ["data", "malformed"]);
    assert_eq!(memory["lesson_count"], 0);
    assert_eq!(server.count("SELECT count(*) FROM learner_data").await, 0);
}

#[tokio::test]
async fn it_gives_its_reasons_and_learns_from_a_persons_game() {
    let server = Server::start().await;
    let ada = server.visitor();
    let game = ada.new_game(&[KEY[0], KEY[1], ("cell", "2")]).await;
    assert_eq!(game["reason"]["kind"], "weighed");
    let page = ada.get(game["url"].as_str().unwrap()).await;
    assert!(page.text("#remark p").ends_with(" in 100."));
    assert!(page.text("#say .lesson").starts_with("Where I looked"));
    assert_eq!(ada.finish(game, &[]).await["lesson_count"], 1);
    assert_eq!(weights(&ada).await["count"], 1);
}
