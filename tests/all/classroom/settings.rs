//! What the teacher's page changes.

use serde_json::json;

use crate::support::{Class, Server, numbers};

#[tokio::test]
async fn the_teachers_form_sets_the_pupils_next_game_and_survives_a_restart() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    let ending = ada.finish(ada.new_game(&[]).await, &[]).await;
    let (page, home) = (
        ada.get(ending["url"].as_str().unwrap()).await,
        ada.get("/").await,
    );
    let teacher_page = class.page("/settings").await;

    let refusal = class
        .teacher
        .submit(&teacher_page, "#settings", &[("board", "7x7x4")])
        .await
        .expect_status(400);
    assert!(refusal.text("#problem").contains("“rote” does not play"));
    class
        .teacher
        .submit(
            &teacher_page,
            "#settings",
            &[
                ("board", "7x7x4"),
                ("opponent", "planner"),
                ("first", "machine"),
                ("machine_each", "true"),
            ],
        )
        .await
        .expect_status(200);
    server.restart().await;

    for next in [
        ada.submit(&page, "#again", &[]).await,
        ada.submit(&home, "#board", &[("cell", "5")]).await,
    ] {
        let next = ada.json(&next.url).await;
        assert_eq!(
            (
                &next["opponent"],
                &next["board"],
                numbers(&next["moves"]).len()
            ),
            (&json!("planner"), &json!("7x7x4"), 1)
        );
    }
    assert_eq!(
        class.teacher_page().await["settings"]["hints"],
        true,
        "ticked boxes stay ticked"
    );
    assert_eq!(
        class.teacher.get(&class.path("")).await.count("#ways"),
        0,
        "nothing is proved on 7×7"
    );
}

#[tokio::test]
async fn a_pause_stops_moves_and_loses_no_game() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    let game = ada.new_game(&[]).await;
    class.set(&[("paused", "true")]).await;
    for path in ["/new", "/play", game["url"].as_str().unwrap()] {
        assert_eq!(
            ada.post_json(path, &[("cell", "5")]).await.error(),
            (403, "paused".into())
        );
    }
    class.set(&[("paused", "false")]).await;
    assert_eq!(ada.finish(game, &[]).await["counts"], true);
}

#[tokio::test]
async fn without_hints_the_server_refuses_them_and_no_page_offers_them() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    assert!(
        class
            .set(&[("hints", "false")])
            .await
            .text("#settings")
            .contains("private window")
    );
    for path in [
        "/?hint=1",
        "/play?hint=1",
        "/analyse",
        "/search?opponent=perfect",
        "/play?opponent=perfect&moves=1",
    ] {
        assert!(
            ada.get(path)
                .await
                .expect_status(403)
                .text("#problem")
                .contains("switched off hints"),
            "{path}"
        );
    }
    let game = ada
        .new_game(&[("opponent", "perfect"), ("cell", "1")])
        .await;
    for path in [
        "/",
        game["url"].as_str().unwrap(),
        "/memory",
        "/replay?moves=1,2,5,3,9",
    ] {
        assert_eq!(
            ada.get(path)
                .await
                .count("a[href*='hint='], a[href^='/analyse'], a[href^='/search']"),
            0,
            "{path}"
        );
    }
}

#[tokio::test]
async fn with_a_machine_each_a_pupil_teaches_and_clears_only_their_own() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class
        .set(&[("machine_each", "true"), ("opponent", "learner")])
        .await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    let game = ada.win(&[], &[1, 2, 3]).await;

    assert_eq!(ben.json("/").await["lesson_count"], 0);
    let projector = class.projector().await;
    assert_eq!(
        (&projector["lesson_count"], &projector["ways_left"]),
        (&game["lesson_count"], &game["ways_left"])
    );
    assert_eq!(
        ben.post("/clear", &[("machine", game["machine"].as_str().unwrap())])
            .await
            .status,
        403
    );
    assert_eq!(
        ada.post("/train", &[("games", "5"), ("sparring", "random")])
            .await
            .status,
        403
    );
    ada.post("/clear", &[]).await.expect_status(200);
    assert_eq!(class.projector().await["lesson_count"], 0);
}

#[tokio::test]
async fn a_removed_pupils_lessons_stay() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.set(&[("opponent", "learner")]).await;
    let ada = class.pupil(&server).await;
    let lessons = ada.win(&[], &[1, 2, 3]).await["lesson_count"].clone();

    let desk = class.teacher_page().await;
    let pupil = desk["pupils"][0]["id"].as_str().unwrap();
    class
        .teacher
        .post(&class.path("/remove"), &[("pupil", pupil)])
        .await
        .expect_status(200);

    let projector = class.projector().await;
    assert_eq!(
        (&projector["pupils"], &projector["lesson_count"]),
        (&json!([]), &lessons)
    );
    assert_eq!(ada.get(&class.path("")).await.status, 403);
    assert_eq!(ada.json("/").await["machine"], "shared");
    assert_eq!(server.count("SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM games WHERE player <> 0)").await, 0);
}

#[tokio::test]
async fn deleting_a_class_leaves_no_trace_of_it_and_spares_the_rest() {
    let server = Server::hosted().await;
    let (class, other) = (
        Class::create(&server, "Doomed class").await,
        Class::create(&server, "8A").await,
    );
    other.set(&[("opponent", "learner")]).await;
    other.pupil(&server).await.win(&[], &[1, 2, 3]).await;
    let rows = "SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM pupils) + (SELECT count(*) FROM scores)
        + (SELECT count(*) FROM games) + (SELECT count(*) FROM machines) + (SELECT count(*) FROM memories)
        + (SELECT count(*) FROM losing_positions) + (SELECT count(*) FROM cleared_machines)";
    let others_rows = server.count(rows).await;
    class
        .set(&[("opponent", "learner"), ("typed_names", "true")])
        .await;
    let ada = class.pupil(&server).await;
    ada.post("/me/name", &[("name", "Augusta Ada King")])
        .await
        .expect_status(200);
    let teachers_game = class
        .teacher
        .about_to_win(
            &[(
                "machine",
                class.teacher_page().await["machine"].as_str().unwrap(),
            )],
            &[1, 2, 3],
        )
        .await;
    ada.win(&[], &[1, 2, 3]).await;
    class.set(&[("machine_each", "true")]).await;
    ada.win(&[], &[1, 2, 3]).await;
    ada.post("/clear", &[]).await;

    class
        .teacher
        .submit(&class.page("/settings").await, "#delete", &[])
        .await
        .expect_status(200);

    let late_move = class
        .teacher
        .post(teachers_game["url"].as_str().unwrap(), &[("cell", "3")]);
    late_move.await.expect_status(403);
    assert_eq!(server.count(rows).await, others_rows);
    assert_eq!(ada.json("/me").await["class"], json!(null));
    for file in std::fs::read_dir(server.folder.path()).unwrap() {
        let text =
            String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(!text.contains("Augusta") && !text.contains("Doomed"));
    }
}
