//! A page that is opened again says only what is still so.

use crate::support::{Server, in_time, play_by_hints, train, until_ended};

#[tokio::test]
async fn only_the_last_win_claims_the_proof_and_only_until_a_clear() {
    let server = Server::start().await;
    let ada = server.visitor();
    let mut wins = Vec::new();
    in_time("the machine is unbeatable", async {
        while ada.json("/").await["ways_left"] != 0 {
            let game = play_by_hints(&ada).await;
            wins.extend(
                (game["status"] == "won").then(|| game["url"].as_str().unwrap().to_owned()),
            );
        }
    })
    .await;
    let claims = async |url: &str| ada.get(url).await.count(".celebration, #change");
    let (first, last) = (&wins[0], wins.last().unwrap());
    assert_eq!((claims(first).await, claims(last).await), (0, 2));

    ada.post("/clear", &[]).await;
    assert!(ada.get(last).await.text("#remark").contains("forgot"));
    train(&ada, &[("games", "200")]).await;
    assert_eq!(claims(last).await, 0);
}

#[tokio::test]
async fn a_training_runs_card_stays_with_its_own_memory_and_goes_with_a_clear() {
    let server = Server::start().await;
    let ada = server.visitor();
    let trained = ada.post("/train", &[("games", "10")]).await;
    assert_eq!(trained.count("#run"), 1);
    until_ended(&ada, &trained.url).await;
    for other in ["board=7x7x4", "opponent=rote"] {
        assert_eq!(
            ada.get(&format!("/memory?{other}&run=1"))
                .await
                .count("#run"),
            0
        );
    }
    ada.post("/clear", &[]).await;
    assert_eq!(ada.get(&trained.url).await.count("#run"), 0);
}

#[tokio::test]
async fn a_page_past_the_end_of_the_records_does_not_say_that_nobody_has_played() {
    let server = Server::start().await;
    let ada = server.visitor();
    ada.win(&[], &[1, 2, 3]).await;
    let page = ada.get("/records?page=3").await;
    assert!(!page.text("main").contains("Nobody"));
    assert_eq!(
        ada.follow(&page, ".note a").await.count("#records tbody"),
        1
    );
}
