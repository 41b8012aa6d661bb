//! Homework, and catching up.

use serde_json::json;

use super::{TICKET, each};
use crate::classroom::activity::{HUNT, LOOK, OWN, PREDICT, RACE, RESULTS, answer, win};
use crate::support::{Class, Server};

#[tokio::test]
async fn a_pupil_does_homework_alone_stops_and_goes_on_from_another_device() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    class.set_homework("beat-it").await;
    let assigned = ada.json("/").await["assigned"].take();
    assert_eq!(
        ["run", "activity", "is_done"].map(|it| each(&assigned, it)),
        [json!([1]), json!(["beat-it"]), json!([false])]
    );
    let first = ada.submit(&ada.get("/").await, "#start-run-1", &[]).await;
    assert!(first.text("#message p").contains("You will teach it"));
    ada.go_to(1, PREDICT).await;
    assert_eq!(ada.get("/").await.count("#next[disabled]"), 1);
    answer(&ada, "defeats", 1).await.expect_status(200);
    ada.go_to(1, OWN).await;
    let own_machine = win(&ada).await["machine"].take();
    assert!(ben.json("/").await["activity"].is_null());
    assert_ne!(ben.json("/").await["machine"], own_machine);
    let stopped = ada.submit(&ada.get("/").await, "#stop-work", &[]).await;
    assert!(stopped.text("#start-run-1 button").starts_with("Go on"));

    server.skip_a_week().await;
    let (tablet, code) = (server.visitor(), ada.json("/me").await["code"].take());
    let home = tablet
        .post("/resume", &[("code", code.as_str().unwrap())])
        .await;
    let board = tablet
        .submit(&tablet.get("/").await, "#start-run-1", &[])
        .await;
    assert_eq!(
        (home.status, board.attribute("#meter", "value")),
        (200, "1".into())
    );
    let look = tablet.go_to(1, LOOK).await;
    assert!(look["questions"][0]["position"].is_string());
    assert_eq!(tablet.go_to(1, HUNT).await["machine"], own_machine);
    tablet.go_to(1, RACE).await;
    answer(&tablet, "winner", 1).await.expect_status(200);
    assert!(tablet.get("/").await.text("#task").contains("Learner"));

    let ticket = tablet.go_to(1, TICKET).await;
    assert!(
        ticket["questions"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["right"].is_null() && it["why"].is_null())
    );
    let shown = answer(&tablet, "changed", 0).await.json()["questions"].take();
    assert_eq!(
        (&shown[0]["right"], shown[0]["why"].is_string()),
        (&json!([1]), true)
    );
    assert!(shown[3]["right"].is_null());
    assert_eq!(
        answer(&ada, "changed", 1).await.error(),
        (409, "question-closed".into())
    );
    answer(&tablet, "sure", 2).await.expect_status(200);
    assert_eq!(
        tablet.go_to(1, RESULTS).await["assigned"][0]["is_done"],
        true
    );
    let id = class.row_of(&ada).await["id"].take();
    let book = class.json("/marks").await;
    for row in book["pupils"].as_array().unwrap() {
        assert_eq!(row["marks"], json!([(row["id"] == id).then_some(1)]));
    }
}

#[tokio::test]
async fn skipping_to_the_end_gives_no_answer_away() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "rules", TICKET).await;
    class.lead("/reveal", &[("question", "cats")]).await;
    class
        .lead("/reopen", &[("run", "1")])
        .await
        .expect_status(200);
    let ada = class.pupil(&server).await;
    let review = ada.go_to(1, 7).await["review"].take();
    assert_eq!(each(&review, "right"), json!([null, null, null]));
    assert!(!ada.get("/").await.body.contains("Nobody can write"));
    ada.go_to(1, TICKET).await;
    answer(&ada, "cats", 2).await.expect_status(200);
    assert_eq!(class.json("/marks").await["pupils"][0]["marks"], json!([1]));
}

#[tokio::test]
async fn one_catches_up_while_the_class_does_something_else() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "rules", TICKET).await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    for question in ["order", "again", "cats"] {
        answer(&ben, question, 0).await.expect_status(200);
    }
    class.lead("/activity", &[("activity", "good-data")]).await;
    let go = async |run| {
        ada.post_json("/stage", &[("run", run), ("to", "6")])
            .await
            .error()
    };
    for run in ["1", "2", "9"] {
        assert_eq!(go(run).await, (409, "run-not-open".into()));
    }
    class.lead("/reopen", &[("run", "1")]).await;
    assert_eq!(
        (
            ada.get("/").await.count(".offer"),
            ben.get("/").await.count(".offer")
        ),
        (1, 0)
    );
    ada.go_to(1, TICKET).await;
    class.go_to(2).await;
    assert_eq!(
        (&ada.json("/").await["run"], &ben.json("/").await["run"]),
        (&json!(1), &json!(2))
    );
    assert_eq!(class.page("/teacher").await.count("#grid .own-pace"), 1);
    assert_eq!(
        class
            .work(&ada, "train", &[("trainers", "random:50")])
            .await
            .status,
        403
    );
    answer(&ada, "order", 1).await.expect_status(200);
    ben.go_to(1, TICKET).await;
    assert_eq!(
        answer(&ben, "order", 1).await.status,
        409,
        "the first answers stand"
    );

    class.set(&[("paused", "true")]).await;
    assert_eq!(
        answer(&ada, "again", 0).await.error(),
        (403, "paused".into())
    );
    class.set(&[("paused", "false")]).await;
    let open = ada.get("/?question=again").await;
    class
        .lead("/reopen", &[("run", "1"), ("open", "false")])
        .await;
    let late = ada.submit(&open, "#answer", &[("option", "0")]).await;
    assert_eq!((late.status, &ada.json("/").await["run"]), (409, &json!(2)));
    assert_eq!(
        each(&class.json("/run?run=1").await["pupils"], "mark"),
        json!([1, 1])
    );
}

