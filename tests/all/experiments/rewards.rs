//! MENACE's rewards are part of its memory.

use serde_json::{Value, json};

use crate::memory::import;
use crate::support::{Actor, Page, Server, train};

const MENACE: (&str, &str) = ("opponent", "menace");

async fn choose(actor: &Actor, rewards: &str) -> Page {
    actor
        .post_json("/memory/rewards", &[MENACE, ("rewards", rewards)])
        .await
}

async fn rewards(actor: &Actor, machine: &str) -> Value {
    actor
        .json(&format!("/memory?opponent=menace&machine={machine}"))
        .await["rewards"]
        .take()
}

#[tokio::test]
async fn chosen_rewards_steer_training_and_outlast_a_restart_a_clear_undone_and_an_export() {
    let mut server = Server::start().await;
    let ada = server.visitor();
    let (usual, chosen) = (
        json!({"win": 3, "draw": 1, "defeat": -1}),
        json!({"win": -2, "draw": 0, "defeat": 4}),
    );
    assert_eq!(rewards(&ada, "shared").await, usual);
    choose(&ada, "-2,0,4").await.expect_status(200);
    let run = train(&ada, &[MENACE, ("sparring", "random"), ("games", "2000")]).await["run"].take();
    assert!(run["results"]["losses"].as_u64() > Some(1_200), "{run}");

    server.restart().await;
    assert_eq!(rewards(&ada, "shared").await, chosen);
    let file = ada.get("/memory.json").await.body;
    import(&ada, file, &[("machine", "mine")])
        .await
        .expect_status(200);
    assert_eq!(rewards(&ada, "mine").await, chosen);

    ada.post_json("/clear", &[]).await.expect_status(200);
    assert_eq!(rewards(&ada, "shared").await, usual);
    ada.post_json("/clear/undo", &[]).await.expect_status(200);
    assert_eq!(rewards(&ada, "shared").await, chosen);
}

#[tokio::test]
async fn an_export_names_rewards_only_if_they_were_chosen_and_bad_ones_fail_alone() {
    let server = Server::start().await;
    let ada = server.visitor();
    train(&ada, &[MENACE, ("sparring", "random"), ("games", "20")]).await;
    let mut file = ada.json("/memory.json").await;
    assert_eq!(file["memories"][0].get("rewards"), None);

    file["memories"][0]["rewards"] = json!({"win": 99, "draw": 0, "defeat": 0});
    let page = import(&ada, file.to_string(), &[("machine", "mine")])
        .await
        .expect_status(200)
        .json();
    assert_eq!(
        page["imported"]["memories"][0]["skipped"][0]["kind"],
        "rewards"
    );
    assert!(page["lesson_count"].as_u64() > Some(0) && page["rewards"]["win"] == 3);
}

#[tokio::test]
async fn the_form_sets_them_and_the_machine_no_longer_claims_to_lose_a_bead() {
    let server = Server::start().await;
    let ada = server.visitor();
    let page = ada.get("/memory?opponent=menace").await;
    ada.submit(&page, "#choose-rewards", &[("defeat", "2")])
        .await
        .expect_status(200);
    let won = ada.win(&[MENACE], &[1, 2, 3]).await;
    assert!(
        won["remark"]
            .as_str()
            .unwrap()
            .contains("rewards that I was given")
    );

    assert_eq!(
        choose(&ada, "1,1,-10").await.error(),
        (400, "bad-rewards".into())
    );
    let rote = ada
        .post_json(
            "/memory/rewards",
            &[("opponent", "rote"), ("rewards", "1,1,1")],
        )
        .await;
    assert_eq!(rote.error(), (400, "has-no-rewards".into()));
    assert_eq!(
        rewards(&ada, "shared").await,
        json!({"win": 3, "draw": 1, "defeat": 2})
    );
}
