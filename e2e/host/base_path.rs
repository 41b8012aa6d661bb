//! A browser under a path of a school's site.

use crate::chromium::{Browser, LAPTOP};
use crate::support::Server;

#[tokio::test]
async fn a_browser_plays_there_with_its_styles_and_script() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start_with(&["--public-url", "http://school.test/Our/games/"]).await;
    let tab = browser.tab(LAPTOP, true).await;
    tab.open(&server.url("/Our/games/")).await;
    tab.evaluate::<bool>("window.sameDocument = true").await;

    tab.click(".cell[name]").await;

    assert!(tab.url().await.starts_with(&server.url("/Our/games/play?")));
    assert!(
        tab.evaluate::<bool>("window.sameDocument && document.styleSheets[0].cssRules.length > 50")
            .await
    );
}
