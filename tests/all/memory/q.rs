//! Q-learning on its pages: the dials, the values and each game's updates.

use serde_json::json;

use crate::support::{Server, train};

const Q: (&str, &str) = ("opponent", "q");

#[tokio::test]
async fn the_dials_are_set_one_by_one_and_outlast_a_restart() {
    let mut server = Server::start().await;
    let visitor = server.visitor();
    let page = visitor.get("/memory?opponent=q").await;
    visitor
        .submit(&page, "#set-dials", &[("step", "0.25")])
        .await
        .expect_status(200);
    visitor
        .post("/memory/dials", &[Q, ("discount", "1")])
        .await
        .expect_status(200);
    for wrong in ["1.5", "-0.1", "NaN", "half"] {
        let answer = visitor
            .post_json("/memory/dials", &[Q, ("exploration", wrong), ("step", "1")])
            .await;
        assert_eq!(answer.error(), (400, "bad-fraction".into()), "{wrong}");
    }
    let answer = visitor
        .post_json("/memory/dials", &[("opponent", "menace"), ("step", "1")])
        .await;
    assert_eq!(answer.error(), (400, "has-no-dials".into()));
    server.restart().await;
    let dials = server.visitor().json("/memory?opponent=q").await["dials"].take();
    assert_eq!(
        dials,
        json!({"exploration": 0.1, "step": 0.25, "discount": 1.0})
    );
}

#[tokio::test]
async fn a_game_shows_its_updates_from_the_end_until_another_is_learned() {
    let server = Server::start().await;
    let visitor = server.visitor();
    visitor
        .post("/memory/dials", &[Q, ("step", "0.4")])
        .await
        .expect_status(200);
    let game = visitor.win(&[Q], &[1, 2, 3]).await;
    let url = game["url"].as_str().unwrap();
    let page = visitor.get(url).await;
    assert_eq!(
        page.texts("#taught b"),
        ["Move 4: 0 → −0.4", "Move 2: 0 → 0"]
    );
    assert!(
        page.text("#taught figcaption")
            .replace('\u{a0}', " ")
            .ends_with("0 + 0.4 × (−1 + 0.9 × 0 − 0)")
    );
    let memory = visitor.get("/memory?opponent=q").await;
    assert_eq!(memory.texts("#updates b"), page.texts("#taught b"));
    assert!(memory.texts(".q-table text").contains(&"−0.4".to_owned()));

    train(&visitor, &[Q, ("games", "2")]).await;
    assert_eq!(visitor.get(url).await.count("#taught"), 0);
}

#[tokio::test]
async fn the_reinforcement_learners_say_what_they_are() {
    let server = Server::start().await;
    let visitor = server.visitor();
    for path in [
        "/memory?opponent=q",
        "/memory?opponent=menace",
        "/memory?opponent=network",
        "/network",
    ] {
        let method = visitor.get(path).await.text("#method");
        assert!(
            method.contains("reinforcement learning") && method.contains("policy"),
            "{path}"
        );
    }
    assert_eq!(visitor.get("/network").await.count("#loss"), 0);
    train(&visitor, &[("opponent", "network"), ("games", "20")]).await;
    assert_eq!(visitor.get("/network").await.count("#loss path.line"), 2);
    let loss = visitor.json("/network").await["loss"].take();
    let last = loss.as_array().unwrap().last().unwrap();
    assert!(last["games"] == 20 && last["policy"].as_f64() > Some(0.0));
}
