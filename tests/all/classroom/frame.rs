//! Every page that a pupil can have open follows the class.

use super::activity::{LOOK, OWN};
use crate::support::{Actor, Class, Page, Server};

const PAGES: [&str; 8] = [
    "/",
    "/me",
    "/memory",
    "/lab",
    "/rules?cards=win,block",
    "/records",
    "/nowhere",
    "/memory?board=1x1x1",
];

/// Fetches a page again, as its script does when the class changes.
async fn reload(pupil: &Actor, page: &Page) -> Page {
    assert_eq!(page.count("#frame[data-live]"), 1, "{}", page.url);
    let url = page.attributes("#frame", "data-reload").pop();
    let without_script = url
        .as_ref()
        .map_or("\">".to_owned(), |url| format!("; url={url}\">"));
    let head = page.body.split("</head>").next().unwrap();
    assert!(
        head.ends_with(&format!("{without_script}</noscript>\n")),
        "{head}"
    );
    pupil.get(&url.unwrap_or(page.url.clone())).await
}

#[tokio::test]
async fn eyes_front_covers_each_page_which_then_comes_back_and_a_new_stage_replaces_it() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let pupil = class.pupil(&server).await;
    for path in PAGES {
        class.lead("/activity", &[("activity", "none")]).await;
        let page = pupil.get(path).await;
        class.set(&[("paused", "true")]).await;
        let covered = reload(&pupil, &page).await;
        assert_eq!(covered.text("h1"), "Eyes front!", "{path}");
        class.set(&[("paused", "false")]).await;
        let again = reload(&pupil, &covered).await;
        assert_eq!(
            (again.status, again.text("h1")),
            (page.status, page.text("h1")),
            "{path}"
        );
        class.lead("/activity", &[("activity", "beat-it")]).await;
        assert_eq!(
            reload(&pupil, &again).await.count(".pupil-screen #pupil"),
            1,
            "{path}"
        );
    }

    let me = pupil.get("/me").await;
    assert_eq!(reload(&pupil, &me).await.count("#personal-code"), 1);
    class.go_to(1).await;
    assert_eq!(reload(&pupil, &me).await.count("#answer"), 1);

    let me = pupil.get("/me").await;
    let id = class.row_of(&pupil).await["id"].take();
    class
        .lead("/remove", &[("pupil", id.as_str().unwrap())])
        .await;
    assert_eq!(
        reload(&pupil, &me).await.text("h1"),
        "You are out of the class"
    );
}

#[tokio::test]
async fn a_pause_keeps_nobody_from_taking_over_the_device_and_changes_no_link_for_others() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let tablet = class.pupil(&server).await;
    class.set(&[("paused", "true")]).await;
    assert_eq!(tablet.get("/join").await.count("#join"), 1);
    assert_eq!(
        server
            .visitor()
            .get("/rules?cards=win&seen=1.2.0")
            .await
            .url,
        "/rules?cards=win&seen=1.2.0"
    );
    let link = class.path(&format!("/teacher?key={}", class.teacher_key().await));
    assert_eq!(tablet.get(&link).await.count("#paused-switch"), 1);
}

#[tokio::test]
async fn a_player_whose_machine_is_replaced_gets_the_new_board() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let pupil = class.pupil(&server).await;
    for (path, field) in [
        ("/settings", ("machine_each", "true")),
        ("/settings", ("machine_each", "false")),
        ("/activity", ("activity", "none")),
    ] {
        if path == "/activity" {
            class.lead(path, &[("activity", "beat-it")]).await;
            class.go_to(OWN).await;
        }
        let game = pupil.new_game(&[("cell", "5")]).await;
        let playing = pupil.get(game["url"].as_str().unwrap()).await;
        let memory = pupil
            .get(&format!(
                "/memory?machine={}",
                game["machine"].as_str().unwrap()
            ))
            .await;
        class.lead(path, &[field]).await.expect_status(200);
        let free = playing.attribute("#board [name=cell]", "value");
        for page in [
            reload(&pupil, &playing).await,
            reload(&pupil, &memory).await,
            pupil.submit(&playing, "#board", &[("cell", &free)]).await,
        ] {
            assert_eq!(
                page.expect_status(200).count("#board [name=cell]"),
                9,
                "{field:?}"
            );
        }
    }
}

#[tokio::test]
async fn a_game_that_counted_shows_its_result_above_whatever_comes_next() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "beat-it", OWN).await;
    let pupil = class.pupil(&server).await;
    let [won, unfinished] = [
        pupil.win(&[], &[1, 2, 3]).await,
        pupil.new_game(&[("cell", "5")]).await,
    ];
    let [won, unfinished] = [&won, &unfinished].map(|game| game["url"].as_str().unwrap());
    assert_eq!(pupil.get(won).await.text("#last-game"), "");
    for (stage, next) in [(LOOK, "#answer"), (LOOK + 1, "#board")] {
        class.go_to(stage).await;
        let page = pupil.get(won).await;
        assert_eq!(
            (page.text("#last-game").as_str(), page.count(next)),
            ("You won your game!", 1)
        );
        assert_eq!(pupil.get(unfinished).await.text("#last-game"), "");
    }
}
