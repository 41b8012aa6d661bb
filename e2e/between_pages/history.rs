//! The browser's Back button shows a page as it is now.

use crate::chromium::{Browser, LAPTOP};
use crate::support::Server;

#[tokio::test]
async fn going_back_keeps_the_language() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    for javascript in [true, false] {
        let tab = browser.tab(LAPTOP, javascript).await;
        tab.open(&server.url("/")).await;
        tab.click("footer a[lang=ru]").await;
        tab.click("#stars").await;
        tab.click("footer a[lang=uk]").await;
        tab.evaluate::<serde_json::Value>("history.go(-2)").await;
        tab.wait_until("location.pathname == '/' && document.documentElement.lang == 'uk'")
            .await;
    }
}

#[tokio::test]
async fn back_after_undo_does_not_say_that_the_memory_is_cleared() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let tab = browser.tab(LAPTOP, true).await;
    server.visitor().win(&[], &[1, 2, 3]).await;
    tab.open(&server.url("/clear")).await;
    tab.click("#clear button").await;
    let (cleared, headline) = (tab.url().await, tab.text("h1").await);
    tab.click("#undo button").await;
    tab.evaluate::<serde_json::Value>("history.back()").await;
    tab.wait_until(&format!(
        "location.href == '{cleared}' && document.querySelector('h1').textContent != '{headline}'"
    ))
    .await;
}
