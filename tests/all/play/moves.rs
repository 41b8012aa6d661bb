//! The small answer that the script gets for a move.

use reqwest::Method;

use crate::support::{Page, Server};

#[tokio::test]
async fn the_answer_is_no_redirect_and_has_only_the_cells_that_changed() {
    let server = Server::start().await;
    let ada = server.visitor();
    for (opponent, board, most_bytes) in
        [("first-free", "3x3x3", 3_500), ("random", "15x15x5", 4_500)]
    {
        let game = ada
            .new_game(&[("opponent", opponent), ("board", board), ("cell", "5")])
            .await;
        let url = game["url"].as_str().unwrap();
        let request = ada
            .request(Method::POST, url)
            .header("prefer", "return=representation");
        let answer = Page::from(request.form(&[("cell", "9"), ("stale", "5")]))
            .await
            .expect_status(200);
        assert_eq!(
            (
                answer.url.as_str(),
                answer.count(".cell"),
                answer.count("header")
            ),
            (url, 3, 0)
        );
        assert!(
            answer.body.len() < most_bytes,
            "{} bytes",
            answer.body.len()
        );
        assert_eq!(
            answer.headers["content-location"],
            ada.play(&game, 9).await["url"].as_str().unwrap()
        );
    }
}

#[tokio::test]
async fn a_part_that_the_page_has_already_is_not_sent_again() {
    let server = Server::start().await;
    let ada = server.visitor();
    let tap = async |url: &str, cell: &str, parts: &str| {
        let request = ada
            .request(Method::POST, url)
            .header("prefer", "return=representation");
        let answer = Page::from(request.form(&[("cell", cell), ("parts", parts)])).await;
        let header = |name| answer.headers[name].to_str().unwrap().to_owned();
        let sent = answer.attributes("main > *", "id").join(" ");
        (header("content-location"), header("x-parts"), sent)
    };
    ada.get("/").await;
    let (url, parts, sent) = tap("/new?opponent=first-free", "5", "").await;
    assert_eq!(sent, "say rules board tools goal news summary more");
    assert_eq!(tap(&url, "9", &parts).await.2, "say board");
    for nonsense in ["", "a.b", "\r\nx: y....", "李李李.李.李.李.李.李.李.李.李"] {
        assert_eq!(
            tap(&url, "9", nonsense).await.2,
            "say board tools goal more"
        );
    }
}
