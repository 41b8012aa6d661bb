//! Downloading a backup and restoring it.

use std::fs;

use reqwest::{Method, multipart};
use serde_json::json;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::support::{Actor, Home, Page};

const RELEASED: &[u8] = include_bytes!("../../../fixtures/releases/0.1.0/database.sqlite");

async fn upload(teacher: &Actor, bytes: &[u8]) -> Page {
    let file = multipart::Part::bytes(bytes.to_vec()).file_name("копія (1).db");
    let request = teacher.request(Method::POST, "/host/restore");
    let form = multipart::Form::new().part("file", file);
    Page::from(request.header("accept", "application/json").multipart(form)).await
}

async fn confirm(teacher: &Actor, question: &Page) -> Page {
    let question = question.json();
    let upload = [("upload", question["upload"].as_str().unwrap())];
    teacher.post_json("/host/restore/confirm", &upload).await
}

async fn class_names(teacher: &Actor) -> Vec<String> {
    teacher.get("/classes").await.texts("#classes bdi")
}

/// A database after this statement has been run on it.
async fn altered(home: &Home, bytes: &[u8], statement: &'static str) -> Vec<u8> {
    let file = home.file("altered.db");
    fs::write(&file, bytes).unwrap();
    let mut connection = SqliteConnectOptions::new()
        .filename(&file)
        .connect()
        .await
        .unwrap();
    sqlx::query(statement)
        .execute(&mut connection)
        .await
        .unwrap();
    connection.close().await.unwrap();
    fs::read(file).unwrap()
}

#[tokio::test]
async fn a_backup_is_restored_after_a_question_and_the_replaced_data_is_kept() {
    let home = Home::new();
    let desktop = home.start().await;
    let teacher = desktop.teacher();
    teacher.post("/classes", &[("name", "Before")]).await;
    teacher.win(&[], &[1, 2, 3]).await;
    let download = teacher
        .request(Method::GET, "/host/backup")
        .send()
        .await
        .unwrap();
    let name = download.headers()["content-disposition"].to_str().unwrap();
    let name = name.replace(|it: char| it.is_ascii_digit(), "0");
    assert_eq!(
        name,
        "attachment; filename=\"oncebitten-backup-0000-00-00.db\""
    );
    let backup = download.bytes().await.unwrap();
    teacher.post("/classes", &[("name", "After")]).await;
    teacher.post("/host/lan", &[("open", "true")]).await;

    let question = upload(&teacher, &backup).await.expect_status(200);
    assert_eq!(
        question.json()["backup"],
        json!({ "classes": 1, "games": 1, "lessons": 1 })
    );
    assert_eq!(question.json()["now"]["classes"], 2);
    assert_eq!(
        class_names(&teacher).await.len(),
        2,
        "nothing changes before a yes"
    );
    let done = confirm(&teacher, &question).await.expect_status(200).json();

    assert_eq!(class_names(&teacher).await, ["Before"]);
    assert_eq!(done["open"], true);
    assert_eq!(teacher.json("/memory").await["lesson_count"], 1);
    teacher
        .post("/classes", &[("name", "Later")])
        .await
        .expect_status(200);
    assert_eq!(
        confirm(&teacher, &question).await.json(),
        done,
        "a repeated form gets the first answer"
    );
    assert_eq!(class_names(&teacher).await.len(), 2);

    let replaced = fs::read(done["replaced"].as_str().unwrap()).unwrap();
    let undone = confirm(&teacher, &upload(&teacher, &replaced).await)
        .await
        .json();
    assert!(class_names(&teacher).await.contains(&"After".to_owned()));
    assert_ne!(undone["replaced"], done["replaced"]);
    assert_eq!(
        fs::read(done["replaced"].as_str().unwrap()).unwrap(),
        replaced
    );
}

#[tokio::test]
async fn another_servers_older_database_leaves_this_browser_host() {
    let home = Home::new();
    let mut desktop = home.start().await;
    let teacher = desktop.teacher();
    teacher.get("/").await;

    confirm(&teacher, &upload(&teacher, RELEASED).await)
        .await
        .expect_status(200);

    teacher
        .get("/class/WJ4WJY/teacher")
        .await
        .expect_status(200);
    teacher.win(&[("machine", "mine")], &[1, 2, 3]).await;
    desktop.quit().await;
    home.start()
        .await
        .teacher()
        .get("/class/WJ4WJY")
        .await
        .expect_status(200);
}

#[tokio::test]
async fn a_file_that_will_not_do_is_named_and_changes_nothing() {
    let home = Home::new();
    let desktop = home.start().await;
    let teacher = desktop.teacher();
    teacher.post("/classes", &[("name", "7B")]).await;
    let before = home.data_files();
    let mut scribbled = RELEASED.to_vec();
    scribbled[8 * 4096..10 * 4096].fill(0xAA);
    let future = "INSERT INTO _sqlx_migrations VALUES (9999, 'future', 0, true, x'00', 0)";
    let export = teacher.get("/memory.json").await.body;

    for (file, error) in [
        (vec![], "backup-unknown"),
        (b"\n".to_vec(), "backup-unknown"),
        (export.into_bytes(), "backup-unknown"),
        (vec![7; 12 << 20], "backup-unknown"),
        (
            altered(&home, &[], "CREATE TABLE recipes (name)").await,
            "backup-unknown",
        ),
        (RELEASED[..RELEASED.len() / 2].to_vec(), "backup-damaged"),
        (scribbled, "backup-damaged"),
        (
            altered(&home, RELEASED, "UPDATE classes SET settings = '{'").await,
            "backup-damaged",
        ),
        (altered(&home, RELEASED, future).await, "backup-newer"),
    ] {
        assert_eq!(upload(&teacher, &file).await.error(), (400, error.into()));
        assert_eq!(home.data_files(), before);
    }
    assert_eq!(class_names(&teacher).await, ["7B"]);
}

#[tokio::test]
async fn yes_restores_only_the_file_that_was_asked_about() {
    let home = Home::new();
    let mut desktop = home.start().await;
    let teacher = desktop.teacher();
    let (first, second) = (
        upload(&teacher, RELEASED).await,
        upload(&teacher, RELEASED).await,
    );
    assert_eq!(
        confirm(&teacher, &first).await.error(),
        (409, "backup-gone".into())
    );

    teacher
        .post("/host/restore/cancel", &[])
        .await
        .expect_status(200);
    assert_eq!(confirm(&teacher, &second).await.status, 409);
    assert_eq!(teacher.get("/host/restore").await.url, "/host");
    assert!(class_names(&teacher).await.is_empty());

    upload(&teacher, RELEASED).await.expect_status(200);
    desktop.quit().await;
    assert_eq!(
        home.data_files(),
        [
            "oncebitten.db",
            "oncebitten.db.address",
            "oncebitten.db.lock"
        ]
    );
}

#[tokio::test]
async fn a_database_that_another_program_has_open_is_not_replaced() {
    let home = Home::new();
    let desktop = home.start().await;
    let teacher = desktop.teacher();
    teacher.post("/classes", &[("name", "7B")]).await;
    let mut other = SqliteConnectOptions::new()
        .filename(home.database())
        .connect()
        .await
        .unwrap();
    sqlx::query("SELECT * FROM classes")
        .execute(&mut other)
        .await
        .unwrap();

    let refusal = confirm(&teacher, &upload(&teacher, RELEASED).await).await;

    assert_eq!(refusal.error(), (409, "disk".into()));
    assert_eq!(class_names(&teacher).await, ["7B"]);
    teacher.win(&[], &[1, 2, 3]).await;
}
