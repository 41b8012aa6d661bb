//! Old browsers, simulated by removing features from Chromium.

use chromiumoxide::cdp::browser_protocol::page::AddScriptToEvaluateOnNewDocumentParams;

use super::shows;
use crate::chromium::{Browser, PHONE, Tab};
use crate::support::{Class, Server, tour};

const WITHOUT_REPLACE_CHILDREN: &str = "delete Element.prototype.replaceChildren";

const WITHOUT_THE_IS_SELECTOR: &str = "const find = document.querySelector.bind(document);
    document.querySelector = selector => find(selector.replace(':is(', ':unknown('))";

/// What Safari 14 and Firefox 85 lack, of all that a script of this kind might reach for.
const LIKE_THE_OLDEST_LISTED: &str = "delete SubmitEvent.prototype.submitter;
    delete HTMLFormElement.prototype.requestSubmit;
    delete Array.prototype.at;
    for (const name in Element.prototype) if (name.startsWith('aria')) delete Element.prototype[name]";

/// Takes away the gaps of flex boxes, as Safari 14.0 does, and applies the styles that are meant
/// for it. Gives the boxes in which two neighbours are then left with no space between them.
const CROWDED_ROWS: &str = "(() => {
    const [sheet] = document.styleSheets;
    const fallbacks = [...sheet.cssRules].filter(rule => /^not \\(inset/.test(rule.conditionText));
    for (const rule of fallbacks.flatMap(block => [...block.cssRules])) sheet.insertRule(rule.cssText, sheet.cssRules.length);
    const rows = [...document.querySelectorAll('*')].filter(row => {
        const style = getComputedStyle(row);
        return style.display.endsWith('flex') && style.gap != 'normal';
    });
    for (const row of rows) row.style.gap = 0;
    const touch = (one, next) => Math.abs(next.left - one.right) < 2 && next.top < one.bottom;
    return rows.filter(row => {
        const boxes = [...row.children].map(child => child.getBoundingClientRect()).filter(box => box.width > 1);
        return boxes.slice(1).some((box, index) => touch(boxes[index], box));
    }).map(row => row.cloneNode().outerHTML);
})()";

async fn aged_tab(browser: &Browser, ageing: &str) -> Tab {
    let tab = browser.tab(PHONE, true).await;
    let script = AddScriptToEvaluateOnNewDocumentParams::new(ageing);
    tab.0.execute(script).await.unwrap();
    tab
}

/// Wins a game, and tells whether the script kept the page all along.
async fn wins_on_one_page(tab: &Tab, server: &Server) -> bool {
    tab.open(&server.classroom_url("/?opponent=first-free"))
        .await;
    tab.evaluate::<bool>("window.witness = true").await;
    for cell in [5, 3, 7] {
        tab.click(&format!("#cell-{cell}")).await;
    }
    assert!(tab.text("#remark").await.starts_with("You win!"));
    tab.evaluate("window.witness === true").await
}

#[tokio::test]
async fn the_oldest_listed_browsers_run_the_whole_script() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let tab = aged_tab(&browser, LIKE_THE_OLDEST_LISTED).await;
    assert!(wins_on_one_page(&tab, &server).await);

    tab.open(&server.url("/?opponent=human&board=15x15x5"))
        .await;
    tab.tap("#cell-113", 1).await;
    assert_eq!(tab.text("#confirm").await, "Play h8");
}

#[tokio::test]
async fn older_ones_run_none_of_it_and_play_on_plain_forms() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    for ageing in [WITHOUT_REPLACE_CHILDREN, WITHOUT_THE_IS_SELECTOR] {
        let tab = aged_tab(&browser, ageing).await;
        assert!(!wins_on_one_page(&tab, &server).await);

        tab.open(&server.url("/?opponent=human&board=15x15x5"))
            .await;
        let arrows = "document.querySelector('[data-nudge]').getClientRects().length";
        assert_eq!(tab.evaluate::<u8>(arrows).await, 0, "dead buttons show");
        tab.tap("#cell-113", 1).await;
        assert_eq!(tab.text("#confirm").await, "Play");
        tab.click("#confirm").await;
        assert_eq!(tab.count("#cell-113 .x").await, 1);
    }
}

#[tokio::test]
async fn in_an_older_one_the_projector_reloads_itself() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let class = Class::create(&server, "7B").await;
    let tab = aged_tab(&browser, WITHOUT_REPLACE_CHILDREN).await;
    tab.sign_in(&server).await;
    tab.open(&server.url(&class.path(""))).await;
    tab.evaluate::<bool>("window.witness = true").await;
    class.pupil(&server).await;
    let has_reloaded = format!("!window.witness && {}", shows("#pupil-count", "1 pupil"));
    tab.wait_until(&has_reloaded).await;
}

#[tokio::test]
async fn without_flex_gaps_nothing_touches_and_every_page_fits() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let (server, tab) = (Server::start().await, browser.tab(PHONE, true).await);
    tab.sign_in(&server).await;
    let mut faults = Vec::new();
    for path in tour(&server).await.1 {
        tab.open(&server.url(&path)).await;
        let mut found: Vec<String> = tab.evaluate(CROWDED_ROWS).await;
        found.extend(tab.scrolls_sideways().await.then(|| "too wide".into()));
        faults.extend(found.iter().map(|fault| format!("{path:.60} {fault}")));
    }
    assert_eq!(faults, [""; 0]);
}
