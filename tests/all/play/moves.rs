//! A move as the script makes it: at once on screen, one request, and a small answer.

use reqwest::Method;
use serde_json::Value;

use crate::support::{Browser, PHONE, Page, Server, Tab};

/// Counts the page's requests, and holds each back while `window.gate` is unsettled.
const WATCH_REQUESTS: &str = "window.requests = 0; window.gate = null;
    (real => window.fetch = async (...call) => {
        requests += 1; await gate; const answer = await real(...call);
        if (answer.redirected) requests += 1; return answer;
    })(window.fetch); null";

/// All that a player sees and can tap, whichever way the page came by it.
async fn appearance(tab: &Tab) -> Vec<String> {
    let parts = "document.querySelectorAll('.cell, #say, #goal, #news, #panel .facts, #rules, #board, header a, #clear, #moves, #hint, #replay, #more')";
    let look = "it => it.matches('#board') ? it.getAttribute('action') : it.matches('#hint, #replay') ? it.href.split('&back=')[0] : it.matches('a') ? [...new URL(it.href).searchParams].length + new URL(it.href).pathname
        : it.matches('input') ? it.value : it.matches('.cell') ? it.getAttributeNames().sort().map(name => name + it.getAttribute(name)) + it.innerHTML : it.textContent";
    tab.evaluate(&format!("[...{parts}].map({look})")).await
}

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
    assert_eq!(sent, "say rules board tools goal news panel more");
    assert_eq!(tap(&url, "9", &parts).await.2, "say board");
    for nonsense in ["", "a.b", "\r\nx: y....", "李李李.李.李.李.李.李.李.李.李"] {
        assert_eq!(
            tap(&url, "9", nonsense).await.2,
            "say board tools goal more"
        );
    }
}

#[tokio::test]
async fn after_each_small_answer_the_page_is_as_a_reload_would_make_it() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let [tab, twin] = <[Tab; 2]>::try_from(browser.tabs(2).await).ok().unwrap();
    for choices in [
        "",
        "guide=1",
        "opponent=human&mark=o",
        "opponent=scorer&board=9x9x4",
    ] {
        tab.0.bring_to_front().await.unwrap();
        tab.open(&server.url(&format!("/?{choices}"))).await;
        tab.evaluate::<Value>(WATCH_REQUESTS).await;
        let mut moves = 0;
        while tab.count("#again").await == 0 {
            tab.0.bring_to_front().await.unwrap();
            if tab.count("#confirm").await == 1 {
                tab.tap("label.cell", 1).await;
                tab.click("#confirm").await;
            } else {
                tab.click(if tab.count(".starred").await == 1 {
                    ".starred"
                } else {
                    ".cell[name]"
                })
                .await;
            }
            moves += 1;
            twin.open(&tab.url().await).await;
            assert_eq!(
                appearance(&tab).await,
                appearance(&twin).await,
                "{choices}, move {moves}"
            );
        }
        assert_eq!(tab.evaluate::<u32>("requests").await, moves);
    }
}

#[tokio::test]
async fn the_mark_shows_before_the_answer_and_a_failed_move_is_tried_again() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let mut server = Server::start().await;
    let tab = browser.tab(PHONE, true).await;
    tab.open(&server.url("/?mark=o")).await;
    let side: f64 = tab
        .evaluate("document.getElementById('cell-5').clientWidth")
        .await;
    assert!(side >= 44.0 && !tab.scrolls_sideways().await);
    tab.evaluate::<Value>(WATCH_REQUESTS).await;
    tab.evaluate::<Value>("gate = new Promise(open => window.openGate = open); null")
        .await;

    tab.tap("#cell-5", 1).await;
    assert_eq!(tab.count("#cell-5 svg.o").await, 1);
    let thinking = "getComputedStyle(document.querySelector('#rules'), '::after')";
    tab.wait_until(&format!(
        "{thinking}.visibility == 'visible' && {thinking}.content.includes('thinking')"
    ))
    .await;

    server.stop().await;
    tab.evaluate::<Value>("openGate()").await;
    tab.wait_until("document.querySelector('#retry').offsetParent")
        .await;
    server.resume().await;
    tab.until_next_page(tab.tap("#retry", 1)).await;
    assert_eq!(
        (tab.count(".cell svg").await, tab.count("#cell-5 .o").await),
        (2, 1)
    );
    assert_eq!(tab.count("#trouble[hidden]").await, 1);
}
