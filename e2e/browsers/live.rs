//! A live page and its stream of events, which takes one of a browser's six connections.

use super::proxy::{Events, Proxy};
use super::shows;
use crate::chromium::{Browser, LAPTOP};
use crate::support::{Class, Server};

#[tokio::test]
async fn of_eight_tabs_only_the_one_in_front_holds_a_stream() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let proxy = Proxy::to(&server, Events::Passed).await;
    let class = Class::create(&server, "7B").await;
    let tabs = browser.tabs(8).await;
    let join = proxy.url(&format!("/join?code={}", class.code));
    tabs[0].0.bring_to_front().await.unwrap();
    tabs[0].open(&join).await;
    tabs[0].click("#join button").await;
    tabs[0].open("about:blank").await;

    for tab in &tabs {
        tab.0.bring_to_front().await.unwrap();
        proxy.until_open_streams_are(0).await;
        tab.open(&proxy.url(&class.path(""))).await;
        proxy.until_open_streams_are(1).await;
    }
    class.pupil(&server).await;
    tabs[7].wait_until(&shows("#pupil-count", "2 pupils")).await;
    assert!(tabs[0].text("#pupil-count").await.starts_with("1 pupil"));

    tabs[0].0.bring_to_front().await.unwrap();
    tabs[0].wait_until(&shows("#pupil-count", "2 pupils")).await;
}

#[tokio::test]
async fn a_silent_stream_is_given_up_and_the_page_polls() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let proxy = Proxy::to(&server, Events::HeldBack).await;
    let class = Class::create(&server, "7B").await;
    let tab = browser.tab(LAPTOP, true).await;
    tab.open(&proxy.url(&format!("/join?code={}", class.code)))
        .await;
    tab.click("#join button").await;
    tab.open(&proxy.url(&class.path(""))).await;
    tab.evaluate::<bool>("window.witness = true").await;

    for count in ["2 pupils", "3 pupils"] {
        class.pupil(&server).await;
        tab.wait_until(&shows("#pupil-count", count)).await;
    }
    proxy.until_open_streams_are(0).await;
    assert!(tab.evaluate::<bool>("window.witness === true").await);
}

/// Windows side by side are all visible, and must still leave connections for each other.
#[tokio::test]
async fn of_seven_windows_three_hold_a_stream_and_all_keep_up() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let proxy = Proxy::to(&server, Events::Passed).await;
    let class = Class::create(&server, "7B").await;
    let tabs = browser.tabs(7).await;
    for (place, tab) in tabs.iter().enumerate() {
        tab.0
            .evaluate_on_new_document("Object.defineProperty(document, 'hidden', { value: false })")
            .await
            .unwrap();
        tab.0.bring_to_front().await.unwrap();
        if place == 0 {
            tab.open(&proxy.url(&format!("/join?code={}", class.code)))
                .await;
            tab.click("#join button").await;
        }
        tab.open(&proxy.url(&class.path(""))).await;
    }
    proxy.until_open_streams_are(3).await;
    class.pupil(&server).await;
    for tab in &tabs {
        tab.wait_until(&shows("#pupil-count", "2 pupils")).await;
    }
}
