//! A pupil's screen follows what the teacher does.

use crate::chromium::{Browser, PHONE};
use crate::support::{Class, Server};

#[tokio::test]
async fn a_pupils_screen_says_at_once_what_the_teacher_has_done() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let class = Class::create(&server, "7B").await;
    let (ada, ben) = (
        browser.tab(PHONE, true).await,
        browser.tab(PHONE, true).await,
    );
    for pupil in [&ada, &ben] {
        pupil
            .open(&server.classroom_url(&format!("/join?code={}", class.code)))
            .await;
        pupil.click("#join button").await;
    }
    ada.click("#cell-5").await;
    class.set(&[("paused", "true")]).await;
    ada.until_it_shows("h1", "Eyes front").await;
    class.set(&[("paused", "false")]).await;
    ada.wait_until("document.querySelectorAll('.cell svg').length == 2")
        .await;

    let id = class.id_of(&ada.text("#pupil bdi").await).await;
    class.lead("/remove", &[("pupil", &id)]).await;
    ada.until_it_shows("#message", "signed this device out")
        .await;
    class.lead("/delete", &[]).await;
    ben.until_it_shows("#message", "ended this class").await;
}
