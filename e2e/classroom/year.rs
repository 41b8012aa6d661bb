//! A school year. Two classes share five devices, pupils swap them, lose cookies and miss weeks, and
//! the server restarts in between. At the end each pupil exists once, with all their work.

use std::collections::BTreeMap;

use chromiumoxide::cdp::browser_protocol::network::ClearBrowserCookiesParams;
use engine::opponent::Rng;
use serde_json::json;

use crate::chromium::{Browser, LAPTOP, PHONE, Tab};
use crate::support::{Class, Server};

const WEEKS: u64 = 5;
const CLASSES: [(&str, &str, [&str; 4]); 2] = [
    (
        "7A",
        "Kim, Zoe\nPark, Zoe\nOkri, Ben\nRoy, Ada",
        ["Ada", "Ben", "Zoe K.", "Zoe P."],
    ),
    (
        "7B",
        "Max Lee\nZoe Diaz\nIvy Chen\nSam Hill",
        ["Ivy", "Max", "Sam", "Zoe"],
    ),
];

/// Does what a child would: answers "Are you …?" truthfully, and then taps their name.
async fn join(device: &Tab, link: &str, name: &str) {
    device.open(link).await;
    if device.count("#are-you").await == 1 {
        let is_me = device.text("#are-you").await == format!("Are you {name}?");
        device.click(if is_me { "#yes" } else { "#no" }).await;
    }
    if device.count("#names").await == 1 {
        let button = format!(
            "[...document.querySelectorAll('#names button')].find(it => it.textContent == {}).value",
            json!(name)
        );
        let id: String = device.evaluate(&button).await;
        device.click(&format!("#names [value='{id}']")).await;
    }
    assert_eq!(device.text("h1").await, format!("Hello, {name}!"));
}

#[tokio::test]
async fn each_pupil_exists_once_with_all_their_work() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let (mut server, mut rng) = (Server::hosted().await, Rng::seeded(24));
    let (teacher, mut devices) = (browser.tab(LAPTOP, true).await, Vec::new());
    for number in 0..5 {
        devices.push(browser.tab(PHONE, number > 0).await);
    }
    teacher.sign_in(&server).await;
    let mut classes = Vec::new();
    for (name, list, _) in CLASSES {
        let class = Class::create(&server, name).await;
        teacher.open(&server.url(&class.path("/pupils"))).await;
        teacher.type_into("[name=list]", list).await;
        teacher.click("#add button").await;
        teacher.click("#confirm button").await;
        classes.push(class);
    }

    // For each class and pupil, the option that they chose in each week.
    let mut chosen: BTreeMap<_, BTreeMap<u64, u64>> = BTreeMap::new();
    for week in 1..=WEEKS {
        for (class, (_, _, names)) in classes.iter().zip(CLASSES) {
            teacher.open(&server.url(&class.path("/teacher"))).await;
            teacher.click("#begin-beat-it button").await;
            let link = server.classroom_url(&format!("/join?code={}", class.code));
            let (mut free, mut seated) = (Vec::from_iter(&devices), Vec::new());
            for name in names
                .into_iter()
                .filter(|_| rng.below(5) > 0)
                .collect::<Vec<_>>()
            {
                let device =
                    free.swap_remove(usize::try_from(rng.below(free.len() as u64)).unwrap());
                if rng.below(4) == 0 {
                    device
                        .0
                        .execute(ClearBrowserCookiesParams {})
                        .await
                        .unwrap();
                }
                join(device, &link, name).await;
                seated.push((name, device));
            }
            teacher
                .until_it_shows("#here", &format!("Here: {} of 4", seated.len()))
                .await;
            teacher.click("#next").await;

            // One device's battery runs out, and its pupil goes on with their card on the spare one.
            let (name, device) = &mut seated[0];
            device.open("about:blank").await;
            *device = free[0];
            let code = class.row(name).await["code"].take();
            device
                .open(&server.classroom_url(&format!("/join?code={}", code.as_str().unwrap())))
                .await;
            device.click("#yes").await;

            for (name, device) in seated {
                let option = rng.below(5);
                device.wait_until("document.querySelector('#answer')").await;
                device.click(&format!("#option-{option}")).await;
                chosen
                    .entry((&class.code, name))
                    .or_default()
                    .insert(week, option);
            }
            teacher.click("#leave-activity button").await;
            for device in &devices {
                device.open("about:blank").await;
            }
        }
        server.skip_a_week().await;
    }

    assert!(
        chosen.values().any(|weeks| weeks.len() < 5),
        "somebody missed a week"
    );
    for (class, (_, _, names)) in classes.iter().zip(CLASSES) {
        teacher.open(&server.url(&class.path("/pupils"))).await;
        let listed = "[...document.querySelectorAll('#pupils a > bdi')].map(it => it.textContent)";
        assert_eq!(teacher.evaluate::<Vec<String>>(listed).await, names);
        for name in names {
            let file = format!("/pupil.json?pupil={}", class.id_of(name).await);
            let file = class.page(&file).await.json();
            let answers = file["runs"].as_array().unwrap().iter().filter_map(|run| {
                run["run"]
                    .as_u64()
                    .zip(run["answers"][0]["option"].as_u64())
            });
            assert_eq!(
                BTreeMap::from_iter(answers),
                chosen[&(&class.code, name)],
                "{name}"
            );
        }
    }
    assert_eq!(server.count("SELECT count(*) FROM players").await, 8);
}
