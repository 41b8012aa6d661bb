//! Every page, checked by axe-core in both themes, at 200% zoom, and without motion.

use serde_json::Value;

use crate::chromium::{Browser, LAPTOP, PHONE};
use crate::support::{Server, in_time, tour};

#[tokio::test]
async fn axe_finds_nothing_on_any_page_in_either_theme() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let tab = browser.tab(LAPTOP, true).await;
    tab.sign_in(&server).await;
    let mut found = Vec::new();
    for path in tour(&server).await.1 {
        tab.open(&server.url(&path)).await;
        tab.evaluate::<Value>(
            "document.querySelectorAll('main details').forEach(part => part.open = true)",
        )
        .await;
        for (theme, size) in [("light", LAPTOP), ("dark", PHONE)] {
            tab.prefer("prefers-color-scheme", theme).await;
            tab.resize(size).await;
            let Some(faults) = tab.axe("html").await else {
                return;
            };
            found.extend(
                faults
                    .iter()
                    .map(|fault| format!("{path:.60} ({theme}) {fault}")),
            );
        }
    }
    tab.tap(".menu-button summary", 1).await;
    found.extend(tab.axe("header").await.unwrap());
    assert!(found.is_empty(), "{}", found.join("\n"));

    tab.open(&server.url("/rules?cards=win,block")).await;
    tab.evaluate::<String>("document.querySelector('#up-win').ariaLabel = 'Move up: Block'")
        .await;
    assert_eq!(
        tab.axe("html").await.unwrap(),
        ["twin name: Move up: Block"]
    );
}

#[tokio::test]
async fn every_page_fits_when_zoomed_and_keeps_still_when_asked() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let tab = browser.tab(LAPTOP, true).await;
    tab.sign_in(&server).await;
    let pages = tour(&server).await.1;
    let is_animated = "[...document.querySelectorAll('*')].some(part => getComputedStyle(part).animationName != 'none')";
    tab.open(&server.url(&pages[1])).await;
    assert!(tab.evaluate::<bool>(is_animated).await);

    tab.prefer("prefers-reduced-motion", "reduce").await;
    let mut too_wide = Vec::new();
    // Russian has the longest words.
    for language in ["en", "ru"] {
        tab.open(&server.url(&format!("/?lang={language}"))).await;
        for path in &pages {
            tab.open(&server.url(path)).await;
            assert!(!tab.evaluate::<bool>(is_animated).await, "{path}");
            for size in [(LAPTOP.0 / 2, LAPTOP.1 / 2), (320, 568)] {
                tab.resize(size).await;
                too_wide.extend(
                    tab.scrolls_sideways()
                        .await
                        .then(|| format!("{path:.60} in {language} at {size:?}")),
                );
            }
        }
    }
    assert_eq!(too_wide, [""; 0]);
}

#[tokio::test]
async fn a_whole_game_is_played_by_tab_and_enter_with_each_move_announced() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let tab = browser.tab(PHONE, true).await;
    tab.open(&server.url("/?opponent=perfect")).await;
    let tab_to = async |selector: &str| {
        in_time("the focus reaches it", async {
            while !tab
                .evaluate::<bool>(&format!("document.activeElement.matches('{selector}')"))
                .await
            {
                tab.press("Tab").await;
            }
        })
        .await;
        tab.until_next_page(tab.press("Enter")).await;
    };
    while tab.count("#again").await == 0 {
        tab_to(".cell[name]").await;
        let reply: String = tab
            .evaluate("document.querySelector('.cell.last').id.slice(-1)")
            .await;
        assert!(
            tab.text("#announcer").await.contains(&reply),
            "the reply {reply} was not announced"
        );
    }
    tab_to("#again button").await;
    assert_eq!(tab.count(".cell[name]").await, 9);
    assert!(
        tab.evaluate::<bool>("document.activeElement.matches('.cell')")
            .await
    );
}
