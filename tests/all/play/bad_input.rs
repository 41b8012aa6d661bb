//! Bad input gets a page that names the cause and leads back, and changes nothing.

use reqwest::Method;

use crate::support::{GAMES, LESSONS, Page, Server};

#[tokio::test]
async fn each_mistake_has_its_status_code_and_sentence() {
    let server = Server::start().await;
    let ada = server.visitor();
    let (long_address, long_value) = (
        format!("/play?moves={}", "1,".repeat(6_000)),
        "1".repeat(1_000_000),
    );
    let mistakes = [
        (
            "/play?moves=1,2",
            ("cell", "2"),
            400,
            "cell-taken",
            "Cell 2 is taken",
        ),
        (
            "/play?moves=1,2",
            ("cell", "10"),
            400,
            "cell-off-board",
            "no cell 10",
        ),
        (
            "/play?moves=1,2",
            ("cell", "-1"),
            400,
            "unknown-cell",
            "“-1” is not a cell",
        ),
        (
            "/play?moves=1,2",
            ("cell", "<script>"),
            400,
            "unknown-cell",
            "“<script>” is not a cell",
        ),
        (
            "/play?moves=1,2",
            ("cell", ""),
            400,
            "missing",
            "“cell” is missing",
        ),
        (
            "/play?moves=1,4,2,5,3",
            ("cell", "9"),
            400,
            "game-over",
            "The game is over",
        ),
        (
            "/play?moves=1,1",
            ("cell", "9"),
            400,
            "cell-taken",
            "Cell 1",
        ),
        (
            "/play?moves=1,4,2,5,3,6",
            ("cell", "9"),
            400,
            "game-over",
            "Cell 6 cannot be played",
        ),
        (
            "/new",
            ("opponent", "hal"),
            400,
            "unknown-opponent",
            "“hal”. There are: learner",
        ),
        (
            "/new",
            ("board", "20x20x5"),
            400,
            "unknown-board",
            "3 to 19",
        ),
        (
            "/new?opponent=rote",
            ("board", "4x4x4"),
            400,
            "not-on-this-board",
            "does not play on a 4x4x4",
        ),
        (
            "/new",
            ("machine", "hers"),
            400,
            "unknown-machine",
            "“hers”",
        ),
        ("/new", ("mark", "z"), 400, "bad-choice", "It can be: x, o"),
        (
            "/new?first=machine",
            ("cell", "1"),
            400,
            "not-your-turn",
            "The robot begins",
        ),
        (
            &long_address,
            ("cell", "1"),
            414,
            "address-too-long",
            "8,000 characters",
        ),
        (
            "/new",
            ("cell", &long_value),
            413,
            "body-too-large",
            "16,384 bytes",
        ),
        ("/nowhere", ("cell", "1"), 404, "not-found", "no page"),
        (
            "/memory",
            ("cell", "1"),
            405,
            "wrong-method",
            "kind of request",
        ),
    ];
    for (path, field, status, code, cause) in mistakes {
        assert_eq!(
            ada.post_json(path, &[field]).await.error(),
            (status, code.into())
        );
        let page = ada.post(path, &[field]).await.expect_status(status);
        assert!(
            page.text("#problem").contains(cause),
            "{}",
            page.text("#problem")
        );
        assert_eq!(
            page.headers["connection"], "close",
            "its body may be unread"
        );
        ada.follow(&page, "#back").await.expect_status(200);
    }
    assert_eq!(server.count(GAMES).await + server.count(LESSONS).await, 0);
}

#[tokio::test]
async fn a_refused_move_leads_back_to_the_same_game() {
    let server = Server::start().await;
    let ada = server.visitor();
    let game = ada.new_game(&[("cell", "5")]).await;
    let refusal = ada
        .post(game["url"].as_str().unwrap(), &[("cell", "5")])
        .await;
    assert_eq!(refusal.attribute("#back", "href"), game["url"]);
}

#[tokio::test]
async fn only_text_is_stored_as_a_name() {
    let server = Server::start().await;
    let (ada, form) = (server.host().await, "application/x-www-form-urlencoded");
    for (kind, body, code) in [
        ("application/json", &br#"{"name":[1]}"#[..], "not-one-value"),
        ("application/json", br#"{"name":{"a":1}}"#, "not-one-value"),
        (form, b"name=%FF%FE", "not-unicode"),
        (form, b"name=\xC0\xE4\xE0", "not-unicode"),
    ] {
        for path in ["/me/name", "/classes"] {
            let request = ada.request(Method::POST, path).header("content-type", kind);
            let answer = Page::from(request.header("accept", "application/json").body(body)).await;
            assert_eq!(answer.error(), (400, code.into()));
        }
    }
    assert_eq!(ada.post("/me/name?name=%FF", &[]).await.status, 400);
    let stored = "SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM classes)";
    assert_eq!(server.count(stored).await, 0);
}
