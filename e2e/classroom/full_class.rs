//! With 32 pupils, the projector's buttons fit and the teacher's grid works on a phone.

use oncebitten::model::Activity;

use crate::chromium::{Browser, PHONE, PROJECTOR};
use crate::support::{Class, Server};

const SHORT_LAPTOP: (u32, u32) = (1366, 700);

#[tokio::test]
async fn every_stage_of_every_activity_fits() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::hosted().await;
    let list = Vec::from_iter((0..32).map(|number| format!("Alexandra{number} Family")));
    let (class, mut pupils) = (
        Class::with_list(&server, "7B", &list.join("\n")).await,
        Vec::new(),
    );
    for number in 0..32 {
        pupils.push(class.tap(&server, &format!("Alexandra{number}")).await);
    }
    let tab = browser.tab(PROJECTOR, true).await;
    tab.open(&server.classroom_url(&server.sign_in_path()))
        .await;
    let mut too_large = Vec::new();
    for activity in Activity::all() {
        class
            .lead("/activity", &[("activity", &activity.name)])
            .await;
        for stage in 0..activity.stages.len() {
            class.go_to(stage).await;
            for pupil in &pupils {
                pupil.get("/me").await;
            }
            // Russian has the longest words, and may need a second row of buttons.
            for language in ["en", "ru"] {
                tab.open(&server.classroom_url(&class.path(&format!("?lang={language}"))))
                    .await;
                for size in [PROJECTOR, SHORT_LAPTOP] {
                    tab.resize(size).await;
                    let part = if language == "en" {
                        "main"
                    } else {
                        ".projector-controls"
                    };
                    if !tab.shows_at_once(part).await {
                        too_large.push(format!("{} {stage} {language} {size:?}", activity.name));
                    }
                }
            }
        }
    }
    assert_eq!(too_large, [""; 0]);

    let phone = browser.tab(PHONE, false).await;
    phone.sign_in(&server).await;
    class.go_to(1).await;
    phone.open(&server.url(&class.path("/teacher"))).await;
    assert!(phone.shows_at_once("#next").await && !phone.scrolls_sideways().await);
    let question = pupils[0].json("/").await["questions"][0]["id"].take();
    let answer = [("question", question.as_str().unwrap()), ("option", "1")];
    pupils[0].post("/answer", &answer).await.expect_status(200);
    phone.until_it_shows("#grid td span", "B").await;
}
