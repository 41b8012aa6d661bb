//! `/analyse`: true values, and what each opponent would play.

use serde_json::json;

use crate::support::{Server, numbers};

#[tokio::test]
async fn gives_candidates_values_and_distances() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let data = visitor
        .json("/analyse?opponent=blocker&moves=2,7,3,8,4,6")
        .await;
    assert_eq!(data["candidates"], json!([1]));
    assert_eq!(data["reason"]["kind"], "win");
    assert_eq!(
        data["values"],
        json!({"1": "win", "5": "loss", "9": "draw"})
    );
    assert_eq!(data["distances"], json!({"1": 1, "5": 2, "9": 3}));

    let page = visitor.get("/analyse?moves=2,7,3,8,4,6").await;
    assert_eq!(
        page.texts(".cell-value"),
        ["Win in 1", "Loss in 2", "Draw in 3"]
    );

    let over = visitor.json("/analyse?moves=1,4,2,5,3").await;
    assert_eq!(
        (&over["candidates"], &over["reason"]),
        (&json!([]), &json!(null))
    );
}

#[tokio::test]
async fn learners_answer_from_the_named_machine() {
    let server = Server::start().await;
    let visitor = server.visitor();
    visitor.win(&[("machine", "mine")], &[1, 2, 3]).await;
    let taught = visitor.get("/analyse?machine=mine&moves=1,5,2").await;
    assert!(taught.text("#opinion-learner").contains("I block with 3"));
    let untaught = visitor.get("/analyse?moves=1,5,2").await;
    assert!(untaught.text("#opinion-learner").contains("any free cell"));
}

#[tokio::test]
async fn playing_on_is_practice_and_the_opponent_moves_as_it_said() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let page = visitor.get("/analyse?moves=1,5,2&mark=o").await;
    let game = visitor
        .json(&page.attribute("#opinion-blocker .play", "href"))
        .await;
    assert_eq!(numbers(&game["moves"]), [1, 5, 2, 3]);
    assert_eq!(
        (&game["practice"], &game["mark"]),
        (&json!(true), &json!("o"))
    );
}

#[tokio::test]
async fn a_large_board_has_opinions_but_no_values() {
    let server = Server::start().await;
    let (visitor, path) = (server.visitor(), "/analyse?board=19x19x5&moves=181,182");
    let data = visitor.json(&format!("{path}&all=1")).await;
    assert!(data["values"].is_null());
    let page = visitor.get(path).await;
    assert_eq!(data["opponents"].as_array().unwrap().len(), 9);
    let counts = ["#weighed", "#opinion-deep", "#opinion-perfect"].map(|it| page.count(it));
    assert_eq!(counts, [1, 1, 0]);
}
