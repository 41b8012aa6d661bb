//! What a pupil may do at a stage's experiment, and what comes of it.

use std::collections::BTreeSet;

use futures_util::future::join_all;

use super::UNBEATABLE;
use crate::support::{Class, Server, train};

const NARROW: [(&str, &str); 1] = [("trainers", "first-free:200")];

#[tokio::test]
async fn training_changes_only_the_pupils_machine_of_this_run_and_the_exam_changes_nothing() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let free_play = class.teacher_page().await["machine"]
        .as_str()
        .unwrap()
        .to_owned();
    let plan = [
        ("machine", &*free_play),
        ("opponent", "rote"),
        ("games", "9"),
    ];
    train(&class.teacher, &plan).await;
    let export = async || {
        class
            .teacher
            .json(&format!("/memory.json?machine={free_play}"))
            .await["memories"]
            .take()
    };
    let before = export().await;
    class.lead("/activity", &[("activity", "good-data")]).await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    class.go_to(2).await;

    let early = class.work(&ada, "exam", &[("guess", "50")]).await;
    assert_eq!(early.error(), (409, "nothing-to-examine".into()));
    let trained = class
        .work(&ada, "train", &NARROW)
        .await
        .expect_status(200)
        .json();
    assert!(trained["logbook"]["data"][0]["exam"].is_null());
    assert!(trained["lesson_count"].as_u64() > Some(0));
    class.work(&ada, "exam", &[("guess", "90")]).await;
    let examined = class.work(&ada, "exam", &[("guess", "30")]).await.json();
    assert_eq!(
        examined["logbook"]["data"][0]["guess"], 90,
        "the first guess stands"
    );
    assert_eq!(examined["lesson_count"], trained["lesson_count"]);
    assert_eq!(ben.json("/").await["lesson_count"], 0);
    assert_eq!(export().await, before);
    assert_eq!(ada.post_json("/train", &[]).await.status, 403);

    server.restart().await;
    assert_eq!(ada.json("/").await["logbook"], examined["logbook"]);
    assert_eq!(
        ada.get("/").await.count("#exam-score, #map"),
        1,
        "the map comes later"
    );
    class.go_to(5).await;
    assert_eq!(ada.get("/").await.count("#trainers, #map"), 2);
}

#[tokio::test]
async fn tries_run_out_even_if_they_are_sent_at_once_and_a_pause_stops_them() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "good-data", 2).await;
    let ada = class.pupil(&server).await;
    class.set(&[("paused", "true")]).await;
    assert_eq!(
        class.work(&ada, "train", &NARROW).await.error(),
        (403, "paused".into())
    );
    class.set(&[("paused", "false")]).await;
    let greedy = class
        .work(&ada, "train", &[("trainers", "random:201")])
        .await;
    assert_eq!(greedy.error(), (400, "over-budget".into()));

    let answers = join_all((0..5).map(|_| class.work(&ada, "train", &NARROW))).await;
    let mut statuses: Vec<_> = answers.iter().map(|it| it.status).collect();
    statuses.sort();
    assert_eq!(statuses, [200, 200, 200, 409, 409]);
    class.go_to(5).await;
    class.work(&ada, "train", &NARROW).await.expect_status(200);
}

#[tokio::test]
async fn the_projector_plots_every_exam_without_a_name_and_the_results_keep_them() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "good-data", 2).await;
    let mut scores = Vec::new();
    for trainers in ["first-free:200", "blocker:200", "blocker:50,random:50"] {
        let pupil = class.pupil(&server).await;
        class.work(&pupil, "train", &[("trainers", trainers)]).await;
        class.work(&pupil, "exam", &[("guess", "80")]).await;
        scores.push(pupil.get("/").await.text("#exam-score"));
    }
    let idle = class.row_of(&class.pupil(&server).await).await;
    let projector = class.teacher.get(&class.path("")).await;
    assert_eq!(
        projector.attribute("path.dots", "d").matches('M').count(),
        3
    );
    assert_eq!(
        projector.texts("#means tbody th"),
        ["First Free", "Blocker", "A mix"]
    );
    assert_eq!(projector.texts("#means tbody b"), scores);
    assert_eq!(projector.count("#scores bdi"), 0);
    let desk = class.teacher.get(&class.path("/teacher")).await;
    let idle_row = format!("#pupil-{} .right", idle["id"].as_str().unwrap());
    assert_eq!(
        (desk.count(&idle_row), desk.count("#grid .right") > 0),
        (0, true)
    );

    let rows = class.answers("").await;
    let column = rows[0].iter().position(|it| it == "First exam").unwrap();
    assert_eq!(
        BTreeSet::from_iter(rows[1..].iter().map(|row| &*row[column])),
        BTreeSet::from([&*scores[0], &scores[1], &scores[2]])
    );
}

