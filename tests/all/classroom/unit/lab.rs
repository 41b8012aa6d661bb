//! A visitor with no class does the activities in the Lab.

use oncebitten::model::Activity;

use crate::classroom::activity::win;
use crate::support::{Actor, Class, Page, Server};

/// Answers whatever the screen asks, and does one piece of its work.
async fn do_stage(visitor: &Actor, page: Page) -> Page {
    for (form, field) in [
        ("#answer", ("option", "0")),
        ("#data-panel #train", ("trainers", "random:50")),
        ("#reward-panel #train", ("rewards", "3,0,-3")),
        ("#cards", ("cards", "win")),
    ] {
        if page.count(form) > 0 {
            return visitor
                .submit(&page, form, &[field])
                .await
                .expect_status(200);
        }
    }
    if page.count("#board") > 0 {
        win(visitor).await;
    }
    page
}

#[tokio::test]
async fn all_four_are_done_with_ones_own_next_and_without_the_ticket() {
    let server = Server::hosted().await;
    let (visitor, other) = (server.visitor(), server.visitor());
    let shared = other.json("/").await["lesson_count"].take();
    for activity in Activity::all() {
        let form = format!("#start-run-{}", activity.order);
        let mut page = visitor.submit(&visitor.get("/lab").await, &form, &[]).await;
        let mut seen = Vec::new();
        loop {
            seen.push(visitor.json("/").await["stage"]["name"].take());
            page = do_stage(&visitor, page).await;
            let text = page.text("main");
            assert!(
                !text.contains("teacher") && !text.contains("big screen"),
                "{text}"
            );
            if page.count("#finish") > 0 {
                break;
            }
            assert_eq!(page.count("#next[disabled]"), 0, "{seen:?}");
            let next = page.attribute("#next", "value");
            page = visitor
                .submit(&page, "#own-steps", &[("to", &next)])
                .await
                .expect_status(200);
        }
        let stages = activity.stages.iter().filter(|it| !it.is_ticket());
        assert_eq!(seen, Vec::from_iter(stages.map(|it| it.name.as_str())));
        assert_eq!(visitor.submit(&page, "#stop-work", &[]).await.url, "/lab");
    }
    assert_eq!(other.json("/").await["lesson_count"], shared);
    let left = "SELECT (SELECT count(*) FROM answers) + (SELECT count(*) FROM logbooks) + count(*) FROM bookmarks";
    assert_eq!(server.count(left).await, 0);
}

#[tokio::test]
async fn visitors_see_nothing_of_each_other_and_keep_the_rest_of_the_site() {
    let mut server = Server::hosted().await;
    let (ada, ben) = (server.visitor(), server.visitor());
    for visitor in [&ada, &ben] {
        visitor.get("/lab").await;
        visitor
            .post("/stage", &[("activity", "rules"), ("to", "2")])
            .await
            .expect_status(200);
    }
    ada.submit(&ada.get("/").await, "#cards", &[("cards", "win,block")])
        .await;
    server.restart().await;
    assert_eq!(
        (
            ada.get("/").await.count("#list li"),
            ben.get("/").await.count("#list li")
        ),
        (2, 0)
    );
    for path in [
        "/class/LAB",
        "/class/LAB/marks",
        "/class/LAB/events",
        "/records?class=LAB",
    ] {
        assert!(
            [400, 403, 404].contains(&ben.get(path).await.status),
            "{path}"
        );
    }
    assert_ne!(ben.post("/join", &[("code", "LAB")]).await.status, 200);
    for path in ["/memory", "/me", "/opponents", "/classes", "/rules"] {
        assert_eq!(
            ada.get(path).await.expect_status(200).count(".pace-bar"),
            0,
            "{path}"
        );
    }
}

#[tokio::test]
async fn a_former_pupil_can_begin_one_and_an_old_game_leads_back_to_it() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    class.set_homework("rules").await;
    let offered = ada.get("/").await;
    class.lead("/delete", &[]).await;
    ada.submit(&offered, "#start-run-1", &[])
        .await
        .expect_status(403);

    let first = ada
        .submit(&ada.get("/lab").await, "#start-run-1", &[])
        .await;
    ada.submit(&first, "#own-steps", &[("to", "2")])
        .await
        .expect_status(200);
    let game = ada.new_game(&[]).await;
    ada.post("/stage/stop", &[]).await;
    let refused = ada
        .post(game["url"].as_str().unwrap(), &[("cell", "5")])
        .await;
    assert!(
        refused.text("#problem").contains("stopped")
            && refused.attribute("#back", "href").starts_with("/lab")
    );
}
