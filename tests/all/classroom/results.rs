//! The records, and the results as a spreadsheet.

use serde_json::json;

use crate::support::{Actor, Class, Home, Server};

#[tokio::test]
async fn the_servers_records_rank_by_lessons_and_leave_out_practice_and_classes() {
    let server = Server::hosted().await;
    let (ada, ben, stranger) = (server.visitor(), server.visitor(), server.visitor());
    ada.post("/me/name", &[("name", "Ada")]).await;
    for _ in 0..2 {
        ben.win(&[("opponent", "random")], &[1, 2, 3]).await;
    }
    let lessons = ada.win(&[], &[1, 2, 3]).await["lesson_count"].clone();
    stranger.finish(stranger.json("/play").await, &[]).await;
    let pupil = Class::create(&server, "7B").await.pupil(&server).await;
    pupil.finish(pupil.new_game(&[]).await, &[]).await;

    let players = ada.json("/records").await["players"].clone();

    assert_eq!(players.as_array().unwrap().len(), 2);
    assert_eq!(players[0]["name"], "Ada");
    assert_eq!(
        players[0]["opponents"],
        json!([{ "opponent": "learner", "board": "3x3x3", "wins": 1, "draws": 0, "losses": 0, "lessons": lessons }])
    );
    assert_eq!(
        (&players[1]["name"], &players[1]["wins"]),
        (&ben.json("/me").await["name"], &json!(2))
    );
}

#[tokio::test]
async fn where_others_can_reach_it_a_typed_name_is_seen_only_by_its_owner() {
    let (hosted, plain, home) = (Server::hosted().await, Server::start().await, Home::new());
    let desktop = home.start().await;
    for (origin, is_seen) in [
        (hosted.url(""), false),
        (desktop.url(""), false),
        (plain.url(""), true),
    ] {
        let (eve, ada) = (Actor::new(origin.clone()), Actor::new(origin));
        eve.win(&[], &[1, 2, 3]).await;
        eve.post("/me/name", &[("name", "Buy my coin")]).await;

        assert!(
            eve.get("/records")
                .await
                .text("#records")
                .contains("Buy my coin")
        );
        assert_eq!(
            ada.get("/records").await.body.contains("Buy my coin"),
            is_seen
        );
        assert_eq!(
            ada.json("/records").await["players"][0]["name"] == "Buy my coin",
            is_seen
        );
    }
}

#[tokio::test]
async fn a_hidden_ranking_shows_a_pupil_only_their_own_line() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.set(&[("opponent", "learner")]).await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    ben.win(&[], &[1, 2, 3]).await;
    assert_eq!(ada.get("/records").await.count("#records tbody"), 2);
    assert_eq!(ada.get(&class.path("")).await.count("#ranking"), 1);

    class.set(&[("ranking", "false")]).await;

    assert_eq!(
        ada.json("/records").await["players"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(
        class.teacher.get(&class.path("")).await.count("#ranking"),
        0
    );
    assert_eq!(
        class
            .teacher
            .get(&format!("/records?class={}", class.code))
            .await
            .count("#records tbody"),
        2
    );
}

#[tokio::test]
async fn names_stay_text_on_every_page_and_in_the_spreadsheet() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "<u>7B</u>").await;
    class
        .set(&[("typed_names", "true"), ("opponent", "learner")])
        .await;
    let names = [
        "<u>{ $x }</u>\"",
        "=HYPERLINK(\"a\";\"b\")",
        "+1",
        "-1",
        "@A1",
        "Ґанна, 李明",
    ];
    let mut pupils = Vec::new();
    for name in names {
        pupils.push(server.visitor());
        pupils[pupils.len() - 1]
            .post("/join", &[("code", &class.code), ("name", name)])
            .await
            .expect_status(200);
    }
    pupils[0].win(&[], &[1, 2, 3]).await;

    for (who, path) in [
        (&pupils[0], "/"),
        (&pupils[0], "/me"),
        (&pupils[0], &format!("/join?code={}", class.code)),
        (&class.teacher, &class.path("/pupils")),
        (&class.teacher, &class.path("/passes")),
        (&pupils[0], "/records"),
        (&class.teacher, &class.path("")),
        (&class.teacher, &class.path("/teacher")),
    ] {
        let page = who.get(path).await;
        assert!(
            page.count("u") == 0 && page.text("main").contains(names[0]),
            "{path}"
        );
    }
    for (query, separator) in [("", b','), ("?separator=semicolon", b';')] {
        let download = class
            .teacher
            .request(
                reqwest::Method::GET,
                &class.path(&format!("/results.csv{query}")),
            )
            .send()
            .await
            .unwrap();
        let bytes = download.bytes().await.unwrap();
        assert!(bytes.starts_with(b"\xEF\xBB\xBF") && bytes.ends_with(b"\r\n"));
        let rows: Vec<_> = csv::ReaderBuilder::new()
            .delimiter(separator)
            .from_reader(&*bytes)
            .records()
            .map(Result::unwrap)
            .collect();
        let written: Vec<_> = rows.iter().map(|row| &row[0]).collect();
        assert_eq!(
            written,
            [
                "'+1",
                "'-1",
                names[0],
                "'=HYPERLINK(\"a\";\"b\")",
                "'@A1",
                names[5]
            ]
        );
        assert_eq!(
            rows[2].iter().skip(1).take(5).collect::<Vec<_>>(),
            ["Learner", "3x3x3", "1", "0", "0"]
        );
    }
}
