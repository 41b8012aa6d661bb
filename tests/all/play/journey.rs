//! The goal, the stars and the hints of a child who is alone with it.

use serde_json::Value;

use crate::memory::train;
use crate::support::{Actor, Browser, SMALL_PHONE, Server, Tab};

async fn done(player: &Actor) -> Vec<String> {
    let journey = player.json("/journey").await;
    let steps = journey["steps"].as_array().unwrap().iter();
    steps
        .filter(|step| step["done"] == true)
        .map(|step| step["name"].as_str().unwrap().to_owned())
        .collect()
}

/// Plays a new game against whoever is on screen, on the starred cell whenever there is one.
async fn play_with_hints(tab: &Tab) {
    let home = "new URLSearchParams([...new FormData(document.querySelector('#swap'))].filter(([name]) => name != 'first' && name != 'once')).toString()";
    let choices: String = tab.evaluate(home).await;
    tab.open(&format!("/?{choices}&guide=1")).await;
    while tab.count("#again").await == 0 {
        if tab.count("#confirm").await == 1 {
            tab.tap(".cell.starred", 1).await;
            tab.click("#confirm").await;
        } else if tab.count(".cell.starred").await == 1 {
            tab.click(".cell.starred").await;
        } else {
            tab.click(".cell[name]").await;
        }
    }
}

#[tokio::test]
async fn the_whole_journey_is_walked_by_following_the_goal_on_a_small_phone() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let mut server = Server::start().await;
    let tab = browser.tab(SMALL_PHONE, true).await;
    tab.open(&server.url("/")).await;
    assert_eq!(tab.text("#goal-title").await, "Beat me");
    assert_eq!(tab.text("#rules").await, "You are X. 3 in a row wins.");
    assert_eq!(tab.count("#menu a").await, 4);
    assert!(tab.shows_at_once("#meter").await);

    let (mut goals, mut was_celebrated) = (Vec::new(), false);
    for game in 0.. {
        let goal = tab.text("#goal-title").await;
        if goal == "You have every star!" {
            break;
        }
        assert!(game < 60, "stuck at {goal}");
        if tab.count("#go").await == 1 {
            tab.click("#go").await;
            assert_eq!(tab.text("#goal-title").await, goal);
        }
        goals.push(goal);
        play_with_hints(&tab).await;
        if tab.count("#taught").await == 1 && tab.count("#confirm, .confirm").await == 0 {
            for part in [".board", "#remark", ".bubble .sketch", "#again", "#meter"] {
                assert!(tab.shows_at_once(part).await, "{part} after {goals:?}");
            }
        }
        if tab.count(".celebration").await == 1 {
            assert_eq!(
                (tab.text("#ways").await.as_str(), tab.count("#go").await),
                ("0", 1)
            );
            was_celebrated = true;
        }
        if game == 2 {
            server.restart().await;
        }
    }
    goals.dedup();
    assert!(was_celebrated);
    let last_five = [
        "Make me unbeatable",
        "Fool Rote twice",
        "Move Menace’s beads",
        "Draw with Perfect",
        "Win at five in a row",
    ];
    assert!(goals.ends_with(&last_five.map(String::from)), "{goals:?}");
    tab.click("#stars").await;
    assert_eq!(tab.count("#steps .done").await, 8);
}

#[tokio::test]
async fn steps_count_in_any_order_on_any_machine_and_follow_the_code() {
    let mut server = Server::start().await;
    let ada = server.visitor();
    let beads = ada
        .finish(
            ada.new_game(&[("opponent", "menace"), ("machine", "mine")])
                .await,
            &[],
        )
        .await;
    assert!(done(&ada).await.contains(&"beads".to_owned()));
    let page = ada.get(beads["url"].as_str().unwrap()).await;
    assert!(page.text("#taught .lesson").contains('→') && page.count("#star") == 1);

    let ben = server.visitor();
    ben.finish(ben.json("/play?opponent=menace").await, &[])
        .await;
    ben.win(&[("opponent", "random")], &[1, 2, 3]).await;
    assert_eq!(
        done(&ben).await,
        [""; 0],
        "neither practice nor a robot that cannot learn counts"
    );
    ben.win(&[], &[1, 2, 3]).await;
    assert_eq!(done(&ben).await, ["beat-it"]);
    assert_eq!(ben.get("/").await.text("#goal-title"), "Get blocked");

    let code = ben.post_json("/me/name", &[]).await.json()["code"].clone();
    server.restart().await;
    let tablet = server.visitor();
    tablet
        .post("/resume", &[("code", code.as_str().unwrap())])
        .await;
    assert_eq!(done(&tablet).await, ["beat-it"]);
}

#[tokio::test]
async fn rotes_star_needs_a_trick_that_it_had_lost_to_before() {
    let server = Server::start().await;
    let ada = server.visitor();
    let win = async || {
        let mut game = ada.new_game(&[("opponent", "rote")]).await;
        while game["status"] == "playing" {
            let hint = ada
                .json(&format!("{}&hint=1", game["url"].as_str().unwrap()))
                .await;
            game = ada.play(&game, hint["hint"].as_u64().unwrap()).await;
        }
        done(&ada).await.contains(&"outwit-rote".to_owned())
    };
    assert!(
        !win().await,
        "a learner with no defeats would have blocked nothing"
    );
    assert!(win().await || win().await || win().await || win().await);
}

#[tokio::test]
async fn a_hint_is_offered_after_three_games_without_a_win_and_no_sooner() {
    let mut server = Server::start().await;
    let ada = server.visitor();
    let mut game = Value::Null;
    for _ in 0..3 {
        assert_eq!(ada.get("/?opponent=perfect").await.count("#hint"), 0);
        game = ada
            .finish(ada.new_game(&[("opponent", "perfect")]).await, &[])
            .await;
    }
    server.restart().await;
    let ending = ada.get(game["url"].as_str().unwrap()).await;
    assert!(ending.text("#remark").contains("hint") && ending.count("#again-with-hints") == 1);
    let hinted = ada
        .follow(&ada.get("/?opponent=perfect").await, "#hint")
        .await;
    assert_eq!(hinted.count(".cell.starred"), 1);
    assert!(hinted.text("#hint-text").starts_with("You cannot win"));
    assert_eq!(ada.get("/").await.count("#hint"), 0);
}

#[tokio::test]
async fn a_newcomer_is_offered_a_fresh_machine_once_the_shared_one_is_unbeatable() {
    let server = Server::hosted().await;
    let newcomer = server.visitor();
    let home = newcomer.get("/").await;
    assert_eq!((home.count("#fresh-start"), home.count("#clear")), (0, 0));
    train(&server.host().await, &[("games", "200")]).await;

    let own = newcomer
        .follow(&newcomer.get("/").await, "#fresh-start")
        .await;
    assert_eq!(own.text("#machine"), "My own machine");
    assert_eq!(
        (own.text("#ways").as_str(), own.count("#clear")),
        ("131,184", 1)
    );
    assert_eq!(
        newcomer.json("/").await["machine"],
        "shared",
        "the default is as it was"
    );
    newcomer.finish(newcomer.new_game(&[]).await, &[]).await;
    assert!(!done(&newcomer).await.contains(&"unbeatable".to_owned()));
}
