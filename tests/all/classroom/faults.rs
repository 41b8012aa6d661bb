//! What goes wrong in a real room: idle pupils, removed ones, a flood, a leaked link, a bad value.

use std::io::Cursor;

use reqwest::Method;
use serde_json::json;

use super::activity::win;
use crate::support::{Class, Server, in_time, play_by_hints};

#[tokio::test]
async fn with_a_machine_each_progress_is_live_and_named_and_all_are_cleared_or_exported_at_once() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.set(&[("machine_each", "true")]).await;
    let mut idle = Vec::new();
    for _ in 0..8 {
        idle.push(class.pupil(&server).await);
    }
    let ada = class.pupil(&server).await;
    let name = ada.json("/me").await["name"].as_str().unwrap().to_owned();
    assert_eq!(
        class
            .teacher
            .get(&class.path(""))
            .await
            .count("#status small"),
        0
    );
    let game = win(&ada).await;
    assert!(
        class
            .teacher
            .get(&class.path(""))
            .await
            .text("#status")
            .contains(&name)
    );
    let listed = async || class.row_of(&ada).await;
    assert_eq!(
        (
            &listed().await["ways_left"],
            &listed().await["lesson_count"]
        ),
        (&game["ways_left"], &game["lesson_count"])
    );
    let page = format!("/pupil?pupil={}", listed().await["id"].as_str().unwrap());
    let memory = class
        .teacher
        .follow(&class.page(&page).await, "#memory")
        .await;
    let desk = class.page("/settings").await;
    assert!(memory.text(".portrait .tag").starts_with(&name));

    let archive = class
        .teacher
        .request(Method::GET, &desk.attribute("#export-all", "href"))
        .send()
        .await
        .unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(archive.bytes().await.unwrap())).unwrap();
    assert_eq!(archive.len(), 10);
    let ending = format!("{}.json", name.replace(' ', "-"));
    let mut files = (0..archive.len()).map(|index| {
        archive
            .by_index(index)
            .unwrap()
            .name()
            .unwrap()
            .ends_with(&ending)
    });
    let index = files.position(|is_hers| is_hers).unwrap();
    let export = std::io::read_to_string(archive.by_index(index).unwrap()).unwrap();
    assert_eq!(export, ada.get("/memory.json").await.body);

    class
        .teacher
        .submit(&desk, "#clear-all", &[])
        .await
        .expect_status(200);
    assert_eq!(
        (
            listed().await["lesson_count"].clone(),
            class.projector().await["lesson_count"].clone()
        ),
        (json!(0), json!(0))
    );
}

#[tokio::test]
async fn removing_asks_first_takes_many_and_leaves_totals_that_add_up() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let mut pupils = Vec::new();
    for _ in 0..4 {
        pupils.push(class.pupil(&server).await);
        play_by_hints(pupils.last().unwrap()).await;
    }
    let board = pupils[0].get("/").await;
    pupils[3].post("/leave", &[]).await;
    let ids = [
        class.row_of(&pupils[0]).await,
        class.row_of(&pupils[1]).await,
    ];
    let ids = ids.each_ref().map(|row| row["id"].as_str().unwrap());
    assert_eq!(class.page("/pupils").await.count("input[form=ticked]"), 4);
    let question = class
        .teacher
        .get(&class.path(&format!("/remove?pupil={}&pupil={}", ids[0], ids[1])))
        .await;
    assert_eq!(
        (
            question.text("h1").as_str(),
            class.teacher_page().await["pupils"]
                .as_array()
                .unwrap()
                .len()
        ),
        ("Erase 2 pupils?", 4)
    );
    let desk = class.teacher.submit(&question, "#remove", &[]).await;
    assert_eq!(
        (desk.count("#pupils li"), desk.text("#done").as_str()),
        (2, "They are erased, with all their work.")
    );
    let totals = class.teacher_page().await;
    assert_eq!(
        (&totals["games"], &totals["other_games"]),
        (&json!(4), &json!(2))
    );
    pupils[2].get("/").await;
    assert_eq!(
        class
            .teacher
            .get(&class.path(""))
            .await
            .text("#pupil-count"),
        "1 pupil · 4 games"
    );

    let told = pupils[0].submit(&board, "#board", &[("cell", "5")]).await;
    assert_eq!(
        (told.text("h1").as_str(), told.count(".board")),
        ("You are out of the class", 0)
    );
    assert_eq!(
        pupils[0]
            .submit(&told, "#on-my-own", &[])
            .await
            .count(".board"),
        1
    );
    assert_eq!(
        pupils[3].get("/").await.count(".board"),
        1,
        "whoever left needs no telling"
    );
}

