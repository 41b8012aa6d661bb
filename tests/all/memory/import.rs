//! Importing exports: good ones, damaged ones and untrue ones.

use reqwest::Method;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use super::{OLD_TABLE, count, import, report, upload};
use crate::support::{Page, Server, train};

/// X won 1, 2, 3 while O played 4, 5.
fn one_lesson() -> Value {
    let tally = |losses| json!({ "wins": 0, "draws": 0, "losses": losses });
    json!({ "format": "oncebitten-memory", "version": 1, "memories": [{
        "opponent": "learner", "board": "3x3x3", "seed": "7", "next_id": 3,
        "totals": { "people": tally(1), "training": tally(0), "lessons": 1 },
        "lost_games": [{ "id": 1, "moves": [1, 4, 2, 5, 3], "origin": "person" }],
        "lessons": [{
            "id": 2, "lost_game": 1, "position": "XX./OO./...",
            "winning_move": 3, "held": [1, 2], "open": [3], "moves_to_win": 1,
        }],
    }]})
}

fn with(pointer: &str, value: Value) -> String {
    let mut file = one_lesson();
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string()
}

#[tokio::test]
async fn an_import_merges_and_says_what_it_added_and_skipped() {
    let server = Server::start().await;
    let ada = server.visitor();
    ada.win(&[], &[1, 5, 9]).await;
    let known = count(&ada.json("/memory").await["lessons"]);
    let file = ada.get("/memory.json").await;
    assert!(
        file.headers["content-disposition"]
            .to_str()
            .unwrap()
            .starts_with("attachment")
    );
    assert!(file.body.contains("\"person\"") && !file.body.contains("player"));

    let page = upload(&ada, "text/html", one_lesson().to_string(), &[]).await;
    assert_eq!(
        page.texts("#report .added"),
        ["Added 1 lesson.", "Added 1 lost game."]
    );
    assert!(
        page.text("#report .skipped")
            .starts_with("Skipped the learning curve. Only an empty")
    );
    assert_eq!(page.count("#lessons .lesson"), known + 1);
    assert_eq!(
        ada.json("/analyse?moves=7,5,8").await["candidates"],
        json!([9])
    );

    let before = ada.json("/memory.json").await;
    let again = report(&ada, one_lesson().to_string(), "shared").await;
    let skipped = json!({ "kind": "lesson", "why": "already-known", "count": 1, "numbers": [2] });
    assert_eq!(again["skipped"][1], skipped);
    assert_eq!(ada.json("/memory.json").await, before);
}

#[tokio::test]
async fn an_export_may_be_saved_again_by_any_editor() {
    let server = Server::start().await;
    let pretty = serde_json::to_string_pretty(&one_lesson()).unwrap();
    let marked = format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n"));
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edited = [
        pretty.replace(": 1", ": 1.0"),
        pretty.replace(": 1", ": \"1\""),
        pretty.replace("\n  ]", ",\n  ]"),
        pretty.replace("\"person\"", "null"),
        format!("// From Monday's class\n{pretty}"),
        format!("```json\n{pretty}\n```"),
        marked,
    ];
    for file in edited.map(String::into_bytes).into_iter().chain([wide]) {
        let ada = server.visitor();
        ada.get("/").await;
        let request = ada.request(Method::POST, "/memory/import?machine=mine");
        let memory = Page::from(request.header("accept", "application/json").body(file))
            .await
            .json();
        assert_eq!(
            (&memory["lessons"][0]["held"], &memory["games"]),
            (&json!([1, 2]), &json!(1))
        );
    }
}

#[tokio::test]
async fn what_is_untrue_or_impossible_is_skipped() {
    let server = Server::start().await;
    let false_lesson = json!({
        "id": 2, "lost_game": 1, "position": "X../O../...",
        "winning_move": 2, "held": [1], "open": [2, 3], "moves_to_win": 2,
    });
    for (pointer, value, kind, why) in [
        ("lessons/0", false_lesson, "lesson", "does-not-hold-up"),
        ("lessons/0/held", json!([1]), "lesson", "malformed"),
        ("lessons/0/winning_move", json!(400), "lesson", "malformed"),
        (
            "lessons/0/lost_game",
            json!(u32::MAX),
            "lesson",
            "not-from-its-game",
        ),
        (
            "lost_games/0/moves",
            json!([1, 1]),
            "lost_game",
            "malformed",
        ),
        (
            "lost_games/0/moves",
            json!([1, 4]),
            "lost_game",
            "not-a-win",
        ),
        ("totals/people/wins", json!(u64::MAX), "curve", "malformed"),
    ] {
        let ada = server.visitor();
        ada.get("/").await;
        let report = report(&ada, with(&format!("/memories/0/{pointer}"), value), "mine").await;
        let skipped = &report["skipped"][0];
        assert_eq!(
            (&skipped["kind"], &skipped["why"]),
            (&json!(kind), &json!(why)),
            "{pointer}"
        );
        let lessons = ada.json("/memory?machine=mine").await["lessons"].take();
        assert!(
            lessons
                .as_array()
                .unwrap()
                .iter()
                .all(|lesson| lesson["held"] == json!([1, 2]))
        );
    }

    let ada = server.visitor();
    report(&ada, with("/memories/0/next_id", json!(u32::MAX)), "shared").await;
    train(&ada, &[("games", "10")]).await;
    assert!(server.count("SELECT max(next_id) FROM memories").await < 100);
}

