//! What a child is offered, and what the pages remember of their choices.

use std::collections::BTreeSet;

use crate::support::{Server, train};

#[tokio::test]
async fn a_child_sees_six_cards_and_the_lab_has_every_robot() {
    let server = Server::start().await;
    let child = server.visitor();
    let page = child.get("/opponents").await;
    assert_eq!(
        page.texts(".ladder b"),
        ["Learner", "A friend", "Rote", "Menace", "Perfect", "Rookie"]
    );

    for board in ["3x3x3", "15x15x5"] {
        let all = child
            .get(&format!("/robots?opponent=planner&board={board}"))
            .await;
        let mut names = BTreeSet::new();
        for link in all.attributes(".ladder a", "href") {
            names.insert(child.json(&link).await["opponent"].to_string());
        }
        assert_eq!(names.len(), 20);
    }
}

#[tokio::test]
async fn a_browser_keeps_the_machine_that_it_chose_and_a_program_keeps_the_shared_one() {
    let server = Server::start().await;
    let child = server.visitor();
    child
        .follow(&child.get("/opponents").await, "#machine-2")
        .await;
    child.win(&[("machine", "mine")], &[1, 2, 3]).await;

    assert_eq!(child.get("/").await.text("#machine"), "My own robot");
    assert_eq!(child.get("/memory").await.text("#lessons h2"), "1 lesson");
    let network = child.follow(&child.get("/lab").await, "#network").await;
    assert!(network.text(".portrait .tag").starts_with("My own robot"));
    assert_eq!(child.json("/").await["machine"], "shared");
    assert_eq!(child.new_game(&[]).await["machine"], "shared");

    child
        .follow(&child.get("/opponents").await, "#machine-1")
        .await;
    assert_eq!(child.get("/").await.text("#machine"), "Shared robot");
}

#[tokio::test]
async fn a_latecomer_starts_on_their_own_machine_and_may_still_try_the_shared_one() {
    let server = Server::start().await;
    train(
        &server.visitor(),
        &[("sparring", "hunter"), ("games", "200")],
    )
    .await;
    let child = server.visitor();
    for (path, link) in [("/journey", "#step-1"), ("/opponents", "#play-learner")] {
        let other = server.visitor();
        assert_eq!(
            other
                .follow(&other.get(path).await, link)
                .await
                .text("#machine"),
            "My own robot"
        );
    }
    let first = child.get("/").await;
    assert!(
        first
            .text("#remark p")
            .starts_with("Others made the shared robot unbeatable.")
    );
    assert_eq!(first.text("#goal-title"), "Beat me");
    assert_eq!(child.get("/").await.text("#machine"), "My own robot");

    child.get("/?machine=shared").await;
    let shared = child.get("/").await;
    assert_eq!(shared.text("#machine"), "Shared robot");
    assert_eq!(shared.text("#goal-title"), "Your journey");
    assert_eq!(shared.text("#go"), "Start my own robot");
}

#[tokio::test]
async fn a_goal_shows_only_where_it_can_be_earned() {
    let server = Server::start().await;
    let child = server.visitor();
    for (query, goal) in [
        ("opponent=rote", "Fool Rote twice"),
        ("opponent=perfect", "Draw with Perfect"),
        ("opponent=blocker", "Your journey"),
        ("opponent=deep&board=15x15x5", "Win at five in a row"),
    ] {
        assert_eq!(
            child.get(&format!("/?{query}")).await.text("#goal-title"),
            goal
        );
    }
    assert_eq!(
        child
            .get("/?opponent=human")
            .await
            .count("#goal:not([hidden]), #go"),
        0
    );
}

#[tokio::test]
async fn who_begins_and_the_game_under_way_survive_the_choices() {
    let server = Server::start().await;
    let child = server.visitor();
    let second = [("opponent", "rookie"), ("first", "machine"), ("mark", "o")];
    child
        .finish(child.new_game(&second).await, &[1, 2, 3])
        .await;
    let choices = child
        .follow(
            &child.get("/?opponent=rookie&first=machine&mark=o").await,
            "#opponents",
        )
        .await;
    let reset = child.follow(&choices, "#reset-scores").await;
    let other_board = serde_urlencoded::to_string(choices.form("#other-board").1).unwrap();
    for page in [
        child.submit(&reset, "#reset", &[]).await,
        child.follow(&choices, "#size-3").await,
        child.get(&format!("/?{other_board}")).await,
    ] {
        assert_eq!(
            (page.count("#machine-begins"), page.count(".you-o")),
            (1, 1),
            "{}",
            page.url
        );
    }

    let game = child
        .new_game(&[("opponent", "rookie"), ("board", "15x15x5"), ("cell", "h8")])
        .await;
    let page = child.get(game["url"].as_str().unwrap()).await;
    assert_eq!(
        page.texts("#levels a"),
        ["2 Scorer", "3 Champion", "4 Legend"]
    );
    assert_eq!(
        page.text("#take-back"),
        "Take back Then it is only practice"
    );
    let start: i64 = page.attribute("[autofocus]", "value").parse().unwrap();
    assert!([1, 2, 15].contains(&(start - game["moves"][1].as_i64().unwrap()).abs()));
    let choices = child.follow(&page, "#opponents").await;
    for chosen in choices.attributes("main [aria-current]", "href") {
        assert_eq!(child.json(&chosen).await["moves"], game["moves"]);
    }
}

#[tokio::test]
async fn nobody_sees_a_field_for_the_key_until_they_ask_for_it() {
    let server = Server::hosted().await;
    let child = server.visitor();
    child.win(&[], &[1, 2, 3]).await;
    for path in [
        "/memory",
        "/memory?opponent=menace",
        "/network",
        "/clear",
        "/classes",
    ] {
        let page = child.get(path).await;
        assert_eq!(page.count("[name=key]"), 0, "{path}");
        assert!(
            child.follow(&page, "#unlock").await.count("[name=key]") > 0,
            "{path}"
        );
    }
    let shared = child.follow(&child.get("/").await, "#clear").await;
    assert_eq!(
        child.follow(&shared, "#own-machine").await.text(".tag"),
        "My own robot"
    );
}
