//! Weights and letter case in a request's headers.

use reqwest::Method;

use crate::support::{Page, Server, numbers};

#[tokio::test]
async fn the_format_follows_the_weights_of_accept() {
    let server = Server::start().await;
    for (accept, wants_json) in [
        ("application/json;q=0.1, text/html", false),
        ("text/html;q=0.5, Application/JSON", true),
        ("application/json; Q=0, */*", false),
        ("text/html;level=1;q=0.899, application/json;q=.9", true),
        ("application/json, text/plain, */*", true),
        ("application/json, text/html", true),
        ("text/html, application/json", false),
        ("text/html;q=0, */*", true),
        ("application/json;q=0.5, */*", false),
        ("application/json-patch+json", false),
        ("application/json; charset=utf-8", true),
        ("application/json;charset=UTF-8", true),
        ("*/*", false),
    ] {
        let page = Page::from(
            server
                .visitor()
                .request(Method::GET, "/")
                .header("accept", accept),
        )
        .await;
        assert_eq!(page.body.starts_with('{'), wants_json, "{accept}");
    }
}

#[tokio::test]
async fn a_bodys_type_is_read_in_any_letter_case() {
    let server = Server::start().await;
    for (content_type, body) in [
        ("Application/JSON ; charset=UTF-8", r#"{"cell":5}"#),
        ("APPLICATION/X-WWW-FORM-URLENCODED", "cell=5"),
    ] {
        let request = server
            .visitor()
            .request(Method::POST, "/new")
            .header("accept", "application/json");
        let game = Page::from(request.header("content-type", content_type).body(body))
            .await
            .json();
        assert_eq!(numbers(&game["moves"])[0], 5, "{content_type}");
    }
}

#[tokio::test]
async fn nothing_is_compressed_for_whoever_refuses_gzip() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let style_sheet = visitor
        .get("/")
        .await
        .attribute("link[rel=stylesheet]", "href");
    for path in [style_sheet.as_str(), "/?board=19x19x5"] {
        for (accepted, is_gzip) in [
            ("gzip;q=0", false),
            ("br, GZIP;Q=0.5", true),
            ("*, gzip;q=0.0", false),
            ("identity", false),
        ] {
            let answer = visitor
                .request(Method::GET, path)
                .header("accept-encoding", accepted)
                .send()
                .await
                .unwrap();
            assert_eq!(
                answer.headers().contains_key("content-encoding"),
                is_gzip,
                "{path} with {accepted}"
            );
        }
    }
}
