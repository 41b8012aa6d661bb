//! Moving between stages and runs, and what a pupil may do in each.

use std::collections::BTreeSet;

use serde_json::json;

use super::{HUNT, LOOK, OWN, PREDICT, RACE, RESULTS, answer, win};
use crate::support::{Class, Server, numbers, play_by_hints};

#[tokio::test]
async fn a_class_that_is_created_with_an_activity_waits_in_its_lobby() {
    let server = Server::start().await;
    let teacher = server.host().await;
    let class = teacher
        .post_json("/classes", &[("activity", "beat-it")])
        .await
        .json();
    assert_eq!(
        (&class["activity"], &class["stage"]["index"]),
        (&json!("beat-it"), &json!(0))
    );
    let kinds: Vec<_> = class["stages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["kind"].as_str().unwrap())
        .collect();
    assert_eq!(
        kinds,
        [
            "lobby", "question", "play", "question", "play", "watch", "question", "results"
        ]
    );
    let class = Class {
        teacher,
        code: class["code"].as_str().unwrap().to_owned(),
    };
    let ada = class.pupil(&server).await;
    assert_eq!(
        ada.post_json("/new", &[]).await.error(),
        (403, "outside-stage".into())
    );
    assert_eq!(ada.get("/").await.count(".board, #menu"), 0);

    assert_eq!(
        class
            .teacher
            .post_json("/classes", &[("activity", "chess")])
            .await
            .error()
            .1,
        "bad-choice"
    );
    assert_eq!(
        class.lead("/stage", &[("to", "8")]).await.error(),
        (400, "bad-number".into())
    );
    let free = Class::create(&server, "8A").await;
    assert!(free.projector().await["activity"].is_null());
    assert_eq!(
        free.lead("/stage", &[("to", "1")]).await.error(),
        (409, "no-activity".into())
    );
    assert_eq!(
        free.teacher.get(&free.path("/answers.csv")).await.status,
        404
    );
}

#[tokio::test]
async fn a_pupil_has_only_the_stage() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    class.go_to(OWN).await;
    let ada = class.pupil(&server).await;
    for path in [
        "/memory",
        "/analyse",
        "/race",
        "/arena",
        "/network",
        "/network/selves",
        "/exam",
        "/lab",
        "/records",
        "/journey",
        "/opponents",
        "/clear",
        "/worksheet",
        "/memory.json",
    ] {
        assert_eq!(ada.get(path).await.url, "/", "{path}");
    }
    for (name, value) in [
        ("opponent", "random"),
        ("board", "4x4x4"),
        ("first", "machine"),
        ("machine", "shared"),
    ] {
        assert_eq!(
            ada.post_json("/new", &[(name, value)]).await.status,
            403,
            "{name}"
        );
        let page = ada
            .get(&format!("/?{name}={value}"))
            .await
            .expect_status(200);
        assert_eq!(page.text("#goal-title"), "Goal: beat me 3 times");
    }
    assert_eq!(ada.post_json("/clear", &[]).await.status, 403);
    assert_eq!(
        ada.post_json("/play?moves=1,4,2,5&cell=3", &[])
            .await
            .status,
        403
    );
}

#[tokio::test]
async fn going_back_and_restarting_lose_neither_machines_nor_answers_nor_a_game_half_played() {
    let mut server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    let ada = class.pupil(&server).await;
    class.go_to(PREDICT).await;
    answer(&ada, "defeats", 2).await.expect_status(200);
    class.go_to(OWN).await;
    let lessons = win(&ada).await["lesson_count"].clone();
    let unfinished = ada.new_game(&[("cell", "5")]).await;
    let url = unfinished["url"].as_str().unwrap();

    class.go_to(LOOK).await;
    assert_eq!(ada.get(url).await.count("#answer"), 1);
    class.go_to(HUNT).await;
    server.restart().await;
    let home = ada.json("/").await;
    assert_eq!(
        (
            &home["stage"]["index"],
            &home["opponent"],
            &home["lesson_count"]
        ),
        (&json!(HUNT), &json!("rote"), &json!(0))
    );
    assert_eq!(ada.get(url).await.count(".cell svg"), 0);
    assert_eq!(ada.post_json(url, &[("cell", "9")]).await.status, 403);

    class.go_to(OWN).await;
    assert_eq!(ada.json("/").await["lesson_count"], lessons);
    assert_eq!(ada.finish(unfinished, &[]).await["counts"], true);
    class.go_to(PREDICT).await;
    assert_eq!(ada.json("/").await["questions"][0]["chosen"], 2);
}

