//! A run's results are stored facts, and say what its activity was about.

use std::path::Path;

use serde_json::json;

use super::{TICKET, each};
use crate::classroom::activity::{HUNT, LOOK, OWN, PREDICT, RESULTS, answer, win};
use crate::experiments::UNBEATABLE;
use crate::host::earlier_releases::{RELEASES, folder_with};
use crate::support::{Class, Server};

/// The cells under these headings, in the first row of the latest run's file.
async fn cells<const COUNT: usize>(class: &Class, headings: [&str; COUNT]) -> [String; COUNT] {
    let rows = class.answers("").await;
    headings.map(|heading| {
        let column = rows[0].iter().position(|it| it == heading);
        rows[1][column.unwrap_or_else(|| panic!("no {heading} in {:?}", rows[0]))].clone()
    })
}

#[tokio::test]
async fn a_finished_runs_results_outlast_newcomers_leavers_clears_and_restarts() {
    let mut server = Server::hosted().await;
    let class = Class::at(&server, "beat-it", OWN).await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    win(&ada).await;
    win(&ben).await;
    class.go_to(TICKET).await;
    answer(&ada, "sure", 2).await.expect_status(200);
    class.go_to(RESULTS).await;
    class.lead("/activity", &[("activity", "none")]).await;
    let (file, results) = (class.answers("").await, class.json("/run").await);
    assert!(results["pupils"][0]["progress"].as_u64() > Some(0));

    class.pupil(&server).await;
    class.add("Zoe Kim").await;
    ben.post("/leave", &[]).await.expect_status(200);
    class.lead("/clear", &[]).await.expect_status(200);
    server.restart().await;
    assert_eq!(
        (class.answers("").await, class.json("/run").await),
        (file, results)
    );

    let zoe = class.id_of("Zoe").await;
    let results = class.json("/run").await;
    class
        .lead("/remove", &[("pupil", &zoe)])
        .await
        .expect_status(200);
    assert_eq!(class.json("/run").await, results);
}

#[tokio::test]
async fn the_entry_stands_whatever_is_tried_next_and_a_tie_is_shown_whole() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "rules", 3).await;
    let mut pupils = Vec::new();
    for _ in 0..14 {
        let pupil = class.pupil(&server).await;
        class
            .work(&pupil, "cards", &[("cards", UNBEATABLE), ("enter", "true")])
            .await;
        class
            .work(&pupil, "cards", &[("cards", "win,block,corner")])
            .await;
        pupils.push(pupil);
    }
    let stands = pupils[0].get("/").await.text("#entry");
    assert!(stands.contains("Centre, Win, Block"), "{stands}");
    class.go_to(4).await;
    assert_eq!(
        class
            .page("")
            .await
            .count("#standings tbody tr:first-child bdi"),
        14
    );
    let headings = [
        "Cards",
        "Ways to beat it, going first",
        "Ways to beat it, going second",
        "Place",
        "Unbeatable with the fewest cards",
    ];
    assert_eq!(cells(&class, headings).await, ["5", "0", "0", "1", "1"]);

    class.lead("/reopen", &[("run", "1")]).await;
    let (before, late) = (class.answers("").await, class.pupil(&server).await);
    late.go_to(1, 3).await;
    let better = [
        ("cards", "win,block,fork,stop-fork,centre,corner"),
        ("enter", "true"),
    ];
    class.work(&late, "cards", &better).await.expect_status(200);
    late.go_to(1, 4).await;
    assert!(late.get("/").await.text("#message p").contains(" of 17."));
    let after = class.answers("").await;
    assert!(before.iter().all(|row| after.contains(row)) && after.len() == before.len() + 1);
}

