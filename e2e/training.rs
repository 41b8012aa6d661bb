//! Training and the race as a visitor meets them, with JavaScript and without.

use crate::chromium::{Browser, PHONE};
use crate::support::Server;

async fn train_watch_and_race(javascript: bool) {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let tab = browser.tab(PHONE, javascript).await;
    tab.open(&server.url("/memory?opponent=menace")).await;
    tab.click("#train button").await;
    tab.wait_until("document.querySelector('#run h2')?.textContent == 'Training is done'")
        .await;
    assert!(tab.text(".legend").await.ends_with("of 100 games"));
    assert!(tab.count(".matchbox .beads").await > 0);
    assert!(!tab.scrolls_sideways().await);

    // A run that someone else stops: the page must find that out by itself.
    let host = server.visitor();
    let run = host
        .post("/train", &[("board", "9x9x5"), ("games", "100000")])
        .await;
    tab.open(&server.url(&run.url)).await;
    assert_eq!(tab.count("#run progress").await, 1);
    host.submit(&run, "#stop", &[]).await.expect_status(200);
    tab.wait_until("document.querySelector('#run h2')?.textContent == 'Training was stopped'")
        .await;

    tab.open(&server.url("/race?games=10")).await;
    tab.click("#race-again").await;
    assert!(tab.url().await.contains("seed=2"));
    assert_eq!(tab.count("#standings li").await, 7);
    assert!(!tab.scrolls_sideways().await);
}

#[tokio::test]
async fn with_javascript() {
    train_watch_and_race(true).await;
}

#[tokio::test]
async fn without_javascript() {
    train_watch_and_race(false).await;
}
