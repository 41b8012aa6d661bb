//! Cards, renewing a code, merging two pupils, and downloading or erasing one.

use serde_json::{Value, json};

use super::activity::{OWN, PREDICT, TICKET, answer};
use crate::support::{Class, Server};

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[tokio::test]
async fn a_card_signs_its_pupil_in_at_any_time_until_the_code_is_renewed() {
    let server = Server::start_with(&["--public-url", "http://games.test"]).await;
    let class = Class::create(&server, "7B").await;
    class.add("Zoe Kim\nAda Lovelace").await;
    class.set(&[("locked", "true")]).await;
    let cards = class.page("/passes").await;
    assert_eq!(
        (cards.texts("#passes h2"), cards.count("#passes svg")),
        (vec!["Ada".into(), "Zoe".into()], 2)
    );
    let card = class.teacher.json(&class.path("/passes")).await["passes"][1].take();
    assert_eq!(
        cards.texts("#passes .code")[1].replace(' ', ""),
        card["code"]
    );

    let (phone, path) = (
        server.visitor(),
        text(&card["url"])
            .strip_prefix("http://games.test")
            .unwrap(),
    );
    let question = phone.get(path).await;
    assert_eq!(
        (question.text("h1"), &phone.json("/me").await["class"]),
        ("Are you Zoe?".into(), &Value::Null)
    );
    phone
        .submit(&question, "#join", &[])
        .await
        .expect_status(200);
    phone.win(&[], &[1, 2, 3]).await;

    let page = class
        .page(&format!("/pupil?pupil={}", class.id_of("Zoe").await))
        .await;
    let renewed = class.teacher.submit(&page, "#renew-code", &[]).await;
    assert!(phone.json("/me").await["class"].is_null());
    phone
        .post("/join", &[("code", text(&card["code"]))])
        .await
        .expect_status(404);
    phone
        .post("/join", &[("code", &renewed.text("#personal-code"))])
        .await;
    assert_eq!(phone.json("/").await["score"]["wins"], 1);
}

#[tokio::test]
async fn merging_keeps_the_games_answers_machines_codes_and_devices_of_both() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.set(&[("machine_each", "true")]).await;
    let tablet = class.pupil(&server).await;
    let animal = class.row_of(&tablet).await;
    let free_play = tablet.win(&[], &[1, 2, 3]).await["lesson_count"].take();
    class.add("Zoe Kim\t007").await;
    class.lead("/activity", &[("activity", "beat-it")]).await;
    let phone = class.tap(&server, "Zoe").await;
    class.go_to(PREDICT).await;
    answer(&tablet, "defeats", 1).await.expect_status(200);
    class.go_to(OWN).await;
    tablet.win(&[], &[1, 2, 3]).await;
    phone.win(&[], &[1, 5, 9]).await;
    class.go_to(TICKET).await;
    answer(&tablet, "sure", 0).await.expect_status(200);
    answer(&phone, "sure", 2).await.expect_status(200);

    let zoe = class.row("Zoe").await;
    let question = class
        .page(&format!(
            "/merge?pupil={}&pupil={}",
            text(&animal["id"]),
            text(&zoe["id"])
        ))
        .await;
    assert_eq!(question.texts("main form button"), ["Yes, keep Zoe"]);
    let done = class.teacher.submit(&question, "main form", &[]).await;
    assert_eq!(done.texts("#pupils a > bdi"), ["Zoe"]);

    for _ in 0..2 {
        class.go_to(OWN).await;
        let merged = class.row("Zoe").await;
        assert_eq!(
            (&merged["wins"], &merged["answers"]),
            (&json!(2), &json!({"defeats": 1, "sure": 2}))
        );
        assert_eq!(
            (&merged["code"], &merged["school_id"]),
            (&zoe["code"], &json!("007"))
        );
        let machine = format!("/memory.json?machine={}", text(&merged["machine"]));
        let export = class.teacher.json(&machine).await;
        assert_eq!(
            export["memories"][0]["lost_games"]
                .as_array()
                .unwrap()
                .len(),
            2
        );
        assert_eq!(export["memories"][0]["totals"]["people"]["losses"], 2);
        let by_old_code = server.visitor();
        by_old_code
            .post("/join", &[("code", text(&animal["code"]))])
            .await;
        for browser in [&tablet, &phone, &by_old_code] {
            assert_eq!(browser.json("/me").await["code"], zoe["code"]);
        }
        server.restart().await;
    }
    class.lead("/activity", &[("activity", "none")]).await;
    assert_eq!(phone.json("/").await["lesson_count"], free_play);
    assert_eq!(class.teacher_page().await["other_games"], 0);

    class.lead("/code", &[("pupil", text(&zoe["id"]))]).await;
    tablet
        .post("/join", &[("code", text(&animal["code"]))])
        .await
        .expect_status(404);
    class.lead("/delete", &[]).await;
    assert_eq!(server.count("SELECT count(*) FROM players").await, 0);
}

