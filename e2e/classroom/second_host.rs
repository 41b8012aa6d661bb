//! A pupil on another computer, across a real network: being let in, and reconnecting.

use std::env;

use crate::chromium::{Browser, LAPTOP, PHONE, PROJECTOR};
use crate::sandbox::{self, TEACHER, connect_the_classroom, on_the_pupils_computer, shell};
use crate::support::{Desktop, Home, say_skipped, until};

/// The sandbox has every port free.
const FLAGS: [&str; 2] = ["--bind", "127.0.0.1:3000"];

#[tokio::test]
async fn a_pupil_is_let_in_and_follows_the_class_through_a_restart_and_a_pulled_cable() {
    match sandbox::role().as_deref() {
        Some("early pupil") => sandbox::be_too_early().await,
        Some("pupil") => be_the_pupil().await,
        Some(_) => sandbox::inside(be_the_teacher()).await,
        None if Browser::launch().await.is_none() => {}
        None if sandbox::is_possible().await => sandbox::inside(be_the_teacher()).await,
        None => say_skipped("no network namespace can be made here"),
    }
}

async fn be_the_teacher() {
    connect_the_classroom().await;
    let home = Home::new();
    let mut desktop = Desktop::start(home.command().args(FLAGS)).await;
    let browser = Browser::launch().await.unwrap();
    let mut tabs = browser.tabs(2).await.into_iter();
    let (projector, today) = (tabs.next().unwrap(), tabs.next().unwrap());
    today.resize(LAPTOP).await;
    projector.resize(PROJECTOR).await;
    today.open(&desktop.link).await;
    today.open(&desktop.url("/classes")).await;
    today.click("#create-beat-it").await;
    let class = today.url().await;
    today.open(&format!("{class}/pupils")).await;
    today.type_into("[name=list]", "Zoe Kim\nBen Okri").await;
    today.click("#add button").await;
    today.click("#confirm button").await;
    today.0.close().await.unwrap();

    projector.open(&class).await;
    on_the_pupils_computer("early pupil", &format!("{TEACHER}:3000"), "").await;
    projector.click("#lan button").await;
    let (address, code) = (
        projector.text("#join-address").await,
        projector.text("#code").await,
    );
    assert_eq!(address, format!("{TEACHER}:3000/join"));

    let lead = async {
        projector.until_it_shows("#arrivals", "Zoe").await;
        projector.click("#next").await;
        projector.until_it_shows("#answered", "1 of 1").await;

        desktop.quit().await;
        let noticed = env::temp_dir().join("noticed");
        until("the pupil is cut off", async || noticed.exists()).await;
        let restarted = Desktop::start(home.command().args(FLAGS)).await;
        projector
            .until_it_shows("#unreachable", "until you let them in")
            .await;
        assert!(projector.shows_at_once("#next").await);
        projector.click("#lan button").await;
        assert_eq!(projector.text("#join-address").await, address);
        let noticed = env::temp_dir().join("reconnected");
        until("the pupil is back", async || noticed.exists()).await;

        shell("ip -netns pupil link set wlan0 down").await;
        for _ in 0..2 {
            projector.click("#next").await;
        }
        shell("ip -netns pupil link set wlan0 up").await;
        projector.until_it_shows("#answered", "1 of 1").await;
        restarted
    };
    tokio::join!(on_the_pupils_computer("pupil", &address, &code), lead);
}

/// The pupil knows only what the projector shows, and never reloads.
async fn be_the_pupil() {
    let (address, code) = (env::var("ADDRESS").unwrap(), env::var("CODE").unwrap());
    let browser = Browser::launch().await.unwrap();
    let pupil = browser.tab(PHONE, true).await;
    pupil.open(&format!("http://{address}")).await;
    pupil.type_into("#join [name=code]", &code).await;
    pupil.click("#join button").await;
    pupil.click("#names button:last-child").await;
    pupil.evaluate::<bool>("window.witness = true").await;
    pupil
        .wait_until("document.querySelector('#option-1')")
        .await;
    pupil.click("#option-1").await;

    for (is_hidden, file) in [(false, "noticed"), (true, "reconnected")] {
        pupil
            .wait_until(&format!(
                "document.querySelector('#trouble').hidden == {is_hidden}"
            ))
            .await;
        std::fs::write(env::temp_dir().join(file), "").unwrap();
    }
    pupil
        .wait_until("document.querySelector('#answer .cell')")
        .await;
    pupil.click("#answer button.cell").await;
    assert!(pupil.evaluate::<bool>("window.witness === true").await);
}
