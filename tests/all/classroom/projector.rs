//! The projector page and its live updates.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use super::activity::{answer, win};
use crate::support::{Class, Page, Server, play_by_hints, train};

#[tokio::test]
async fn thirty_pupils_from_one_address_make_the_machine_unbeatable() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let pupils = join_all((0..30).map(|_| class.pupil(&server))).await;

    let played = join_all(pupils.iter().map(|pupil| async move {
        let mut games = 1;
        while play_by_hints(pupil).await["ways_left"] != 0 {
            games += 1;
            assert!(games < 500);
        }
        games
    }))
    .await;

    let (projector, games) = (class.projector().await, played.iter().sum::<u64>());
    assert_eq!(
        (&projector["ways_left"], &projector["games"]),
        (&json!(0), &json!(games))
    );
    assert_eq!(
        server
            .count("SELECT sum(wins + draws + losses) FROM scores")
            .await,
        games
    );
    assert_eq!(
        server.count("SELECT sum(lessons) FROM scores").await,
        projector["lesson_count"]
    );
    let page = class.teacher.get(&class.path("")).await;
    assert_eq!(page.text("#unbeatable"), "Unbeatable!");
    assert_eq!(page.count("#ranking li"), 5);
    let teacher_page = class.teacher_page().await;
    let key = class.teacher_key().await;
    let codes = teacher_page["pupils"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pupil| pupil["code"].as_str().unwrap());
    let shown = (page.body + &projector.to_string()).replace(' ', "");
    assert!(codes.chain([&*key]).all(|secret| !shown.contains(secret)));
}

#[tokio::test]
async fn the_stream_tells_of_changes_and_does_not_hold_up_a_stop() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let mut events = class
        .teacher
        .request(Method::GET, &class.path("/events"))
        .send()
        .await
        .unwrap();
    assert_eq!(events.chunk().await.unwrap().unwrap(), "data: changed\n\n");
    class.pupil(&server).await;
    assert_eq!(events.chunk().await.unwrap().unwrap(), "data: changed\n\n");

    assert!(server.stop().await.success() || cfg!(windows));

    // A stream that had merely been cut off would give an error here.
    assert!(cfg!(windows) || events.chunk().await.unwrap().is_none());
}

#[tokio::test]
async fn the_join_address_is_one_that_pupils_can_use() {
    let join_url = async |server: &Server, host: &str| {
        let class = Class::create(server, "7B").await;
        let request = class
            .teacher
            .request(Method::GET, &class.path(""))
            .header("host", host)
            .header("accept", "application/json");
        Page::from(request).await.json()["join_url"]
            .as_str()
            .map(|url| url.replace(&class.code, "CODE"))
    };
    let alone = Server::hosted().await;
    for host in ["localhost:3000", "127.0.0.1", "[::1]:3000", "0.0.0.0:3000"] {
        assert_eq!(join_url(&alone, host).await, None, "{host}");
    }
    assert_eq!(
        join_url(&alone, "laptop.test:3000").await.unwrap(),
        "http://laptop.test:3000/join?code=CODE"
    );

    let public = Server::start_with(&["--public-url", "http://Games.test:80/"]).await;
    assert_eq!(
        join_url(&public, "laptop.test").await.unwrap(),
        "http://games.test/join?code=CODE"
    );

    // Nothing is sent to these addresses: they are only compared.
    let lan = Server::start_with(&["--lan"]).await;
    match join_url(&lan, "localhost").await {
        Some(url) => assert!(
            lan.welcome.contains(url.split("/join").next().unwrap())
                && !lan.welcome.contains('█')
                && !url.contains("127.0.0.1")
        ),
        None => assert!(lan.welcome.contains("on no network")),
    }
}

#[tokio::test]
async fn with_several_addresses_the_teacher_picks() {
    let server = Server::start_with(&["--lan"]).await;
    let class = Class::create(&server, "7B").await;
    let ask = async |method, rest: &str| {
        let request = class
            .teacher
            .request(method, &class.path(rest))
            .header("host", "laptop.test");
        Page::from(request.header("accept", "application/json")).await
    };
    let addresses = ask(Method::GET, "/teacher").await.json()["addresses"].clone();
    let last = addresses
        .as_array()
        .unwrap()
        .last()
        .unwrap()
        .as_str()
        .unwrap();

    assert_eq!(
        ask(Method::POST, "/settings?address=http://elsewhere.test")
            .await
            .status,
        400
    );
    ask(Method::POST, &format!("/settings?address={last}"))
        .await
        .expect_status(200);

    assert_eq!(
        ask(Method::GET, "").await.json()["join_url"],
        format!("{last}/join?code={}", class.code)
    );
}

/// A restart reads everything afresh.
#[tokio::test]
async fn the_cached_roster_follows_every_change() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class
        .set(&[("machine_each", "true"), ("typed_names", "true")])
        .await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    let roster = async || {
        let mut page = class.teacher_page().await;
        // A restart forgets who is here.
        for pupil in page["pupils"].as_array_mut().unwrap() {
            (pupil["is_present"], pupil["stage"]) = Default::default();
        }
        json!([
            page["pupils"],
            page["games"],
            class.projector().await["questions"]
        ])
    };
    let mut before = roster().await;
    let [adas, bens] = [class.row_of(&ada).await, class.row_of(&ben).await];
    let machine = ("machine", adas["machine"].as_str().unwrap());
    let bens_id = ("pupil", bens["id"].as_str().unwrap());

    for step in 0..12 {
        match step {
            0 | 9 => drop(win(&ada).await),
            1 => drop(
                train(
                    &class.teacher,
                    &[machine, ("opponent", "rote"), ("games", "30")],
                )
                .await,
            ),
            2 => drop(class.teacher.post("/clear", &[machine]).await),
            3 => drop(class.teacher.post("/clear/undo", &[machine]).await),
            4 => drop(class.lead("/rename", &[bens_id, ("name", "Ben")]).await),
            5 => drop(class.pupil(&server).await),
            6 => drop(ben.post("/leave", &[]).await),
            7 => {
                class.lead("/activity", &[("activity", "beat-it")]).await;
                class.go_to(1).await;
            }
            8 => {
                answer(&ada, "defeats", 1).await.expect_status(200);
                assert_eq!(class.projector().await["questions"][0]["counts"][1], 1);
                class.go_to(2).await;
            }
            10 => drop(ada.post("/leave", &[]).await),
            _ => drop(class.lead("/remove", &[bens_id]).await),
        }
        let kept = roster().await;
        assert_ne!(kept, before, "step {step}");
        server.restart().await;
        before = roster().await;
        assert_eq!(kept, before, "step {step}");
    }
}
