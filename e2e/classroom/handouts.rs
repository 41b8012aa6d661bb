//! The worksheets on paper.

use chromiumoxide::cdp::browser_protocol::page::PrintToPdfParams;
use oncebitten::model::Activity;

use crate::chromium::{Browser, LAPTOP};
use crate::support::Server;

#[tokio::test]
async fn each_worksheet_prints_on_one_page_in_every_language() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    let tab = browser.tab(LAPTOP, true).await;
    let sheets = Activity::all()
        .iter()
        .flat_map(|it| ["en", "ru", "uk", "zh"].map(|language| (&it.name, language)));
    for (activity, language) in sheets {
        tab.open(&server.url(&format!("/worksheet?activity={activity}&lang={language}")))
            .await;
        let a4 = PrintToPdfParams::builder()
            .prefer_css_page_size(true)
            .build();
        let pdf = tab.0.pdf(a4).await.unwrap();
        let pages = String::from_utf8_lossy(&pdf)
            .matches("/Type /Page\n")
            .count();
        assert_eq!(pages, 1, "{activity} in {language}");
    }
}