#[tokio::test]
async fn merging_keeps_every_try_and_refuses_any_but_two_pupils_of_the_class() {
    let server = Server::hosted().await;
    let (class, other_class) = (
        Class::at(&server, "rewards", 2).await,
        Class::with_list(&server, "8A", "Max").await,
    );
    let mut ids = Vec::new();
    for rewards in ["3,1,-1", "0,0,3"] {
        let pupil = class.pupil(&server).await;
        class
            .work(&pupil, "train", &[("rewards", rewards)])
            .await
            .expect_status(200);
        ids.push(text(&class.row_of(&pupil).await["id"]).to_owned());
    }
    let merge = async |other: &str| {
        class
            .lead("/merge", &[("keep", &ids[0]), ("other", other)])
            .await
    };
    assert_eq!(merge(&ids[0]).await.error(), (400, "same-pupil".into()));
    let max = other_class.id_of("Max").await;
    assert_eq!(merge(&max).await.error(), (404, "unknown-pupil".into()));
    class.lead("/remove", &[("pupil", &max)]).await;
    assert_eq!(class.lead("/code", &[("pupil", &max)]).await.status, 404);
    other_class.tap(&server, "Max").await;

    let merged = merge(&ids[1]).await.expect_status(200).json();
    assert_eq!(
        merged["pupils"][0]["logbook"]["rewards"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert_eq!(merge(&ids[1]).await.status, 404);
}

#[cfg(unix)]
#[tokio::test]
async fn one_pupils_data_is_downloaded_whole_and_erased_without_a_trace() {
    use crate::host::erasure::holds;

    let server = Server::hosted().await;
    let class = Class::with_list(
        &server,
        "7B",
        "Quokka Wombat\tnumbat@x.test\nAda Lovelace\tada@x.test",
    )
    .await;
    let (pupil, ada) = (
        class.tap(&server, "Quokka").await,
        class.tap(&server, "Ada").await,
    );
    pupil.win(&[], &[1, 2, 3]).await;
    class.lead("/activity", &[("activity", "beat-it")]).await;
    class.go_to(OWN).await;
    let game = pupil.win(&[], &[1, 2, 3]).await;
    class.go_to(TICKET).await;
    for browser in [&pupil, &ada] {
        answer(browser, "sure", 2).await.expect_status(200);
    }

    let id = class.id_of("Quokka").await;
    let file = class
        .teacher
        .follow(
            &class.page(&format!("/pupil?pupil={id}")).await,
            "#download",
        )
        .await;
    assert!(!file.body.contains("Ada"));
    let file = file.json();
    assert_eq!(
        [&file["name"], &file["full_name"], &file["school_id"]],
        ["Quokka", "Quokka Wombat", "numbat@x.test"]
    );
    assert_eq!(
        (
            file["games"].as_array().unwrap().len(),
            &file["runs"][0]["scores"][0]["wins"]
        ),
        (2, &json!(1))
    );
    assert_eq!(
        file["runs"][0]["answers"],
        json!([{"question": "sure", "option": 2, "text": null, "is_right": true, "game": null}])
    );
    assert_eq!(
        file["machines"][text(&game["machine"])]["format"],
        "oncebitten-memory"
    );

    assert!(holds(&server, "Wombat").await);
    class
        .lead("/remove", &[("pupil", &id)])
        .await
        .expect_status(200);
    server.until_none("SELECT count(*) FROM erasure").await;
    for trace in ["Quokka", "Wombat", "numbat"] {
        assert!(!holds(&server, trace).await, "{trace}");
    }
    let theirs = "SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM answers) - 2
                       + (SELECT count(*) FROM lost_games WHERE player <> 0) + (SELECT count(*) FROM games WHERE player <> 0)
                       + (SELECT count(*) FROM machines WHERE id GLOB 'class-*-run1-*')";
    server.until_none(theirs).await;
}

#[tokio::test]
async fn erasing_ends_the_code_and_spares_only_what_a_child_did_before_joining_by_themselves() {
    for action in ["/remove", "/delete"] {
        let server = Server::hosted().await;
        let class = Class::create(&server, "7B").await;
        let from_home = server.visitor();
        from_home.win(&[("machine", "mine")], &[1, 2, 3]).await;
        from_home.post("/join", &[("code", &class.code)]).await;
        class.add("Zoe Kim").await;
        class.lead("/names", &[]).await;
        let zoe = class.tap(&server, "Zoe").await;
        zoe.post("/leave", &[]).await;
        zoe.win(&[("machine", "mine")], &[1, 2, 3]).await;

        let page = class.teacher_page().await;
        let rows = page["pupils"].as_array().unwrap();
        for row in rows {
            class.lead(action, &[("pupil", text(&row["id"]))]).await;
        }
        for row in rows {
            let by_code = [("code", text(&row["code"]))];
            let answer = server.visitor().post("/join", &by_code).await;
            answer.expect_status(404);
        }
        for (browser, wins) in [(from_home, 1), (zoe, 0)] {
            let home = browser.json("/?machine=mine").await;
            assert_eq!(
                (&home["score"]["wins"], home["lesson_count"] == 0),
                (&json!(wins), wins == 0),
                "{action}"
            );
        }
    }
}

#[tokio::test]
async fn a_full_name_and_an_id_can_be_corrected_and_the_id_deleted() {
    let server = Server::hosted().await;
    let class = Class::with_list(&server, "7B", "Zoe Kin\t007").await;
    let page = class
        .page(&format!("/pupil?pupil={}", class.id_of("Zoe").await))
        .await;
    for (id, stored) in [("008", json!("008")), ("", Value::Null)] {
        let fields = [("full_name", "Zoe Kim"), ("school_id", id)];
        class
            .teacher
            .submit(&page, "#rename", &fields)
            .await
            .expect_status(200);
        let row = class.row("Zoe").await;
        assert_eq!(
            (&row["full_name"], &row["school_id"]),
            (&json!("Zoe Kim"), &stored)
        );
    }
}
