//! Long names and short screens.

use crate::chromium::{Browser, PROJECTOR, SMALL_PHONE, Tab};
use crate::support::{Class, Server, play_by_hints};

/// The parts whose text reaches past the card that they are in.
pub async fn overflowing(tab: &Tab) -> Vec<String> {
    let sticks_out = "it => { const card = it.closest('.card') ?? document.body; return it.getBoundingClientRect().right > card.getBoundingClientRect().right + 1 && !it.closest('.lobby .names') }";
    let parts = "[...document.querySelectorAll('main :is(bdi, h1, h2, small, b)')]";
    tab.evaluate(&format!(
        "{parts}.filter({sticks_out}).map(it => it.outerHTML)"
    ))
    .await
}

#[tokio::test]
async fn the_longest_name_stays_inside_its_card_on_every_page_that_shows_one() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let class = Class::create(&server, &"M".repeat(40)).await;
    class
        .set(&[("typed_names", "true"), ("machine_each", "true")])
        .await;
    let pupil = class.pupil(&server).await;
    pupil
        .post("/me/name", &[("name", &"W".repeat(40))])
        .await
        .expect_status(200);
    play_by_hints(&pupil).await;
    let (tab, machine) = (
        browser.tab(PROJECTOR, true).await,
        pupil.json("/").await["machine"].clone(),
    );
    let memory = format!(
        "/memory?opponent=rote&machine={}",
        machine.as_str().unwrap()
    );
    for path in [
        class.path(""),
        class.path("/pupils"),
        format!("/records?class={}", class.code),
        "/classes".into(),
        memory,
    ] {
        tab.open(&server.url(&path)).await;
        for size in [PROJECTOR, SMALL_PHONE] {
            tab.resize(size).await;
            assert!(!tab.scrolls_sideways().await, "{path} at {size:?}");
            assert_eq!(overflowing(&tab).await, [""; 0], "{path} at {size:?}");
        }
    }
}

#[tokio::test]
async fn the_searchs_step_is_on_screen_and_no_figure_breaks_in_two() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let broken = "[...document.querySelectorAll('.tree-move-scored .tree-move-score, #ranking td b, #ranking td')].filter(it => { const range = document.createRange(); range.selectNodeContents(it.lastChild); return new Set([...range.getClientRects()].map(box => Math.round(box.bottom))).size > 1 }).length";
    let is_in_view = "(box => box.top >= document.querySelector('.narrator').getBoundingClientRect().bottom && box.bottom <= innerHeight)(document.querySelector('.tree-move[aria-current]').getBoundingClientRect())";
    for size in [PROJECTOR, SMALL_PHONE] {
        let tab = browser.tab(size, true).await;
        tab.open(&server.url("/search?opponent=perfect&step=0"))
            .await;
        for button in ["#next"; 8].into_iter().chain(["#next-cut"; 6]) {
            tab.until_next_page(async {
                drop(
                    tab.evaluate::<serde_json::Value>(&format!(
                        "document.querySelector('{button}').click()"
                    ))
                    .await,
                )
            })
            .await;
            assert!(
                tab.evaluate::<bool>(is_in_view).await,
                "{} at {size:?}",
                tab.url().await
            );
            assert_eq!(tab.evaluate::<u32>(broken).await, 0);
        }
        tab.open(&server.url("/arena")).await;
        assert_eq!(tab.evaluate::<u32>(broken).await, 0);
    }
}
