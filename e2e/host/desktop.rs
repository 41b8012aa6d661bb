//! The host's pages in a real browser.

use chromiumoxide::cdp::browser_protocol::page::PrintToPdfParams;
use reqwest::{Method, multipart};

use crate::chromium::{Browser, LAPTOP, PHONE};
use crate::support::{Actor, Home, own_network_address};

#[tokio::test]
async fn three_clicks_make_a_class_and_the_tick_comes_by_itself() {
    let (Some(browser), Some(address)) = (Browser::launch().await, own_network_address()) else {
        return;
    };
    let home = Home::new();
    let desktop = home.start().await;
    let tab = browser.tab(LAPTOP, true).await;
    tab.open(&home.opened(1).await[0]).await;

    for button in ["#host-link", "#lan button"] {
        assert!(tab.shows_at_once(button).await);
        tab.click(button).await;
    }
    tab.type_into("#create [name=name]", "7B").await;
    assert_eq!(tab.count("#reached").await, 0);
    Actor::calling_from(Some(address), desktop.url(""))
        .get("/join")
        .await;
    tab.wait_until("document.querySelector('#reached')").await;
    assert!(tab.shows_at_once("#create-free").await);
    tab.click("#create-free").await;

    assert_eq!(tab.text("h1").await, "7B", "the update kept what was typed");
    assert_eq!(
        tab.text("#join-address").await,
        format!("{address}:{}/join", desktop.port)
    );
}

#[tokio::test]
async fn the_hosts_pages_are_accessible_and_fit_a_phone() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let home = Home::new();
    let desktop = home.start().await;
    let teacher = desktop.teacher();
    let backup = teacher
        .request(Method::GET, "/host/backup")
        .send()
        .await
        .unwrap();
    let file = multipart::Part::bytes(backup.bytes().await.unwrap().to_vec());
    let upload = teacher.request(Method::POST, "/host/restore");
    upload
        .multipart(multipart::Form::new().part("file", file))
        .send()
        .await
        .unwrap();
    let projector = teacher.post("/classes", &[]).await.url;
    let tab = browser.tab(PHONE, true).await;
    tab.open(&desktop.link).await;

    for (open, path) in [
        ("false", "/"),
        ("false", "/host"),
        ("false", &projector),
        ("true", "/host"),
        ("true", "/host/key"),
        ("true", "/host/restore"),
    ] {
        teacher.post("/host/lan", &[("open", open)]).await;
        tab.open(&desktop.url(&format!("{path}?lang=ru"))).await;
        assert_eq!(tab.count("#problem").await, 0, "{path}");
        let unfold =
            "document.querySelectorAll('main details').forEach(part => part.open = true); true";
        tab.evaluate::<bool>(unfold).await;
        let Some(faults) = tab.axe("html").await else {
            return;
        };
        assert_eq!(faults, [""; 0], "{path}");
        tab.resize((320, 568)).await;
        assert!(!tab.scrolls_sideways().await, "{path}");
    }
}

#[tokio::test]
async fn the_sheet_for_it_staff_prints_on_one_page_in_every_language() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let home = Home::new();
    let desktop = home.start().await;
    let tab = browser.tab(LAPTOP, true).await;
    tab.open(&desktop.link).await;
    for t in oncebitten::web::Locale::all() {
        tab.open(&desktop.url(&format!("/it?lang={}", t.code())))
            .await;
        let rule = tab.text("#netsh").await;
        assert!(rule.contains(" program=") && rule.ends_with(" profile=domain,private"));
        assert!(!rule.contains("localport"), "it may choose another");
        assert!(
            tab.text("#ufw")
                .await
                .contains(&format!("port 3000:3009,{} ", desktop.port))
        );
        // On Letter paper, which is shorter than A4.
        let pdf = tab.0.pdf(PrintToPdfParams::default()).await.unwrap();
        let pages = String::from_utf8_lossy(&pdf)
            .matches("/Type /Page\n")
            .count();
        assert_eq!(pages, 1, "{}", t.code());
    }
}
