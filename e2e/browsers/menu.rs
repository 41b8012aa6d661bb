//! The menu, which folds away on a phone and needs no script.

use super::MENU_IS_SHOWN;
use crate::chromium::{Browser, LAPTOP, PHONE};
use crate::support::Server;

const BUTTON: &str = ".menu-button summary";

#[tokio::test]
async fn it_opens_closes_and_leads_on_without_javascript() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let (server, tab) = (Server::start().await, browser.tab(PHONE, false).await);
    let is_shown = async || tab.evaluate::<bool>(MENU_IS_SHOWN).await;
    tab.open(&server.url("/")).await;
    assert!(!is_shown().await);

    tab.tap(BUTTON, 1).await;
    assert!(is_shown().await && tab.shows_at_once("#menu").await);
    tab.tap("#cell-7", 1).await;
    assert!(!is_shown().await, "a tap elsewhere closes it");
    assert_eq!(tab.count(".cell[name]").await, 9, "and does nothing else");

    tab.tap(BUTTON, 1).await;
    tab.click("#menu [href='/lab']").await;
    assert!(tab.url().await.ends_with("/lab") && !is_shown().await);

    tab.resize(LAPTOP).await;
    assert!(is_shown().await);
}

#[tokio::test]
async fn it_is_worked_by_keys() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let (server, tab) = (Server::start().await, browser.tab(PHONE, true).await);
    let focused = async || {
        tab.evaluate::<String>("document.activeElement.textContent")
            .await
    };
    tab.open(&server.url("/")).await;
    for key in ["Tab", "Tab", "Tab", "Enter", "Tab"] {
        tab.press(key).await;
    }
    assert_eq!(focused().await, "Play");

    tab.press("Escape").await;
    assert!(!tab.evaluate::<bool>(MENU_IS_SHOWN).await);
    assert!(focused().await.ends_with("Menu"));
}
