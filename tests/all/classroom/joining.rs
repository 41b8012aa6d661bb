//! Codes, names, and staying the same pupil.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Class, Server};

#[tokio::test]
async fn a_code_may_be_typed_any_way_and_joining_twice_makes_one_pupil() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    assert!(
        !class
            .code
            .contains(['0', 'O', '1', 'I', 'L', '5', 'S', '8', 'B', '2', 'Z'])
    );
    let ada = server.visitor();
    let page = ada.get(&format!("/join?code={}", class.code)).await;
    assert_eq!(
        class.projector().await["pupils"],
        json!([]),
        "following the QR code stores nothing"
    );

    join_all((0..4).map(|_| ada.submit(&page, "#join", &[]))).await;
    let me = ada.json("/me").await;
    let (head, tail) = class.code.split_at(3);
    let full_width: String = class
        .code
        .chars()
        .filter_map(|letter| char::from_u32(u32::from(letter) + 0xFEE0))
        .collect();
    let cyrillic = class
        .code
        .replace('C', "с")
        .replace('H', "Н")
        .replace('K', "к")
        .replace('M', "м")
        .replace('X', "х");
    for typed in [
        class.code.to_lowercase(),
        format!(" {head} {tail}\u{a0}"),
        format!("{head}-{tail}"),
        full_width,
        cyrillic,
    ] {
        ada.post("/leave", &[]).await;
        assert_eq!(ada.json("/").await["machine"], "shared");
        ada.post("/join", &[("code", &typed)])
            .await
            .expect_status(200);
        assert_eq!(ada.json("/me").await, me, "{typed}");
    }
    assert_eq!(
        class.projector().await["pupils"],
        json!([{ "name": me["name"], "has_left": false }])
    );
    assert_eq!(ada.json("/").await["opponent"], "rote");
}

#[tokio::test]
async fn names_are_drawn_unless_the_teacher_allows_or_does_the_typing() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    let drawn = ada.json("/me").await["name"].clone();
    assert_ne!(ada.post_json("/me/name", &[]).await.json()["name"], drawn);
    assert_eq!(
        ada.post_json("/me/name", &[("name", "Ada")]).await.error(),
        (403, "no-typed-names".into())
    );

    class.set(&[("typed_names", "true")]).await;
    assert_eq!(
        ada.post_json("/me/name", &[("name", " Ada \n\u{202E}L ")])
            .await
            .json()["name"],
        "Ada L"
    );
    for (name, refusal) in [
        ("ada l", (409, "name-taken")),
        (&"я".repeat(41), (400, "long-name")),
        ("\u{200B}", (400, "empty-name")),
    ] {
        assert_eq!(
            ben.post_json("/me/name", &[("name", name)]).await.error(),
            (refusal.0, refusal.1.into())
        );
    }
    ben.post("/me/name", &[("name", &"я".repeat(40))])
        .await
        .expect_status(200);

    let teacher_page = class
        .page(&format!("/pupil?pupil={}", class.id_of("Ada L").await))
        .await;
    class
        .teacher
        .submit(&teacher_page, "#rename", &[("name", "Lovelace")])
        .await
        .expect_status(200);
    assert_eq!(ada.json("/me").await["name"], "Lovelace");
}

#[tokio::test]
async fn a_personal_code_resumes_a_player_with_score_and_machine() {
    let server = Server::hosted().await;
    let ada = server.visitor();
    let game = ada.win(&[("machine", "mine")], &[1, 2, 3]).await;
    assert_eq!(ada.json("/me").await["code"], json!(null));
    let me = ada.post_json("/me/name", &[("name", "Ada")]).await.json();
    let code = me["code"].as_str().unwrap().to_lowercase();

    ada.post("/me/forget", &[]).await;
    assert_eq!(ada.json("/").await["score"]["wins"], 0);

    for (device, path) in [(ada, "/resume"), (server.visitor(), "/join")] {
        device
            .post(path, &[("code", &code)])
            .await
            .expect_status(200);
        let home = device.json("/?machine=mine").await;
        assert_eq!(
            (&home["machine"], &home["score"], &home["lesson_count"]),
            (&game["machine"], &game["score"], &game["lesson_count"])
        );
        assert_eq!(device.json("/me").await, me);
    }
}

#[tokio::test]
async fn a_locked_class_takes_back_its_own_pupils_only() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    class.set(&[("locked", "true")]).await;
    ada.post("/leave", &[]).await;
    ada.post("/join", &[("code", &class.code)])
        .await
        .expect_status(200);
    assert_eq!(
        server
            .visitor()
            .post_json("/join", &[("code", &class.code)])
            .await
            .error(),
        (403, "locked".into())
    );
}

#[tokio::test]
async fn a_guesser_is_slowed_while_the_school_around_them_joins_until_the_class_is_full() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "Everyone").await;
    let guesser = server.visitor();
    guesser.get("/join").await;
    let answers =
        join_all((0..400).map(|_| guesser.post_json("/join", &[("code", "AAAAAA")]))).await;
    assert!(answers.iter().filter(|answer| answer.status == 429).count() > 350);

    for _ in 0..10 {
        join_all((0..50).map(|_| class.pupil(&server))).await;
    }
    let mut names: Vec<_> = class.projector().await["pupils"]
        .as_array()
        .unwrap()
        .iter()
        .map(ToString::to_string)
        .collect();
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 500);
    let refusal = server
        .visitor()
        .post("/join", &[("code", &class.code)])
        .await
        .expect_status(409);
    assert!(refusal.text("#problem").contains("500 pupils"));
}

#[tokio::test]
async fn guessing_without_cookies_is_slowed_too() {
    let server = Server::hosted().await;
    let guesser = server.visitor();
    let mut statuses = Vec::new();
    while !statuses.contains(&429) && statuses.len() < 2_000 {
        statuses.push(
            guesser
                .post_json("/resume", &[("code", "AAAAAAAAA")])
                .await
                .status,
        );
    }
    assert_eq!((statuses[0], statuses[statuses.len() - 1]), (404, 429));
}

#[tokio::test]
async fn a_server_holds_a_thousand_classes() {
    let mut server = Server::hosted().await;
    server.stop().await;
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
                INSERT INTO classes (id, code, name, settings) SELECT i, i, 'a class', '{}' FROM n";
    sqlx::query(fill)
        .execute(&mut server.sql().await)
        .await
        .unwrap();
    server.resume().await;
    let host = server.host().await;
    host.post("/classes", &[]).await.expect_status(200);
    assert!(
        host.post("/classes", &[])
            .await
            .expect_status(409)
            .text("#problem")
            .contains("1,000 classes")
    );
}

#[tokio::test]
async fn with_open_classes_anyone_may_teach_several() {
    let server = Server::start_with(&["--host-key", "the host's own key", "--open-classes"]).await;
    let teacher = server.visitor();
    for name in ["7B", "7A"] {
        teacher
            .post("/classes", &[("name", name)])
            .await
            .expect_status(200);
    }
    let page = teacher.get("/classes").await;
    assert_eq!(page.texts("#classes b"), ["7A", "7B"]);
    assert_eq!(
        server.visitor().json("/classes").await["classes"],
        json!([])
    );
    assert_eq!(
        teacher
            .submit(&page, "#sign-out", &[])
            .await
            .count("#classes"),
        0
    );
}
