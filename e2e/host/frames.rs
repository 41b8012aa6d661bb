//! A browser that drops cookies, as it may inside a learning platform's frame.

use chromiumoxide::cdp::browser_protocol::network::{Headers, SetExtraHttpHeadersParams};
use serde_json::json;

use crate::chromium::{Browser, LAPTOP};
use crate::support::Server;

#[tokio::test]
async fn a_page_whose_cookies_are_dropped_offers_a_tab() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start_with(&[
        "--public-url",
        "https://games.test",
        "--embed-in",
        "https://moodle.test",
    ])
    .await;
    // Chromium keeps a secure cookie from loopback, and drops one from elsewhere, as a frame may.
    for (url, offers_tab) in [
        (server.url("/join?code=ABC"), false),
        (server.classroom_url("/join?code=ABC"), true),
    ] {
        let tab = browser.tab(LAPTOP, false).await;
        let proxied = Headers::new(json!({ "x-forwarded-proto": "https" }));
        tab.0
            .execute(SetExtraHttpHeadersParams::new(proxied))
            .await
            .unwrap();
        tab.open(&url).await;
        let offer = "document.querySelector('#own-tab a[target=_blank]')";
        assert_eq!(
            tab.evaluate::<bool>(&format!("{offer}.offsetHeight > 0"))
                .await,
            offers_tab,
            "{url}"
        );
        assert!(
            tab.evaluate::<String>(&format!("{offer}.href"))
                .await
                .starts_with(&url)
        );
    }
}
