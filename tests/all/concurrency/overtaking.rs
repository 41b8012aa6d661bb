//! A request that another one overtakes, after it was checked and before it is stored.

use serde_json::json;

use super::write_lock::WriteLock;
use crate::support::{Class, Page, Server};

/// Has both requests arrive, in this order, before either is stored. Gives both answers.
async fn overlap(
    server: &Server,
    first: impl Future<Output = Page>,
    second: impl Future<Output = Page>,
) -> (Page, Page) {
    let lock = WriteLock::take(server).await;
    let (first, second) = (lock.hold(first).await, lock.hold(second).await);
    lock.release().await;
    (first.await.expect_status(200), second.await)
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
        overlap(&server, class.lead("/remove", &pupil), last_move).await;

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
    let class = Class::at(&server, "good-data", 2).await;
    let ada = class.pupil(&server).await;
    let path = class.path("/train");

    let (_, late) = overlap(
        &server,
        class.lead("/stage", &[("to", "3")]),
        ada.post_json(&path, &[("trainers", "first-free:200")]),
    )
    .await;

    assert_ne!(late.status, 200);
    let stored = "SELECT (SELECT count(*) FROM logbooks) + (SELECT count(*) FROM memories)";
    assert_eq!(server.count(stored).await, 0);
}

#[tokio::test]
async fn a_form_that_is_sent_again_before_its_answer_acts_once() {
    let server = Server::start().await;
    let teacher = server.host().await;
    let classes = teacher.get("/classes").await;
    let create = || teacher.submit(&classes, "#create", &[]);

    let (first, second) = overlap(&server, create(), create()).await;

    assert_eq!(first.url, second.url);
    assert_eq!(server.count("SELECT count(*) FROM classes").await, 1);
}
