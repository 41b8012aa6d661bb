//! Every page, checked by axe-core in both themes, at 200% zoom, and without motion.

use serde_json::Value;

use crate::{
    classroom::{Class, play_by_hints},
    memory::train,
    support::{Actor, Browser, LAPTOP, PHONE, Server},
};

/// Fills a server with something of everything, and gives the address of each kind of page.
/// Many of them are the host's alone.
pub async fn tour(server: &Server) -> (Actor, Vec<String>) {
    let class = Class::create(server, "7B").await;
    play_by_hints(&class.pupil(server).await).await;
    let teacher = class.teacher.clone();
    teacher.get(&server.sign_in_path()).await.expect_status(200);
    let url = |game: Value| game["url"].as_str().unwrap().to_owned();
    let won = url(teacher.win(&[], &[1, 2, 3]).await);
    let large = url(teacher
        .win(
            &[("opponent", "planner"), ("board", "15x15x5")],
            &[1, 2, 3, 4, 5],
        )
        .await);
    for (opponent, sparring) in [
        ("rote", "hunter"),
        ("classic", "random"),
        ("menace", "random"),
    ] {
        let games = if opponent == "rote" { "400" } else { "5" };
        let plan = [
            ("opponent", opponent),
            ("sparring", sparring),
            ("games", games),
        ];
        train(&teacher, &plan).await;
    }
    let mut pages = vec![
        won.replace("/play", "/replay"),
        won,
        large.replace("/play", "/replay"),
        large,
        class.path(""),
        class.path("/teacher"),
        class.path(&format!(
            "/remove?pupil={}",
            class.teacher_page().await["pupils"][0]["id"]
                .as_str()
                .unwrap()
        )),
    ];
    pages.extend(
        [
            "/",
            "/?opponent=rote&first=machine",
            "/?board=19x19x6",
            "/journey",
            "/opponents",
            "/lab",
            "/me/forget",
            "/play?moves=1,5,2&hint=1",
            "/play?opponent=menace&moves=5",
            "/play?opponent=human&board=7x7x4&moves=25",
            "/memory",
            "/memory?opponent=rote",
            "/memory?opponent=classic",
            "/memory?opponent=menace",
            "/memory?opponent=planner&board=15x15x5",
            "/analyse?moves=1,5,2",
            "/analyse?board=15x15x5&moves=113",
            "/search?opponent=perfect&moves=1,5,9,3",
            "/search?opponent=lookahead",
            "/race",
            "/race?lap=99",
            "/arena",
            "/network?board=7x7x4&still=1",
            "/network/selves?board=15x15x5&cell=113",
            "/exam?opponent=network&board=7x7x4&search=off",
            "/memory?opponent=network&board=7x7x4",
            "/exam?opponent=rote&examiner=forker&games=4",
            "/exam?opponent=classic&games=40",
            "/good-data",
            "/good-data?trainers=first-free:200",
            "/good-data?trainers=first-free:200&trainers=random:50,blocker:150&guess=60",
            "/rewards?rewards=3,1,-1&rewards=0,0,3",
            "/rules?cards=win,stop-fork,opposite-corner",
            "/rules?cards=centre,win,block,stop-fork,corner",
            "/play?opponent=cards&cards=corner&moves=5",
            "/starter",
            "/unit",
            "/lesson?activity=good-data",
            "/lesson?activity=rewards",
            "/lesson?activity=rules",
            "/clear",
            "/clear?done=clear",
            "/records",
            "/classes",
            "/join",
            "/me",
            "/lesson",
            "/worksheet",
            "/worksheet/answers",
            "/healthz",
            "/it",
            "/score/reset",
            "/host/key",
            "/host/space?older_than=0&classes=true",
            "/nowhere",
        ]
        .map(String::from),
    );
    (teacher, pages)
}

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
        while !tab
            .evaluate::<bool>(&format!("document.activeElement.matches('{selector}')"))
            .await
        {
            tab.press("Tab").await;
        }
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
