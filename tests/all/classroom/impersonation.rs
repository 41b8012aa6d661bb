//! No code, link or cookie lets anyone act as someone else.

use reqwest::Method;

use crate::support::{Class, Page, Server};

#[tokio::test]
async fn a_pupil_cannot_score_as_a_classmate_or_become_the_teacher() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let (ada, ben) = (class.pupil(&server).await, class.pupil(&server).await);
    assert_eq!(
        ben.finish(ada.new_game(&[]).await, &[]).await["practice"],
        true
    );
    assert_eq!(class.projector().await["games"], 0);

    let ada_id = class.row_of(&ada).await["id"].as_str().unwrap().to_owned();
    let forged = server.visitor().request(Method::GET, "/me").header(
        "cookie",
        format!(
            "player{}={ada_id}.AAAAAAAAAAAAAAAAAAAAAA",
            server.cookie_suffix().await
        ),
    );
    assert_eq!(Page::from(forged).await.count("#personal-code"), 0);

    // A teacher who also plays has a personal code, which must not carry the class with it.
    let code = class.teacher.post_json("/me/name", &[]).await.json()["code"]
        .as_str()
        .unwrap()
        .to_owned();
    ben.post("/resume", &[("code", &code)])
        .await
        .expect_status(200);
    assert_eq!(ben.get(&class.path("/teacher")).await.status, 403);
}

#[tokio::test]
async fn the_private_link_brings_the_teacher_back_and_opens_nothing_else() {
    let server = Server::hosted().await;
    let (class, other) = (
        Class::create(&server, "7B").await,
        Class::create(&server, "8A").await,
    );
    let key = class.teacher_key().await;
    let tablet = server.visitor();

    assert_eq!(
        tablet
            .get(&other.path(&format!("/teacher?key={key}")))
            .await
            .status,
        403
    );
    assert_eq!(tablet.get(&format!("/host?key={key}")).await.status, 403);
    assert_eq!(
        tablet
            .get(&class.path(&format!("/teacher?key={}", class.code)))
            .await
            .status,
        403
    );
    assert_eq!(
        tablet
            .get(&class.path(&format!("/teacher?key={key}")))
            .await
            .expect_status(200)
            .url,
        class.path("/teacher")
    );
    let (real, imaginary) = (
        tablet.get(&other.path("")).await,
        tablet.get("/class/AAAAAA").await,
    );
    assert_eq!(
        (real.status, real.text("#problem")),
        (imaginary.status, imaginary.text("#problem"))
    );
}

#[tokio::test]
async fn a_teacher_cannot_follow_a_pupil_into_another_class() {
    let server = Server::hosted().await;
    let (class, other) = (
        Class::create(&server, "7B").await,
        Class::create(&server, "8A").await,
    );
    let ada = class.pupil(&server).await;
    let noted = class.teacher_page().await["pupils"][0]["code"].clone();

    ada.post("/join", &[("code", &other.code)])
        .await
        .expect_status(200);

    let teacher = &class.teacher;
    teacher
        .post("/resume", &[("code", noted.as_str().unwrap())])
        .await
        .expect_status(200);
    assert_eq!(teacher.json("/me").await["class"], class.code);
    teacher
        .post("/join", &[("code", &other.code)])
        .await
        .expect_status(200);
    assert_ne!(
        teacher.json("/me").await["code"],
        ada.json("/me").await["code"]
    );
    assert_eq!(
        other.row_of(&ada).await["code"],
        ada.json("/me").await["code"]
    );
}