#[tokio::test]
async fn each_goal_of_the_rewards_is_met_or_not() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "rewards", 2).await;
    let ada = class.pupil(&server).await;
    class.pupil(&server).await;
    for (stage, rewards) in [(2, "3,0,-3"), (3, "-3,0,3"), (5, "3,0,-3")] {
        class.go_to(stage).await;
        class.work(&ada, "train", &[("rewards", rewards)]).await;
    }
    assert_eq!(
        each(&class.json("/run").await["pupils"], "goals"),
        json!([[true, true, false]])
    );
    assert!(!class.answers("").await[0].contains(&"Progress".to_owned()));
    let work = class
        .teacher
        .follow(&class.page("/marks").await, "tbody a")
        .await;
    assert_eq!(work.count("#tries tbody tr"), 3);
    for row in work.texts("#tries td").chunks(3) {
        assert_eq!(
            row.iter().map(|it| it.parse::<u8>().unwrap()).sum::<u8>(),
            100
        );
    }
}

#[tokio::test]
async fn a_try_that_was_never_guessed_gets_its_exam_its_dot_and_its_map() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "good-data", 2).await;
    let ada = class.pupil(&server).await;
    class
        .work(&ada, "train", &[("trainers", "random:200")])
        .await;
    class.work(&ada, "exam", &[("guess", "80")]).await;
    class
        .work(&ada, "train", &[("trainers", "first-free:200")])
        .await;
    class.go_to(3).await;
    assert_eq!(
        class
            .page("")
            .await
            .attribute("path.dots", "d")
            .matches('M')
            .count(),
        2
    );
    let [guess, trainers, none, exam] = cells(
        &class,
        [
            "Try 1: Guess",
            "Try 2: Trainers",
            "Try 2: Guess",
            "Try 2: Exam score",
        ],
    )
    .await;
    assert_eq!([guess, none], ["80", ""]);
    assert!(trainers.starts_with("First Free") && exam.parse::<u8>().is_ok());
    class.go_to(5).await;
    let unseen = ada.get("/").await.texts("#map text");
    assert_eq!(
        unseen.iter().filter(|it| *it == "?").count(),
        5,
        "First Free begins in a corner"
    );
}

#[tokio::test]
async fn one_who_has_no_tries_left_is_not_asked_to_choose() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "good-data", 2).await;
    let ada = class.pupil(&server).await;
    for _ in 0..3 {
        class
            .work(&ada, "train", &[("trainers", "random:50")])
            .await;
        class.work(&ada, "exam", &[("guess", "80")]).await;
    }
    for path in ["/", "/?edit=1"] {
        let page = ada.get(path).await;
        assert_eq!(
            (page.count("#no-tries"), page.count("#train, #again")),
            (1, 0)
        );
    }
}

#[tokio::test]
async fn at_the_projector_the_classs_tries_and_hands_are_kept_and_can_be_corrected() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "good-data", 2).await;
    let teacher = &class.teacher;
    class.lead("/devices", &[("projector_only", "true")]).await;
    class
        .work(teacher, "train", &[("trainers", "random:50")])
        .await;
    class.go_to(TICKET).await;
    class
        .lead(
            "/hands",
            &[("question", "trust"), ("hands-0", "9"), ("hands-1", "200")],
        )
        .await;
    class.lead("/reveal", &[("question", "trust")]).await;
    assert!(!class.page("").await.body.contains("/teacher"));
    class.lead("/activity", &[("activity", "none")]).await;
    let right = "trust: right (most missed)";
    assert_eq!(
        cells(&class, ["Name", "Tries", right]).await[1..],
        ["1", "200"]
    );

    class.lead("/activity", &[("activity", "rules")]).await;
    let form = [
        ("from", "run"),
        ("run", "1"),
        ("question", "trust"),
        ("hands-0", "9"),
        ("hands-1", "20"),
    ];
    let page = teacher.post(&class.path("/hands"), &form).await;
    assert!(
        page.text("#most-missed summary")
            .ends_with("Right: 20 of 29")
    );
}