#[tokio::test]
async fn a_new_lesson_calls_pupils_back_and_a_pause_does_not_outlast_its_teacher() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    class.set_homework("rules").await;
    ada.go_to(1, 2).await;
    class.lead("/activity", &[("activity", "beat-it")]).await;
    assert_eq!(ada.json("/").await["run"], 2);
    class.go_to(OWN).await;
    assert_eq!(ada.get("/").await.count(".offer"), 0);
    class.set(&[("paused", "true")]).await;

    server.skip_a_week().await;
    let resumed = ada.submit(&ada.get("/").await, "#start-run-1", &[]).await;
    assert_eq!(resumed.count("#rule-panel"), 1);
    class
        .work(&ada, "cards", &[("cards", "win")])
        .await
        .expect_status(200);
}

#[tokio::test]
async fn the_journey_is_marked_by_the_stars_earned_until_it_is_closed() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let led = class.lead("/activity", &[("activity", "journey")]).await;
    assert_eq!(led.error(), (400, "journey-is-homework".into()));
    class.set_homework("journey").await;
    let ada = class.pupil(&server).await;
    ada.go_to(1, 0).await;
    win(&ada).await;
    assert_eq!(ada.get("/").await.count("#goal-met"), 1);
    assert_eq!(ada.go_to(1, 7).await["board"], "15x15x5");
    let book = class.json("/marks").await;
    assert!(book["runs"][0]["out_of"] == 8 && book["pupils"][0]["total"].as_u64() >= Some(1));

    class
        .lead("/reopen", &[("run", "1"), ("open", "false")])
        .await;
    let stars = async || server.count("SELECT count(*) FROM stars").await;
    let before = stars().await;
    while stars().await == before {
        win(&ada).await;
    }
    assert_eq!(class.json("/marks").await["pupils"], book["pupils"]);
}

#[tokio::test]
async fn ten_runs_can_be_open_and_homework_follows_a_merge_and_an_erasure() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    for _ in 0..10 {
        class.set_homework("rules").await;
    }
    let refused = class
        .lead("/activity", &[("activity", "rules"), ("pace", "pupil")])
        .await;
    assert_eq!(refused.error(), (409, "too-many-open-runs".into()));

    let mut ids = Vec::new();
    for run in [1, 2] {
        let pupil = class.pupil(&server).await;
        pupil.go_to(run, TICKET).await;
        answer(&pupil, "order", 1).await.expect_status(200);
        ids.push(
            class.row_of(&pupil).await["id"]
                .as_str()
                .unwrap()
                .to_owned(),
        );
    }
    class
        .lead("/merge", &[("keep", &ids[0]), ("other", &ids[1])])
        .await
        .expect_status(200);
    assert_eq!(
        each(&class.json("/marks").await["pupils"], "total"),
        json!([2])
    );
    assert_eq!(server.count("SELECT count(*) FROM bookmarks").await, 2);
    class
        .lead("/remove", &[("pupil", &ids[0])])
        .await
        .expect_status(200);
    assert_eq!(
        server
            .count("SELECT (SELECT count(*) FROM bookmarks) + count(*) FROM answers")
            .await,
        0
    );
}

#[tokio::test]
async fn one_who_saw_an_answer_in_class_cannot_give_it_later() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "rules", PREDICT).await;
    let left_early = class.pupil(&server).await;
    class.go_to(TICKET).await;
    let idle = class.pupil(&server).await;
    class.lead("/reveal", &[("question", "order")]).await;
    class.lead("/reopen", &[("run", "1")]).await;
    for (pupil, status) in [(&idle, 409), (&left_early, 200)] {
        pupil.go_to(1, TICKET).await;
        answer(pupil, "order", 1).await.expect_status(status);
        answer(pupil, "cats", 2).await.expect_status(200);
    }

    class.lead("/activity", &[("activity", "rules")]).await;
    assert_eq!(idle.get("/").await.count(".offer"), 1);
    class.go_to(TICKET).await;
    assert_eq!(idle.get("/").await.count(".offer"), 0);
}

#[tokio::test]
async fn homework_stays_on_offer_while_there_is_something_to_do_in_it() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    class.set_homework("journey").await;
    class.set_homework("rules").await;
    let offers_after = async |run, stage| {
        ada.go_to(run, stage).await;
        ada.post("/stage/stop", &[])
            .await
            .attributes(".offer [name=to]", "value")
    };
    assert_eq!(offers_after(1, 8).await, ["0", "0"]);
    assert_eq!(offers_after(2, 7).await, ["0"]);
    assert_eq!(offers_after(2, 3).await, ["0", "3"]);
}

#[tokio::test]
async fn homework_has_one_tournament_whoever_enters_first() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.set_homework("rules").await;
    for cards in ["side", "win,block", "win,block,fork,centre"] {
        let pupil = class.pupil(&server).await;
        pupil.go_to(1, 3).await;
        class
            .work(&pupil, "cards", &[("cards", cards), ("enter", "true")])
            .await;
        pupil.go_to(1, 4).await;
    }
    let logbooks = each(&class.json("/run").await["pupils"], "logbook");
    let placings = each(&each(&logbooks, "cards"), "placing");
    assert_eq!(each(&placings, "entrants"), json!([5, 5, 5]));
}
