//! A pupil who is on any other page still follows the class.

use crate::chromium::{Browser, PHONE};
use crate::support::{Class, Server};

#[tokio::test]
async fn eyes_front_and_a_new_stage_reach_every_page_and_an_error_stays_until_then() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let pupil = browser.tab(PHONE, true).await;
    pupil
        .open(&server.url(&format!("/join?code={}", class.code)))
        .await;
    pupil.click("#join button").await;
    for path in [
        "/me",
        "/memory",
        "/lab",
        "/rules?cards=win,block",
        "/nowhere",
    ] {
        pupil.open(&server.url(path)).await;
        let title = pupil.text("h1").await;
        class.set(&[("paused", "true")]).await;
        pupil.until_it_shows("h1", "Eyes front!").await;
        class.set(&[("paused", "false")]).await;
        pupil.until_it_shows("h1", &title).await;
        assert_eq!(pupil.url().await, server.url(path));
        class.lead("/activity", &[("activity", "beat-it")]).await;
        pupil
            .wait_until("document.querySelector('.pupil-screen #pupil')")
            .await;
        class.lead("/activity", &[("activity", "none")]).await;
        pupil.wait_until("document.querySelector('#board')").await;
    }

    pupil.click("#cell-5").await;
    class
        .set(&[("machine_each", "true"), ("typed_names", "true")])
        .await;
    pupil
        .wait_until("document.querySelectorAll('#board [name=cell]').length == 9")
        .await;
    pupil.click("#cell-5").await;
    assert_eq!(pupil.count("#board [name=cell]").await, 7);

    pupil.open(&server.url("/me")).await;
    pupil.type_into("#rename [name=name]", "\u{200B}").await;
    pupil.click("#rename button").await;
    let fetches =
        "performance.getEntriesByType('resource').filter(it => it.initiatorType == 'fetch').length";
    pupil.wait_until(&format!("{fetches} > 0")).await;
    class.set(&[("ranking", "false")]).await;
    pupil.wait_until(&format!("{fetches} > 1")).await;
    assert!(pupil.text("#problem").await.contains("can be seen"));
    class.set(&[("paused", "true")]).await;
    pupil.until_it_shows("h1", "Eyes front!").await;
}
