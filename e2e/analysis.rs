//! Each page as a visitor uses it on a phone, with JavaScript and without.

use crate::chromium::{Browser, PHONE, Tab};
use crate::support::Server;

async fn replay(tab: &Tab, server: &Server) {
    tab.open(&server.url("/?opponent=lookahead")).await;
    for cell in [1, 2, 4] {
        tab.click(&format!("#cell-{cell}")).await;
    }
    tab.click("#replay").await;
    for (button, marks) in [
        ("#next", 1),
        ("#next", 2),
        ("#previous", 1),
        ("#thrown-away", 5),
        ("#to-end", 6),
    ] {
        tab.click(button).await;
        assert_eq!(tab.count(".cell svg").await, marks, "{button}");
    }
    assert!(!tab.scrolls_sideways().await);
    tab.click("#again button").await;
    assert_eq!(tab.count(".cell[name]").await, 9);
}

async fn coach(tab: &Tab, server: &Server) {
    tab.open(&server.url("/replay/open")).await;
    tab.type_into("textarea", "1. h8 h9 2. i8 g10 3. j8 a1 4. k8 g8 5. l8")
        .await;
    tab.click("#open-game button").await;
    tab.until_it_shows("#thrown-away", "was lost").await;
    assert_eq!(tab.count(".cell.starred").await, 1);
    assert!(!tab.scrolls_sideways().await);
    tab.click("#try-again").await;
    assert_eq!(tab.text("#levels [aria-current]").await, "3 Champion");
}

async fn analyse(tab: &Tab, server: &Server) {
    tab.open(&server.url("/analyse")).await;
    tab.click("#cell-1").await;
    tab.click("#cell-2").await;
    assert!(tab.text("#headline").await.contains("X has a sure win"));
    tab.click("#take-back").await;
    assert_eq!(tab.count(".cell-value-loss").await, 7);
    tab.click("#start-again").await;
    assert_eq!(tab.count(".cell-value-draw").await, 9);
    assert!(!tab.scrolls_sideways().await);
    tab.click("#size-4").await;
    tab.tap("#cell-113", 1).await;
    tab.click("#confirm").await;
    assert_eq!(tab.count("#cell-113 .x").await, 1);
    assert!(!tab.scrolls_sideways().await);
}

async fn search(tab: &Tab, server: &Server) {
    tab.open(&server.url("/search")).await;
    assert!(tab.text("#sentence").await.contains("X plays 5"));
    tab.click("#to-start").await;
    assert!(tab.text("#twig-0-5").await.contains("α −∞ β ∞"));
    tab.click("#next").await;
    assert!(tab.text("#sentence").await.contains("X takes 1"));
    tab.click("#next-cut").await;
    assert!(tab.count(".tree-move-cut").await > 0);
    tab.click("#previous").await;
    assert_eq!(tab.count(".tree-move-cut").await, 0);
    tab.click("#pruning-2").await;
    tab.click("#to-end").await;
    tab.click("#twig-1-9").await;
    assert_eq!(tab.count("#twig-1-9.tree-move-open").await, 1);
    assert_eq!(tab.count(".tree-move-cut").await, 0);
    assert!(!tab.scrolls_sideways().await);
}

async fn arena(tab: &Tab, server: &Server) {
    tab.open(&server.url("/arena")).await;
    let first_table = tab.text("#cross").await;
    tab.type_into("[name=seed]", "2").await;
    tab.click("#settings button").await;
    assert_ne!(tab.text("#cross").await, first_table);
    assert!(!tab.scrolls_sideways().await);
}

async fn material(tab: &Tab, server: &Server) {
    tab.sign_in(server).await;
    tab.open(&server.url("/lesson")).await;
    for (link, title) in [("#sheet", "Beat it"), ("#key", "Answer key")] {
        assert!(!tab.scrolls_sideways().await);
        tab.click(link).await;
        assert!(tab.text("h1").await.ends_with(title));
    }
}

async fn every_page(javascript: bool) {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let (server, tab) = (Server::start().await, browser.tab(PHONE, javascript).await);
    replay(&tab, &server).await;
    coach(&tab, &server).await;
    analyse(&tab, &server).await;
    search(&tab, &server).await;
    arena(&tab, &server).await;
    material(&tab, &server).await;
}

#[tokio::test]
async fn with_javascript() {
    every_page(true).await;
}

#[tokio::test]
async fn without_javascript() {
    every_page(false).await;
}

#[tokio::test]
async fn on_an_old_projector_the_tree_keeps_its_lines_and_its_figures_stay_in_their_cards() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let (server, tab) = (Server::start().await, browser.tab((1024, 768), true).await);
    let spilling = "[...document.querySelectorAll('.tree-move-score, .tree-move-window span')].filter(part => {
        const text = document.createRange();
        text.selectNodeContents(part);
        const [inner, card] = [text, part.closest('.tree-move')].map(it => it.getBoundingClientRect());
        return inner.left < card.left + 1 || inner.right > card.right - 1;
    }).map(part => part.textContent)";
    let line = "getComputedStyle(document.querySelector('.joins-left'), '::before').borderTopWidth";
    for query in [
        "perfect&moves=1,5&step=25",
        "perfect&moves=5&step=300&lang=ru",
        "lookahead&step=40",
    ] {
        tab.open(&server.url(&format!("/search?opponent={query}")))
            .await;
        assert_eq!(tab.evaluate::<String>(line).await, "3px");
        assert_eq!(
            tab.evaluate::<Vec<String>>(spilling).await,
            [""; 0],
            "{query}"
        );
    }
}
