//! What each release stored and handed out still works. A fixture here is never edited: a release
//! that changes the tables adds a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::classroom::activity::answer;
use crate::memory::command_line::run;
use crate::support::{Class, Page, Server, plain_client, play_by_hints, until_ended};

pub const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/releases");
const FLAGS: [&str; 2] = ["--public-url", "http://games.test"];

/// Makes a request such as `GET /memory`.
pub async fn ask(server: &Server, cookie: &str, request: &str) -> Value {
    let (method, path) = request.split_once(' ').unwrap();
    // The recordings have each cookie's value under its name without the server's suffix.
    let (name, value) = cookie.split_once('=').unwrap();
    let name = name.split('-').next().unwrap();
    let cookie = format!("{name}{}={value}", server.cookie_suffix().await);
    let request = server
        .visitor()
        .request(method.parse().unwrap(), path)
        .header("cookie", cookie);
    Page::from(request.header("accept", "application/json"))
        .await
        .expect_status(200)
        .json()
}

/// Whether `now` has all that `then` had. It may have gained fields.
fn covers(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(name, then)| now.get(name).is_some_and(|now| covers(now, then))),
        // The list of opponents may have grown.
        (Value::Array(now), Value::Array(then))
            if then.iter().any(|it| it["learns"].is_boolean()) =>
        {
            then.iter()
                .all(|then| now.iter().any(|now| covers(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| covers(now, then))
        }
        _ => now == then,
    }
}

