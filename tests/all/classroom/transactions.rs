//! Each action is stored whole, and only if its pupil, run and stage are still the ones named.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use super::activity::{PREDICT, TICKET};
use crate::support::{Actor, Class, Page, Server};

const TRY: [(&str, &str); 1] = [("trainers", "first-free:200")];

/// Has both requests arrive, in this order, before either is stored.
async fn overtake(
    server: &Server,
    first: impl Future<Output = Page>,
    second: impl Future<Output = Page>,
) -> Page {
    let (mut lock, moment) = (server.sql().await, Duration::from_millis(200));
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut lock)
        .await
        .unwrap();
    let second = async {
        sleep(moment).await;
        second.await
    };
    let release = async {
        sleep(2 * moment).await;
        sqlx::query("ROLLBACK").execute(&mut lock).await.unwrap();
    };
    let (first, second, ()) = tokio::join!(first, second, release);
    first.expect_status(200);
    second
}

async fn lessons(pupil: &Actor) -> u64 {
    pupil.json("/").await["lesson_count"].as_u64().unwrap()
}

async fn experimenting(server: &Server) -> (Class, Actor) {
    let class = Class::create(server, "7B").await;
    class.lead("/activity", &[("activity", "good-data")]).await;
    class.go_to(2).await;
    let pupil = class.pupil(server).await;
    (class, pupil)
}

#[tokio::test]
async fn a_pupil_who_is_removed_while_their_last_move_is_in_flight_stays_away() {
    let server = Server::hosted().await;
    for machine_each in ["true", "false"] {
        let class = Class::create(&server, "7B").await;
        class.set(&[("machine_each", machine_each)]).await;
        let ada = class.pupil(&server).await;
        let game = ada.about_to_win(&[], &[1, 2, 3]).await;
        let id = class.teacher_page().await["pupils"][0]["id"].take();

        let pupil = [("pupil", id.as_str().unwrap())];
        let last_move = ada.post(game["url"].as_str().unwrap(), &[("cell", "3")]);
        overtake(&server, class.lead("/remove", &pupil), last_move).await;

        assert_eq!(
            server.visitor().json("/records").await["players"],
            json!([])
        );
        class.lead("/delete", &[]).await.expect_status(200);
        assert_eq!(server.count("SELECT count(*) FROM players").await, 0);
    }
}

#[tokio::test]
async fn a_try_that_the_teacher_overtakes_is_refused_whole() {
    let server = Server::hosted().await;
    let (class, ada) = experimenting(&server).await;
    let path = class.path("/train");

    let late = overtake(
        &server,
        class.lead("/stage", &[("to", "3")]),
        ada.post_json(&path, &TRY),
    )
    .await;

    assert_ne!(late.status, 200);
    let stored = "SELECT (SELECT count(*) FROM logbooks) + (SELECT count(*) FROM memories)";
    assert_eq!(server.count(stored).await, 0);
}

#[tokio::test]
async fn a_try_whose_logbook_cannot_be_stored_leaves_the_machine_as_it_was() {
    let mut server = Server::hosted().await;
    let (class, ada) = experimenting(&server).await;
    server
        .execute(
            "CREATE TRIGGER fault BEFORE INSERT ON logbooks BEGIN SELECT raise(ABORT, 'full'); END",
        )
        .await;

    assert!(ada.post(&class.path("/train"), &TRY).await.status >= 500);

    assert_eq!(lessons(&ada).await, 0);
    server.execute("DROP TRIGGER fault").await;
    server.restart().await;
    assert_eq!(lessons(&ada).await, 0);
    ada.post(&class.path("/train"), &TRY)
        .await
        .expect_status(200);
    assert!(lessons(&ada).await > 0);
}

#[tokio::test]
async fn all_of_a_classs_machines_are_cleared_or_none_and_one_undo_brings_them_back() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class
        .set(&[("machine_each", "true"), ("opponent", "learner")])
        .await;
    let mut pupils = Vec::new();
    for _ in 0..3 {
        let pupil = class.pupil(&server).await;
        pupil.win(&[], &[1, 2, 3]).await;
        pupils.push(pupil);
    }
    let known = async || futures_util::future::join_all(pupils.iter().map(lessons)).await;
    server
        .execute(
            "CREATE TRIGGER fault BEFORE UPDATE OF clears ON machines
             WHEN (SELECT sum(clears) FROM machines) = 2 BEGIN SELECT raise(ABORT, 'full'); END",
        )
        .await;
    assert!(class.lead("/clear", &[]).await.status >= 500);
    assert_eq!(known().await, [1, 1, 1]);
    server.execute("DROP TRIGGER fault").await;

    let cleared = class.teacher.post(&class.path("/clear"), &[]).await;
    assert_eq!(known().await, [0, 0, 0]);
    pupils[0].win(&[], &[1, 5, 9]).await;
    server.restart().await;
    let undone = class.teacher.submit(&cleared, "#undo-all", &[]).await;

    assert_eq!(
        (known().await, undone.count("#undo-all")),
        (vec![2, 1, 1], 0)
    );
    assert_eq!(
        class.lead("/clear/undo", &[]).await.error(),
        (409, "nothing-to-undo".into())
    );
}

#[tokio::test]
async fn a_tab_from_an_earlier_run_or_stage_changes_nothing() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    let (ada, teacher) = (class.pupil(&server).await, &class.teacher);
    class.go_to(PREDICT).await;
    let (pupils_tab, earlier_stage) = (
        ada.get("/").await,
        teacher.get(&class.path("/teacher")).await,
    );
    class.go_to(TICKET).await;
    let earlier_run = teacher.get(&class.path("/teacher")).await;
    teacher
        .submit(&earlier_stage, "#steps", &[("to", "2")])
        .await
        .expect_status(409);

    class.lead("/activity", &[("activity", "none")]).await;
    class.lead("/activity", &[("activity", "beat-it")]).await;
    class.go_to(PREDICT).await;
    ada.submit(&pupils_tab, "form[action='/answer']", &[("option", "0")])
        .await
        .expect_status(409);
    class.go_to(TICKET).await;
    let before = class.projector().await;
    for form in ["#reveal-changed", "#leave-activity"] {
        let refusal = teacher.submit(&earlier_run, form, &[]).await;
        assert!(
            refusal
                .expect_status(409)
                .text("#problem")
                .contains("moved on")
        );
    }
    assert_eq!(class.projector().await, before);
}