#[tokio::test]
async fn a_flood_of_joins_is_shown_and_removed_in_one_step_that_spares_the_class() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = server.visitor();
    ada.submit(&ada.get("/join").await, "#join", &[("code", &class.code)])
        .await;
    assert_eq!(
        class
            .teacher
            .get(&class.path("/teacher"))
            .await
            .count("#flood"),
        0
    );
    let program = crate::support::plain_client();
    let join = || {
        program
            .post(server.url("/join"))
            .form(&[("code", &class.code)])
            .send()
    };
    futures_util::future::join_all((0..120).map(|_| join())).await;

    let desk = class.teacher.get(&class.path("/teacher")).await;
    let flood = class.teacher_page().await["flood"].as_u64().unwrap();
    assert!(
        flood >= 40
            && desk
                .text("#flood")
                .starts_with(&format!("{flood} pupils joined"))
    );
    let after = class.teacher.submit(&desk, "#flood", &[]).await;
    assert_eq!(after.count("#grid tr[id]") as u64, 121 - flood);
    assert_eq!(ada.json("/me").await["class"], class.code);
    assert_eq!(join().await.unwrap().status(), 403);
}

#[tokio::test]
async fn the_private_link_is_saved_as_a_file_and_renewing_it_signs_everyone_else_out() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "<7B>").await;
    let desk = class.page("/settings").await;
    assert_eq!(desk.count("details:not([open]) img[src*='remote.svg']"), 1);
    let file = class.teacher.follow(&desk, "#save-link").await;
    assert!(
        file.headers["content-disposition"]
            .to_str()
            .unwrap()
            .starts_with("attachment")
            && file.text("a").starts_with("<7B>")
    );
    let path = |link: String| link[link.find("/class").unwrap()..].to_owned();
    let (old, phone) = (path(file.attribute("a", "href")), server.visitor());
    assert_eq!(
        phone.get(&old).await.expect_status(200).url,
        class.path("/teacher")
    );

    let renewed = class
        .teacher
        .submit(&desk, "#renew", &[])
        .await
        .expect_status(200);
    server.restart().await;
    assert_eq!(
        (
            phone.get(&class.path("/teacher")).await.status,
            phone.get(&old).await.status
        ),
        (403, 403)
    );
    phone
        .get(&path(renewed.attribute("#private-link", "href")))
        .await
        .expect_status(200);
    class.teacher_page().await;
}

#[tokio::test]
async fn settings_with_one_bad_value_save_nothing_and_come_back_as_typed() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let (desk, before) = (class.page("/settings").await, class.teacher_page().await);
    let long = "x".repeat(41);
    for (bad, marked) in [
        (&[("board", "15x15x5")][..], "opponent"),
        (&[("name", &long)], "name"),
        (&[("width", "3"), ("height", "3"), ("line", "5")], "width"),
    ] {
        let typed = [
            &[
                ("name", "8A"),
                ("typed_names", "true"),
                ("first", "machine"),
            ],
            bad,
        ]
        .concat();
        let page = class
            .teacher
            .submit(&desk, "#settings", &typed)
            .await
            .expect_status(400);
        assert_eq!(
            (
                page.attribute("[aria-invalid]", "name").as_str(),
                page.count("#problem") > page.count("details:not([open]) #problem")
            ),
            (marked, true)
        );
        let fields = page.form("#settings").1;
        for (name, _) in &typed {
            let sent = typed.iter().rfind(|(other, _)| other == name).unwrap().1;
            assert_eq!(
                fields.iter().rfind(|(other, _)| other == name).unwrap().1,
                sent
            );
        }
        assert_eq!(class.teacher_page().await, before);
    }
}

#[tokio::test]
async fn the_projector_says_why_when_the_ways_to_win_rise() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    let mut before = class.projector().await["ways_left"].as_u64();
    in_time("the ways to win rise", async {
        loop {
            let now = win(&ada).await["ways_left"].as_u64();
            let says_why = class.teacher.get(&class.path("")).await.count("#ways-rose") == 1;
            assert!(now > Some(0), "they never rose");
            if now > before {
                return assert!(says_why);
            }
            before = now;
        }
    })
    .await;
}