#[tokio::test]
async fn each_run_has_fresh_machines_and_its_own_answers_and_free_play_stays_as_it_was() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    let free = win(&ada).await;
    for (run, option) in [(1, 0), (2, 4)] {
        class
            .lead("/activity", &[("activity", "beat-it")])
            .await
            .expect_status(200);
        class.go_to(PREDICT).await;
        assert!(ada.json("/").await["questions"][0]["chosen"].is_null());
        answer(&ada, "defeats", option).await.expect_status(200);
        for stage in [OWN, HUNT] {
            class.go_to(stage).await;
            assert_eq!(ada.json("/").await["lesson_count"], 0, "run {run}");
            win(&ada).await;
        }
    }
    assert!(
        class
            .teacher
            .get(&class.path("/teacher"))
            .await
            .text("#leave-activity")
            .contains("not finished")
    );
    class
        .lead("/activity", &[("activity", "none")])
        .await
        .expect_status(200);
    let home = ada.json("/").await;
    assert_eq!(
        (&home["machine"], &home["lesson_count"]),
        (&free["machine"], &free["lesson_count"])
    );

    for (query, guess) in [("?run=1", "1 to 10"), ("", "More than 300")] {
        let rows = class.answers(query).await;
        assert_eq!(
            (rows.len(), &rows[1][2], &rows[1][7]),
            (2, &"2".to_owned(), &guess.to_owned())
        );
    }
    class.lead("/delete", &[]).await;
    let left = "SELECT (SELECT count(*) FROM answers) + (SELECT count(*) FROM runs) + (SELECT count(*) FROM run_scores) + (SELECT count(*) FROM machines)";
    assert_eq!(server.count(left).await, 0);
}

#[tokio::test]
async fn each_pupil_is_sent_after_another_weakness_and_the_proof_stands_beside_the_guesses() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    class.go_to(PREDICT).await;
    let mut pupils = Vec::new();
    for _ in 0..10 {
        pupils.push(class.pupil(&server).await);
        answer(pupils.last().unwrap(), "defeats", 2).await;
    }
    class.go_to(HUNT).await;
    let mut lines = BTreeSet::new();
    for pupil in &pupils {
        let mut game = pupil.new_game(&[]).await;
        let hinted = |game: &serde_json::Value| format!("{}&hint=1", game["url"].as_str().unwrap());
        for _ in 0..2 {
            let hint = pupil.json(&hinted(&game)).await["hint"].as_u64();
            game = pupil.play(&game, hint.unwrap()).await;
        }
        let rest = pupil.get(&hinted(&game)).await;
        assert!(rest.text("#hint-text").starts_with("You can win from here"));
        assert_eq!(rest.count(".starred"), 0);
        lines.insert(numbers(&game["moves"]));
    }
    assert_eq!(lines.len(), 10);

    let (mut games, mut defeats) = (0, 0);
    while class.projector().await["ways_left"] != 0 {
        let game = play_by_hints(&pupils[games % 10]).await;
        games += 1;
        defeats += u32::from(game["status"] == "won");
        assert!(
            games <= 320 || game["status"] == "won",
            "hints are whole by now"
        );
        assert!(games < 1_000, "it never became unbeatable");
    }
    let projector = class.teacher.get(&class.path("")).await;
    assert_eq!(projector.text("#defeats"), defeats.to_string());
    let range = if defeats <= 100 {
        "31 to 100 ✓ 10"
    } else {
        "101 to 300 ✓ 0"
    };
    assert_eq!(projector.text("#guesses .right"), range);
}

#[tokio::test]
async fn the_teacher_sees_who_has_not_won_and_picks_the_runners() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    class.go_to(OWN).await;
    win(&ada).await;
    ben.get("/").await;
    let desk = class.teacher.get(&class.path("/teacher")).await;
    let wins = async |pupil| {
        let id = class.row_of(pupil).await["id"].take();
        desk.text(&format!("#pupil-{} td[aria-current]", id.as_str().unwrap()))
    };
    assert_eq!([wins(&ada).await, wins(&ben).await], ["1★", ""]);
    assert_eq!(
        class
            .teacher
            .get(&class.path(""))
            .await
            .texts("#wall .wins"),
        ["★☆☆", "☆☆☆"]
    );

    class.go_to(RACE).await;
    answer(&ada, "winner", 1).await.expect_status(200);
    assert_eq!(
        class
            .lead("/runners", &[("one", "rote"), ("other", "rote")])
            .await
            .error()
            .1,
        "same-runners"
    );
    class
        .lead("/runners", &[("one", "menace"), ("other", "planner")])
        .await
        .expect_status(200);
    let question = &ben.json("/").await["questions"][0];
    assert_eq!(
        (&question["id"], &question["options"]),
        (&json!("winner-2"), &json!(["Menace", "Planner"]))
    );
    class
        .lead("/reveal", &[("question", "winner-2")])
        .await
        .expect_status(200);
    let race = class.teacher.get(&class.path("")).await;
    assert_eq!(race.count("#standings li"), 2);
    assert!(race.count(".winner") == 0 && race.text(".head-start").contains("built-in habits"));

    class.go_to(RESULTS).await;
    let rows = class.answers("").await;
    let first_vote = rows[0]
        .iter()
        .position(|heading| heading.starts_with("winner:"))
        .unwrap();
    let name = ada.json("/me").await["name"].take();
    let adas = rows.iter().find(|row| name == row[0]).unwrap();
    assert_eq!(adas[first_vote], "Learner");
}
