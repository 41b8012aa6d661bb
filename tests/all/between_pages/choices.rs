//! No page forgets what was chosen, or the game that was left.

use std::collections::BTreeSet;

use crate::support::{Actor, Page, Server, until_ended};

const CHOICES: &str = "opponent=rote&machine=mine&mark=o";

/// Follows every link that leads away from the board, and gives each kind of page that it reaches.
async fn crawl(visitor: &Actor, start: Page) -> Vec<Page> {
    let (mut seen, mut pages, mut next) = (BTreeSet::new(), vec![start], 0);
    while next < pages.len() {
        for link in pages[next].attributes("header a, main a", "href") {
            let (path, query) = link.split_once('?').unwrap_or((&link, ""));
            let names: Vec<_> = query
                .split('&')
                .map(|pair| pair.split('=').next().unwrap())
                .collect();
            let is_a_page =
                path.starts_with('/') && !path.contains('.') && !["/", "/play"].contains(&path);
            let is_slow = ["/race", "/arena", "/analyse"].contains(&path) && query.contains("x4")
                || query.contains("15x15");
            if is_a_page && !is_slow && seen.insert(format!("{path} {names:?}")) {
                pages.push(
                    visitor
                        .get(link.split('#').next().unwrap())
                        .await
                        .expect_status(200),
                );
            }
        }
        next += 1;
    }
    pages
}

#[tokio::test]
async fn from_every_page_the_menu_and_the_logo_lead_back_to_the_same_game() {
    let server = Server::start().await;
    let ada = server.visitor();
    let run = ada.post(&format!("/train?{CHOICES}&games=2"), &[]).await;
    until_ended(&ada, &run.url).await;
    let game = ada
        .post_json(&format!("/new?{CHOICES}&cell=5"), &[])
        .await
        .json();
    for start in [
        format!("/?{CHOICES}"),
        game["url"].as_str().unwrap().to_owned(),
    ] {
        let expected = ada.json(&start).await;
        let pages = crawl(&ada, ada.get(&start).await).await;
        let paths: BTreeSet<_> = pages
            .iter()
            .map(|page| page.url.split('?').next().unwrap())
            .collect();
        for path in [
            "/records",
            "/me",
            "/me/forget",
            "/race",
            "/arena",
            "/search",
            "/replay",
            "/clear",
            "/worksheet",
        ] {
            assert!(paths.contains(path), "{path} was not reached");
        }
        for page in &pages {
            for link in ["#brand", "#menu a"] {
                let back = ada.json(&page.attribute(link, "href")).await;
                for part in ["machine", "opponent", "mark", "moves", "counts"] {
                    assert_eq!(
                        back[part], expected[part],
                        "{part} by {link} of {}",
                        page.url
                    );
                }
            }
            let memory = ada
                .json(&page.attribute("#menu a:nth-child(2)", "href"))
                .await;
            assert_eq!(memory["machine"], expected["machine"], "{}", page.url);
        }
    }
}

#[tokio::test]
async fn forms_keep_the_choices_and_a_personal_code_finds_ones_own_machine() {
    let server = Server::hosted().await;
    let ada = server.visitor();
    let own = ada
        .finish(ada.new_game(&[("machine", "mine")]).await, &[])
        .await["machine"]
        .clone();
    let journey = ada
        .follow(&ada.get(&format!("/?{CHOICES}")).await, "#stars")
        .await;
    let me = ada.follow(&journey, "a[href^='/me?']").await;
    let named = ada.submit(&me, "#rename", &[("name", "Ada")]).await;
    let home = ada.json(&named.attribute("#back", "href")).await;
    assert_eq!((&home["machine"], &home["mark"]), (&own, &"o".into()));

    let code = named.text("#personal-code");
    let tablet = server.visitor();
    let resumed = tablet
        .submit(&tablet.get("/me").await, "#resume", &[("code", &code)])
        .await;
    assert_eq!(tablet.json(&resumed.url).await["machine"], own);
    let program = server
        .visitor()
        .post_json("/resume", &[("code", &code)])
        .await
        .json();
    assert_eq!(program["machine"], "shared");
}

#[tokio::test]
async fn a_way_back_that_was_made_up_leads_nowhere_else() {
    let server = Server::start().await;
    for back in [
        "//elsewhere.test",
        "opponent%3Dnobody%26board%3D2x2x9",
        "moves%3D%22%3E%3Cb%3E%26game%3D1",
    ] {
        let page = server
            .visitor()
            .get(&format!("/records?back={back}"))
            .await
            .expect_status(200);
        let url = page.attribute("#brand", "href");
        assert!(
            url == "/" || url == "/play?moves=%22%3E%3Cb%3E&game=1",
            "{url}"
        );
    }
}

#[tokio::test]
async fn switching_pruning_keeps_the_step_of_the_search() {
    let server = Server::start().await;
    let ada = server.visitor();
    let pruned = ada
        .get("/search?opponent=perfect&moves=1,5,9&step=40")
        .await;
    let whole = ada.follow(&pruned, "#pruning-2").await;
    let board = |page: &Page| page.attributes(".narrator .sketch path", "d");
    assert_eq!(board(&whole), board(&pruned));
    assert_ne!(
        whole.text("#sentence small"),
        pruned.text("#sentence small")
    );
    assert_eq!(
        ada.follow(&whole, "#pruning-1").await.text("#sentence"),
        pruned.text("#sentence")
    );
}