#[tokio::test]
async fn cards_can_be_played_and_shared_only_while_rules_are_being_written() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "rules", 2).await;
    let ada = class.pupil(&server).await;
    class
        .work(&ada, "cards", &[("cards", "win,block,centre")])
        .await
        .expect_status(200);
    assert_eq!(class.teacher_page().await["pupils"][0]["ways_left"], 544);
    let board = ada.follow(&ada.get("/").await, "#play-cards").await;
    let game = ada
        .submit(&board, "#board", &[("cell", "1")])
        .await
        .expect_status(200);
    assert!(game.url.contains("cards=win,block,centre") && game.url.contains("moves=1,5"));
    assert_eq!(
        ada.follow(&game, "#change-cards").await.count("#list li"),
        3
    );
    let friends = ada.get("/rules?cards=corner").await;
    assert_eq!(ada.follow(&friends, "#my-cards").await.count("#list li"), 3);
    assert_eq!(
        ada.post_json("/new", &[("opponent", "perfect")])
            .await
            .status,
        403
    );

    class.go_to(6).await;
    for url in [&game.url, &friends.url] {
        assert_eq!(ada.get(url).await.count("#answer"), 1, "{url}");
    }
    class.lead("/activity", &[("activity", "none")]).await;
    let refused = class.lead("/settings", &[("opponent", "cards")]).await;
    assert_eq!(refused.error(), (400, "cards-opponent".into()));
}

#[tokio::test]
async fn the_tournament_ranks_what_was_entered_and_names_nobody_when_the_ranking_is_hidden() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "rules", 3).await;
    let mut pupils = Vec::new();
    for cards in ["side", &format!("{UNBEATABLE},side"), UNBEATABLE] {
        let pupil = class.pupil(&server).await;
        class
            .work(&pupil, "cards", &[("cards", cards), ("enter", "true")])
            .await;
        class.work(&pupil, "cards", &[("cards", "corner")]).await;
        pupils.push(pupil);
    }
    class.go_to(4).await;
    let projector = class.teacher.get(&class.path("")).await;
    let last = pupils[0].json("/me").await["name"].take();
    assert_eq!(
        projector.texts("#standings tbody td:nth-of-type(1)")[2..],
        ["2", "0", "1"]
    );
    assert_eq!(projector.text("#standings tbody tr:last-child bdi"), last);
    assert!(
        pupils[0]
            .get("/")
            .await
            .text("#message p")
            .starts_with("Your place: 5 of 5.")
    );

    class.set(&[("ranking", "false")]).await;
    let projector = class.teacher.get(&class.path("")).await;
    assert_eq!(
        projector.text("#standings tbody tr:last-child bdi"),
        "One of us"
    );
    assert!(
        pupils[0]
            .get("/")
            .await
            .text("#message p")
            .starts_with("Your points")
    );
}

#[tokio::test]
async fn at_the_projector_alone_the_class_shares_one_experiment_panel() {
    let server = Server::hosted().await;
    for (activity, form, field, result) in [
        ("good-data", "#train", ("trainers", "random:50"), "#guess"),
        ("rewards", "#train", ("rewards", "3,0,0"), "#outcome.proved"),
        ("rules", "#cards", ("cards", "win"), "#list li"),
    ] {
        let class = Class::at(&server, activity, 2).await;
        class.lead("/devices", &[("projector_only", "true")]).await;
        let teacher = &class.teacher;
        let panel = teacher
            .follow(&teacher.get(&class.path("")).await, "#try-here")
            .await;
        let panel = teacher
            .submit(&panel, form, &[field])
            .await
            .expect_status(200);
        assert_eq!(panel.count(result), 1, "{activity}");
        if activity == "rules" {
            let board = teacher.follow(&panel, "#play-cards").await;
            assert_eq!(
                teacher.follow(&board, "#change-cards").await.count(result),
                1
            );
        }
        class.go_to(6).await;
        assert_eq!(teacher.get(&panel.url).await.url, class.path(""));
    }
}

#[tokio::test]
async fn a_removed_pupils_logbook_goes_with_them() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "rewards", 2).await;
    for _ in 0..2 {
        class
            .work(
                &class.pupil(&server).await,
                "train",
                &[("rewards", "1,0,0")],
            )
            .await;
    }
    let id = class.teacher_page().await["pupils"][0]["id"].take();
    class
        .lead("/remove", &[("pupil", id.as_str().unwrap())])
        .await;
    assert_eq!(server.count("SELECT count(*) FROM logbooks").await, 1);
    class.lead("/delete", &[]).await;
    server.until_none("SELECT count(*) FROM logbooks").await;
}