#[tokio::test]
async fn a_reveal_calls_every_pupil_and_the_last_screen_has_every_answer() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "beat-it", PREDICT).await;
    let ada = class.pupil(&server).await;
    class.go_to(OWN).await;
    for wins in 0..3 {
        assert_eq!(ada.get("/").await.count("#goal-met"), 0, "{wins}");
        win(&ada).await;
    }
    assert_eq!(ada.get("/").await.count("#goal-met"), 1);
    class.go_to(LOOK).await;
    let shown = ada.json("/").await["questions"][0]["position"].take();
    class.lead("/reveal", &[("question", "cell")]).await;
    class.go_to(HUNT).await;
    assert_eq!(ada.get("/").await.count("#goal-met"), 0);

    class.go_to(TICKET).await;
    let questions = ada.json("/").await["questions"].take();
    let boards = [&questions[1]["position"], &questions[2]["position"]];
    assert!(shown.is_string() && !boards.contains(&&shown) && boards[0] != boards[1]);
    answer(&ada, "own-cell", 0).await;
    let open = ada
        .post("/answer", &[("question", "changed"), ("option", "0")])
        .await;
    class.lead("/reveal", &[("question", "sure")]).await;
    assert!(
        ada.get(&open.url)
            .await
            .text("#question")
            .starts_with("Nobody beat")
    );

    class.go_to(RESULTS).await;
    let last = ada.get("/").await;
    assert!(
        last.text("#review-changed .given")
            .contains("Someone rewrote")
    );
    assert!(
        last.text("#review-changed .verdict-text")
            .contains("It stored lessons")
    );
    assert_eq!(last.count("#review-own-cell .sketch"), 2);
    assert_eq!(last.text("#review-sure .given"), "No answer");
    class.go_to(TICKET).await;
    assert_eq!(
        answer(&ada, "changed", 1).await.error(),
        (409, "question-closed".into())
    );

    class.go_to(RESULTS).await;
    let today = class
        .teacher
        .submit(&class.page("/teacher").await, "#finishing", &[])
        .await;
    let date = class.json("/marks").await["runs"][0]["date"].take();
    assert_eq!(
        today.texts(".taught"),
        [format!("✓ taught {}", date.as_str().unwrap())]
    );
}

#[tokio::test]
async fn an_earlier_releases_run_has_its_tries_and_goals_but_no_date() {
    let folder = folder_with(&Path::new(RELEASES).join("0.2.0"));
    let server = Server::start_in(folder, &["--public-url", "http://games.test"]).await;
    let code = sqlx::query_scalar("SELECT code FROM classes WHERE name = '7C'");
    let class = Class {
        teacher: server.host().await,
        code: code.fetch_one(&mut server.sql().await).await.unwrap(),
    };
    let book = class.json("/marks").await;
    assert_eq!(each(&book["runs"], "date"), json!([null]));
    assert_eq!(
        [&book["pupils"][0]["marks"], &book["pupils"][0]["goals"]],
        [&json!([null]), &json!([1])]
    );
    assert_eq!(cells(&class, ["Tries", "Try 1: Guess"]).await, ["1", "90"]);
    assert_eq!(
        class
            .teacher
            .follow(&class.page("/marks").await, "tbody a")
            .await
            .count("#tries tbody tr"),
        1
    );
    assert_eq!(
        server.count("SELECT count(*) FROM unrecorded_runs").await,
        0
    );
}

#[tokio::test]
async fn going_back_to_the_lobby_or_to_the_projector_changes_no_result() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "beat-it", OWN).await;
    let ways = win(&class.pupil(&server).await).await["ways_left"].take();
    class.lead("/devices", &[("projector_only", "true")]).await;
    let machine = class.projector().await["machine"].take();
    for line in [[1, 2, 3], [1, 5, 9]] {
        class
            .teacher
            .win(&[("machine", machine.as_str().unwrap())], &line)
            .await;
    }
    class.go_to(0).await;
    class.lead("/activity", &[("activity", "none")]).await;
    let both = json!([
        class
            .teacher
            .json(&format!("/memory?machine={}", machine.as_str().unwrap()))
            .await["ways_to_win"]["you_first"],
        ways
    ]);
    assert_eq!(each(&class.json("/run").await["pupils"], "ways_left"), both);
    assert_eq!(class.page("/teacher").await.count(".taught"), 1);
}
