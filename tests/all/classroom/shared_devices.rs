//! One browser, and several pupils of several classes.

use serde_json::{Value, json};

use crate::support::{Actor, Class, Page, Server};

async fn open_link(browser: &Actor, class: &Class) -> Page {
    browser.get(&format!("/join?code={}", class.code)).await
}

/// What the teacher has of a pupil, apart from whether they are here.
async fn stored(class: &Class, name: &Value) -> Value {
    let mut row = class.row(name.as_str().unwrap()).await;
    row["is_present"].take();
    row
}

#[tokio::test]
async fn the_next_child_joins_their_own_class_and_the_first_is_not_changed() {
    let server = Server::hosted().await;
    let first = Class::create(&server, "7A").await;
    let listed = Class::with_list(&server, "7B", "Max Roy").await;
    let unlisted = Class::create(&server, "7C").await;
    let tablet = first.pupil(&server).await;
    tablet.win(&[], &[1, 2, 3]).await;
    let mut everyone = vec![tablet.json("/me").await];
    let before = stored(&first, &everyone[0]["name"]).await;

    let max = listed.id_of("Max").await;
    for (class, form, fields) in [
        (&listed, "#names", &[("pupil", &*max)][..]),
        (&unlisted, "#join", &[]),
        (&unlisted, "#join", &[]),
    ] {
        let last = everyone.last().unwrap()["name"].as_str().unwrap();
        let question = tablet
            .submit(
                &tablet.get("/join").await,
                "#join",
                &[("code", &class.code)],
            )
            .await;
        assert_eq!(question.text("h1"), format!("Are you {last}?"));
        let page = tablet.follow(&question, "#no").await;
        tablet.submit(&page, form, fields).await.expect_status(200);
        everyone.push(tablet.json("/me").await);
        assert_eq!(everyone.last().unwrap()["class"], class.code);
        assert_eq!(tablet.json("/journey").await["stars"], 0);
    }
    assert_ne!(everyone[2], everyone[3]);
    assert_eq!(stored(&first, &everyone[0]["name"]).await, before);
    for me in everyone {
        tablet
            .post("/join", &[("code", me["code"].as_str().unwrap())])
            .await;
        assert_eq!(tablet.json("/me").await, me);
    }
}

#[tokio::test]
async fn not_me_leads_to_no_class_and_leaves_the_pupils_other_devices_alone() {
    let server = Server::hosted().await;
    let class = Class::with_list(&server, "7B", "Zoe").await;
    let (tablet, phone) = (class.tap(&server, "Zoe").await, server.visitor());
    let me = tablet.json("/me").await;
    phone
        .post("/resume", &[("code", me["code"].as_str().unwrap())])
        .await;
    let page = tablet
        .submit(&tablet.get("/me/forget").await, "#forget", &[])
        .await;
    assert_eq!(
        (
            page.url.as_str(),
            page.attribute("[name=code]", "value").as_str()
        ),
        ("/join", "")
    );
    assert_eq!(phone.json("/me").await, me);

    class
        .lead("/release", &[("pupil", &class.id_of("Zoe").await)])
        .await;
    let undone = tablet.post_json("/me/return", &[]).await;
    assert_eq!(undone.error(), (409, "too-late-to-return".into()));
}

#[tokio::test]
async fn a_child_in_two_classes_goes_between_them_on_their_own_phone() {
    let server = Server::hosted().await;
    let (class, club) = (
        Class::with_list(&server, "7B", "Zoe").await,
        Class::with_list(&server, "Club", "Zoë").await,
    );
    let phone = class.tap(&server, "Zoe").await;
    let page = phone.follow(&open_link(&phone, &club).await, "#yes").await;
    phone
        .submit(&page, "#names", &[("pupil", &club.id_of("Zoë").await)])
        .await;
    for (class, name) in [(&class, "Zoe"), (&club, "Zoë"), (&club, "Zoë")] {
        let question = open_link(&phone, class).await;
        assert_eq!(question.text("h1"), format!("Are you {name}?"));
        phone
            .submit(&question, "#join", &[])
            .await
            .expect_status(200);
        assert_eq!(phone.json("/me").await["class"], class.code);
    }
}

#[tokio::test]
async fn a_program_that_joins_another_class_and_comes_back_finds_the_same_pupil() {
    let server = Server::hosted().await;
    let (class, other) = (
        Class::create(&server, "7B").await,
        Class::create(&server, "8A").await,
    );
    let program = class.pupil(&server).await;
    let me = program.json("/me").await;
    program
        .post_json("/join", &[("code", &other.code)])
        .await
        .expect_status(200);
    assert_eq!(class.teacher_page().await["pupils"][0]["code"], me["code"]);
    program
        .post_json("/join", &[("code", &class.code)])
        .await
        .expect_status(200);
    assert_eq!(program.json("/me").await, me);
}

#[tokio::test]
async fn a_child_who_played_at_home_has_their_own_machine_again_after_leaving() {
    let server = Server::hosted().await;
    let (class, phone) = (
        Class::with_list(&server, "7B", "Zoe").await,
        server.visitor(),
    );
    let game = phone.win(&[("machine", "mine")], &[1, 2, 3]).await;
    let page = open_link(&phone, &class).await;
    phone
        .submit(&page, "#names", &[("pupil", &class.id_of("Zoe").await)])
        .await;
    phone.post("/leave", &[]).await.expect_status(200);
    assert_eq!(
        phone.json("/?machine=mine").await["lesson_count"],
        game["lesson_count"]
    );

    let question = open_link(&phone, &class).await;
    assert_eq!(question.text("h1"), "Are you Zoe?");
    phone.submit(&question, "#join", &[]).await;
    assert_eq!(class.row_of(&phone).await["has_left"], false);
}

#[tokio::test]
async fn an_erased_pupils_other_device_does_not_become_whoever_joins_on_the_first() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let (one, other) = (class.pupil(&server).await, server.visitor());
    let row = class.row_of(&one).await;
    other
        .post("/resume", &[("code", row["code"].as_str().unwrap())])
        .await;
    class
        .lead("/remove", &[("pupil", row["id"].as_str().unwrap())])
        .await;
    one.post("/join", &[("code", &class.code)])
        .await
        .expect_status(200);
    assert!(other.json("/me").await["class"].is_null());
}

#[tokio::test]
async fn a_page_that_the_last_child_left_open_changes_nothing_for_the_next() {
    let server = Server::hosted().await;
    let class = Class::at(&server, "beat-it", 1).await;
    let tablet = class.pupil(&server).await;
    let name = tablet.json("/me").await["name"].take();
    let (question, me, are_you) = (
        tablet.get("/").await,
        tablet.get("/me").await,
        open_link(&tablet, &class).await,
    );
    assert_eq!(question.text("#who bdi"), name);
    let page = tablet.follow(&are_you, "#no").await;
    tablet.submit(&page, "#join", &[]).await.expect_status(200);

    for (page, form) in [(&question, "#answer"), (&me, "#leave"), (&are_you, "#join")] {
        let refusal = tablet.submit(page, form, &[("option", "0")]).await;
        assert!(
            refusal
                .expect_status(409)
                .text("#problem")
                .contains("someone else")
        );
    }
    let next = class.row_of(&tablet).await;
    assert_eq!(
        (&next["answers"], &next["has_left"]),
        (&json!({}), &json!(false))
    );
    let after_going_back = tablet.get(&page.url).await;
    assert_eq!(
        after_going_back.text("h1"),
        format!("Are you {}?", next["name"].as_str().unwrap())
    );
}