pub fn releases() -> Vec<PathBuf> {
    let folders = fs::read_dir(RELEASES).unwrap();
    let releases: Vec<_> = folders.map(|it| it.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

pub fn folder_with(release: &Path) -> TempDir {
    let folder = TempDir::new().unwrap();
    let database = fs::read(release.join("database.sqlite")).unwrap();
    fs::write(folder.path().join("oncebitten.db"), database).unwrap();
    folder
}

/// Repeats the requests that a release recorded. They go in order, since some change things.
async fn gives_its_answers(server: &Server, release: &Path) {
    let answers = fs::read_to_string(release.join("answers.jsonl")).unwrap();
    for line in answers.lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let [cookie, request] = ["cookie", "request"].map(|name| then[name].as_str().unwrap());
        let now = ask(server, cookie, request).await;
        assert!(covers(&now, &then["answer"]), "{request} now answers {now}");
    }
}

#[tokio::test]
async fn each_releases_database_cookies_addresses_and_export_still_open() {
    for release in releases() {
        let server = Server::start_in(folder_with(&release), &FLAGS).await;
        gives_its_answers(&server, &release).await;

        let fresh = Server::start().await;
        let export = fs::read(release.join("export.json")).unwrap();
        Page::from(
            fresh
                .visitor()
                .request(Method::POST, "/memory/import")
                .body(export),
        )
        .await
        .expect_status(200);
        for opponent in ["learner", "rote", "classic", "menace"] {
            let path = format!("/memory?opponent={opponent}");
            let (imported, kept) = (
                fresh.visitor().json(&path).await,
                server.visitor().json(&path).await,
            );
            assert_eq!(imported["ways_to_win"], kept["ways_to_win"], "{opponent}");
        }
    }
}

/// Only a writer migrates the file, since the earlier release may still be serving it.
#[tokio::test]
async fn commands_that_only_read_leave_each_releases_database_as_it_is() {
    for release in releases() {
        let folder = folder_with(&release);
        let run = async |arguments| run(folder.path(), arguments).await.unwrap();
        let export = fs::read_to_string(release.join("export.json")).unwrap();
        assert_eq!(run("export").await, export);
        run("backup copy.db").await;
        assert_eq!(run("export --database copy.db").await, export);
        assert_eq!(run("key").await, run("key --database copy.db").await);
        run("prune --dry-run").await;
        assert_eq!(
            fs::read(folder.path().join("oncebitten.db")).unwrap(),
            fs::read(release.join("database.sqlite")).unwrap()
        );
    }
}

#[tokio::test]
async fn each_releases_database_is_whole_after_any_command_that_writes() {
    for release in releases() {
        for command in [
            "prune --older-than 36500",
            "train --games 1 --machine own-1",
            "restore copy.db",
        ] {
            let folder = folder_with(&release);
            fs::copy(
                folder.path().join("oncebitten.db"),
                folder.path().join("copy.db"),
            )
            .unwrap();
            run(folder.path(), command).await.unwrap();
            let export = fs::read_to_string(release.join("export.json")).unwrap();
            assert_eq!(run(folder.path(), "export").await.unwrap(), export);
            gives_its_answers(&Server::start_in(folder, &FLAGS).await, &release).await;
        }
    }
}

/// The recorded requests then undo the clear.
#[tokio::test]
async fn the_first_releases_uncompressed_clear_is_compressed_once() {
    let release = Path::new(RELEASES).join("0.1.0");
    let mut server = Server::start_in(folder_with(&release), &FLAGS).await;
    server.restart().await;
    let gzipped = "SELECT count(*) FROM cleared_parts WHERE hex(bytes) LIKE '1F8B%'";
    assert_eq!(server.count(gzipped).await, 1);
    assert_eq!(
        server
            .count("SELECT count(*) FROM uncompressed_parts")
            .await,
        0
    );
    gives_its_answers(&server, &release).await;
}

#[tokio::test]
#[ignore = "writes this version's fixture: run it once, for a release that changes the tables"]
async fn record_this_release() {
    let folder = format!("{RELEASES}/{}", env!("CARGO_PKG_VERSION"));
    fs::create_dir(&folder).unwrap();
    let mut server = Server::start_with(&FLAGS).await;
    let host = server.host().await;
    let cookie_of = async |code: &Value| {
        let client = plain_client();
        let answer = client
            .post(server.url("/resume"))
            .json(&json!({ "code": code }))
            .send()
            .await
            .unwrap();
        answer.headers()["set-cookie"]
            .to_str()
            .unwrap()
            .split(';')
            .next()
            .unwrap()
            .to_owned()
    };

    let rewards = [("opponent", "menace"), ("rewards", "2,2,-1")];
    host.post("/memory/rewards", &rewards)
        .await
        .expect_status(200);
    let mut requests = Vec::new();
    for memory in [
        "opponent=learner",
        "opponent=rote",
        "opponent=classic",
        "opponent=menace",
        "opponent=planner&board=7x7x4",
        "opponent=network",
    ] {
        let plan = format!("/train?{memory}&games=12&sparring=forker");
        let run = host.post(&plan, &[]).await.expect_status(200);
        until_ended(&host, &run.url).await;
        requests.push(format!("GET /memory?{memory}"));
        // Another processor may round a network's figures differently.
        if memory != "opponent=network" {
            requests.push(format!("GET /analyse?{memory}&moves=1"));
        }
    }
    host.win(&[("machine", "mine")], &[1, 2, 3]).await;
    host.post("/clear", &[("machine", "mine")])
        .await
        .expect_status(200);
    let unfinished = host
        .about_to_win(&[("opponent", "random")], &[1, 2, 3])
        .await["url"]
        .as_str()
        .unwrap()
        .to_owned();
    let hosts_cookie =
        cookie_of(&host.post_json("/me/name", &[("name", "Ґ 李")]).await.json()["code"]).await;
    requests.extend(
        [
            "GET /me",
            "GET /records",
            "GET /journey",
            "POST /clear/undo?machine=mine",
            "GET /memory?machine=mine",
        ]
        .map(String::from),
    );
    requests.extend([
        format!("GET {unfinished}"),
        format!("POST {unfinished}&cell=3"),
    ]);
    let mut requests: Vec<_> = requests
        .into_iter()
        .map(|request| (hosts_cookie.clone(), request))
        .collect();

    let class = Class::create(&server, "7B").await;
    class
        .set(&[("typed_names", "true"), ("locked", "false")])
        .await;
    let pupil = class.pupil(&server).await;
    play_by_hints(&pupil).await;
    let pupils_cookie = cookie_of(
        &pupil
            .post_json("/me/name", &[("name", "A pupil")])
            .await
            .json()["code"],
    )
    .await;
    let in_class = [
        "GET /memory".to_owned(),
        format!("GET {}", class.path("")),
        format!("POST /clear?key={}", class.teacher_key().await),
    ];
    requests.extend(in_class.map(|request| (pupils_cookie.clone(), request)));

    let class = Class::create(&server, "7C").await;
    let pupil = class.pupil(&server).await;
    let pupils_cookie = cookie_of(&pupil.json("/me").await["code"]).await;
    class.lead("/activity", &[("activity", "good-data")]).await;
    class.go_to(1).await;
    let guess = pupil.json("/").await["questions"][0]["id"].take();
    answer(&pupil, guess.as_str().unwrap(), 1)
        .await
        .expect_status(200);
    class.go_to(2).await;
    for (verb, field) in [
        ("/train", ("trainers", "first-free:200")),
        ("/exam", ("guess", "90")),
    ] {
        pupil
            .post(&class.path(verb), &[field])
            .await
            .expect_status(200);
    }
    class.go_to(4).await;
    play_by_hints(&pupil).await;
    class.go_to(5).await;
    let in_a_run = ["GET /".to_owned(), format!("GET {}", class.path(""))];
    requests.extend(in_a_run.map(|request| (pupils_cookie.clone(), request)));
    let signed_in = plain_client()
        .get(server.url(&server.sign_in_path()))
        .send()
        .await
        .unwrap();
    let cookies = signed_in.headers().get_all("set-cookie").iter();
    let mut cookies = cookies.map(|it| it.to_str().unwrap().split(';').next().unwrap());
    let host_cookie = cookies
        .find(|it| it.starts_with("host-"))
        .unwrap()
        .to_owned();
    requests.push((host_cookie, format!("GET {}", class.path("/teacher"))));

    fs::write(
        format!("{folder}/export.json"),
        host.get("/memory.json").await.body,
    )
    .unwrap();
    server.stop().await;
    fs::write(
        format!("{folder}/database.sqlite"),
        fs::read(server.database()).unwrap(),
    )
    .unwrap();
    server.resume().await;
    let mut answers = String::new();
    for (cookie, request) in requests {
        let mut answer = ask(&server, &cookie, &request).await;
        remove_wording(&mut answer);
        answers += &format!(
            "{}\n",
            json!({ "request": request, "cookie": cookie, "answer": answer })
        );
    }
    fs::write(format!("{folder}/answers.jsonl"), answers).unwrap();
}

/// Sentences may be improved in a later release, and who is quiet depends on the clock.
fn remove_wording(answer: &mut Value) {
    match answer {
        Value::Object(fields) => {
            let wording = ["text", "remark", "title", "label", "goal", "note", "about"];
            fields.retain(|name, _| !wording.contains(&name.as_str()) && name != "is_quiet");
            fields.values_mut().for_each(remove_wording);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_wording),
        _ => {}
    }
}
