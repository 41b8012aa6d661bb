//! A game lives in its signed address.

use serde_json::json;

use crate::support::{GAMES, LESSONS, Server, numbers, plain_client};

#[tokio::test]
async fn posting_a_move_again_does_not_reroll_the_reply() {
    let mut server = Server::start().await;
    let ada = server.visitor();
    let game = ada.new_game(&[]).await;
    let reply = ada.play(&game, 5).await;
    server.restart().await;
    for _ in 0..10 {
        assert_eq!(ada.play(&game, 5).await, reply);
    }
}

#[tokio::test]
async fn the_same_seed_plays_the_same_games_but_signs_differently() {
    let mut runs = Vec::new();
    for _ in 0..2 {
        let server = Server::start().await;
        let (ada, mut games) = (server.visitor(), Vec::new());
        for opponent in ["learner", "rote", "random", "learner"] {
            games.push(
                ada.finish(
                    ada.new_game(&[("opponent", opponent), ("machine", "mine")])
                        .await,
                    &[],
                )
                .await["moves"]
                    .clone(),
            );
        }
        runs.push((
            games,
            ada.json("/play?moves=1,2").await["url"].clone(),
            server.key,
        ));
    }
    assert_eq!(runs[0].0, runs[1].0);
    assert!(runs[0].1 != runs[1].1 && runs[0].2 != runs[1].2);
}

#[tokio::test]
async fn changing_any_part_of_an_address_makes_it_practice() {
    let server = Server::start().await;
    let ada = server.visitor();
    let game = ada.about_to_win(&[], &[1, 2, 3]).await;
    let url = game["url"].as_str().unwrap();
    assert_eq!(
        ada.json(&format!("{url}&lang=en&utm=1")).await["practice"],
        false
    );

    let changes = [
        "opponent=rote",
        "board=3x4x3",
        "mark=o",
        "machine=mine",
        "moves=1,4,2,5,9,8",
        "game=1",
        "clears=1",
        "why=k",
        "ways=1",
        "end=c.0.9.0",
        "sig=AAAA",
        "sig=",
    ];
    for change in changes {
        let forged = ada.json(&format!("{url}&{change}")).await;
        assert_eq!(
            (&forged["practice"], &forged["reason"]),
            (&json!(true), &json!(null)),
            "{change}"
        );
        assert_eq!(ada.finish(forged, &[3]).await["practice"], true);
    }
    assert_eq!(server.count(GAMES).await + server.count(LESSONS).await, 0);
}

#[tokio::test]
async fn someone_elses_address_is_practice_and_does_not_spoil_their_game() {
    let server = Server::start().await;
    let (ada, ben) = (server.visitor(), server.visitor());
    let game = ada.about_to_win(&[("machine", "mine")], &[1, 2, 3]).await;

    let ending = ben.play(&game, 3).await;
    assert_eq!(
        (&ending["status"], &ending["practice"]),
        (&json!("won"), &json!(true))
    );
    assert!(
        ben.get(ending["url"].as_str().unwrap())
            .await
            .text("#caveat")
            .contains("practice")
    );
    assert_eq!(server.count(GAMES).await + server.count(LESSONS).await, 0);

    assert_eq!(ada.play(&game, 3).await["score"]["wins"], 1);
}

#[tokio::test]
async fn a_hand_written_address_that_leaves_the_machine_to_move_shows_the_reply() {
    let server = Server::start().await;
    let ada = server.visitor();
    let game = ada.json("/play?opponent=blocker&moves=1,5,2").await;
    assert_eq!(
        (numbers(&game["moves"]), &game["reason"]["kind"]),
        (vec![1, 5, 2, 3], &json!("block"))
    );
    let posted = ada
        .post_json("/play?opponent=blocker&moves=1,5,2", &[("cell", "7")])
        .await
        .json();
    assert_eq!(numbers(&posted["moves"]), [1, 5, 2, 3, 7, 4]);
}

#[tokio::test]
async fn a_move_is_a_redirect_even_for_a_program() {
    let server = Server::start().await;
    let client = plain_client();
    let answer = client
        .post(server.url("/new"))
        .header("accept", "application/json")
        .json(&json!({ "cell": 5 }))
        .send()
        .await
        .unwrap();
    assert_eq!(answer.status(), 303);
    assert!(
        answer.headers()["location"]
            .to_str()
            .unwrap()
            .starts_with("/play?opponent=learner&board=3x3x3&first=you&mark=x&moves=5,")
    );
    let cookie = answer.headers()["set-cookie"].to_str().unwrap();
    assert!(
        cookie.contains("HttpOnly")
            && cookie.contains("SameSite=Lax")
            && !cookie.contains("Secure")
    );
}