#[tokio::test]
async fn a_damaged_file_changes_nothing() {
    let server = Server::start().await;
    let ada = server.visitor();
    let (whole, good) = (one_lesson().to_string(), one_lesson()["memories"][0].take());
    let mut stranger = good.clone();
    stranger["opponent"] = json!("perfect");
    for (file, code) in [
        (String::new(), "file-empty"),
        ("Dear diary, today I won".into(), "file-unknown"),
        ("{\"name\": \"Ada\"}".into(), "file-unknown"),
        (whole[..whole.len() / 2].into(), "file-damaged"),
        (
            with("/memories/0/lessons/0/winning_move", json!(3.05)),
            "file-damaged",
        ),
        (",".repeat(100_000), "file-unknown"),
        (with("/version", json!(2)), "file-newer"),
        (with("/memories", json!([good, stranger])), "file-damaged"),
        (with("/memories", json!([good, good])), "file-damaged"),
        (with("/memories/0/board", json!("99x99x3")), "file-damaged"),
    ] {
        assert_eq!(import(&ada, file, &[]).await.error(), (400, code.into()));
    }
    assert_eq!(server.count("SELECT count(*) FROM memories").await, 0);
}

#[tokio::test]
async fn a_failed_write_stores_none_of_the_memories() {
    let server = Server::start().await;
    let ada = server.visitor();
    for opponent in ["learner", "menace"] {
        train(&ada, &[("opponent", opponent), ("games", "6")]).await;
    }
    let refuse =
        "CREATE TRIGGER full BEFORE INSERT ON matchboxes BEGIN SELECT RAISE(ABORT, 'full'); END";
    sqlx::query(refuse)
        .execute(&mut server.sql().await)
        .await
        .unwrap();
    let file = ada.get("/memory.json").await.body;
    assert_eq!(import(&ada, file, &[("machine", "mine")]).await.status, 503);
    assert_eq!(
        ada.json("/memory.json?machine=mine").await["memories"],
        json!([])
    );
    assert_eq!(ada.json("/memory?machine=mine").await["lessons"], json!([]));
}

#[tokio::test]
async fn a_large_file_is_refused_before_it_is_sent() {
    let server = Server::hosted().await;
    let mut stream = TcpStream::connect(("127.0.0.1", server.port))
        .await
        .unwrap();
    let head = "POST /memory/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 11000000\r\nConnection: close\r\n\r\n";
    stream.write_all(head.as_bytes()).await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(
        answer.starts_with("HTTP/1.1 413") && answer.contains("10 MB"),
        "{answer}"
    );

    let mut file = OLD_TABLE.as_bytes().to_vec();
    file.resize(10 << 20, b' ');
    let host = server.host().await;
    import(&host, file.clone(), &[]).await.expect_status(200);
    file.push(b' ');
    assert_eq!(
        import(&host, file, &[]).await.error(),
        (413, "file-too-large".into())
    );
}

#[tokio::test]
async fn importing_into_the_shared_machine_takes_the_key() {
    let server = Server::hosted().await;
    let ada = server.visitor();
    assert_eq!(
        import(&ada, OLD_TABLE, &[]).await.error(),
        (403, "host-only".into())
    );
    assert_eq!(
        import(&ada, OLD_TABLE, &[("key", "guess")]).await.error(),
        (403, "wrong-key".into())
    );
    assert_eq!(server.count("SELECT count(*) FROM final_boards").await, 0);
    import(&ada, OLD_TABLE, &[("key", &server.key)])
        .await
        .expect_status(200);
    assert_eq!(server.count("SELECT count(*) FROM final_boards").await, 6);
}
