//! A move as the script makes it: at once on screen, and in one request.

use serde_json::Value;

use crate::chromium::{Browser, PHONE, Tab};
use crate::support::Server;

/// Counts the page's requests, and holds each back while `window.gate` is unsettled.
const WATCH_REQUESTS: &str = "window.requests = 0; window.gate = null;
    (real => window.fetch = async (...call) => {
        requests += 1; await gate; const answer = await real(...call);
        if (answer.redirected) requests += 1; return answer;
    })(window.fetch); null";

/// All that a player sees and can tap, whichever way the page came by it.
async fn appearance(tab: &Tab) -> Vec<String> {
    let parts = "document.querySelectorAll('.cell, #say, #goal, #news, #summary .facts, #rules, #board, header a, #clear, #moves, #hint, #replay, #more')";
    let look = "it => it.matches('#board') ? it.getAttribute('action') : it.matches('#hint, #replay') ? it.href.split('&back=')[0] : it.matches('a') ? [...new URL(it.href).searchParams].length + new URL(it.href).pathname
        : it.matches('input') ? it.value : it.matches('.cell') ? it.getAttributeNames().sort().map(name => name + it.getAttribute(name)) + it.innerHTML : it.textContent";
    tab.evaluate(&format!("[...{parts}].map({look})")).await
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

#[tokio::test]
async fn on_a_phone_a_cell_is_picked_and_then_confirmed() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    for javascript in [true, false] {
        let tab = browser.tab(PHONE, javascript).await;
        tab.open(&server.url("/?opponent=human&board=15x15x5"))
            .await;
        assert!(
            tab.shows_at_once(".board").await
                && tab.shows_at_once("#confirm").await
                && !tab.scrolls_sideways().await
        );
        tab.tap("#cell-112", 1).await;
        tab.tap("#cell-113", 1).await;
        tab.click("#confirm").await;
        assert!(
            tab.url().await.contains("moves=113&"),
            "the wrong tap cost nothing"
        );

        tab.tap("#cell-1", 1).await;
        tab.press("ArrowRight").await;
        tab.until_next_page(tab.press("Enter")).await;
        assert!(tab.url().await.contains("moves=113,2&"));
        if javascript {
            tab.press("ArrowDown").await;
            tab.tap("[data-nudge=ArrowRight]", 2).await;
            assert_eq!(tab.text("#confirm").await, "Play d14");
        }
    }
}
