//! The race page.

use serde_json::json;

use crate::{memory::count, support::Server};

#[tokio::test]
async fn every_learner_races_and_no_memory_changes() {
    let server = Server::start().await;
    let ada = server.visitor();
    let race = ada.json("/race").await;
    let ranking = race["ranking"].as_array().unwrap();
    let names: Vec<_> = ranking
        .iter()
        .map(|standing| &standing["opponent"])
        .collect();
    assert_eq!(names[..2], ["planner", "learner"]);
    assert!(ranking.is_sorted_by_key(|standing| standing["losses"].as_u64()));
    for standing in ranking
        .iter()
        .filter(|standing| standing["opponent"] == "classic")
    {
        assert_eq!(standing["unbeatable_by"], json!(null));
    }

    let page = ada.get("/race?lap=99").await;
    let verdict = format!(
        "Planner wins! It lost {} of 200 games",
        ranking[0]["losses"]
    );
    assert!(page.text("#verdict").starts_with(&verdict));
    assert_eq!((page.count("path.line"), page.count("thead th")), (7, 8));
    assert_eq!(page.text("tbody tr:last-child th"), "200");
    let again = ada.json("/race?seed=2&games=20").await;
    assert_ne!(again["lanes"], ada.json("/race?games=20").await["lanes"]);
    assert_eq!(server.count("SELECT count(*) FROM memories").await, 0);
}

#[tokio::test]
async fn a_race_on_the_largest_board_is_cut_short_and_says_so() {
    let server = Server::start().await;
    let (ada, url) = (server.visitor(), "/race?board=19x19x5&games=1000&lap=99");
    let race = ada.json(url).await;
    assert_eq!(
        (count(&race["lanes"]), &race["sparring"]),
        (3, &json!("scorer"))
    );
    let note = format!("stopped after {} games", race["games"]);
    assert!(ada.get(url).await.text("#verdict").contains(&note));

    for query in [
        "games=1001",
        "sparring=nobody",
        "board=7x7x4&sparring=hunter",
        "board=7x7x4&sparring=deep",
    ] {
        assert_eq!(
            ada.get(&format!("/race?{query}")).await.status,
            400,
            "{query}"
        );
    }
}
