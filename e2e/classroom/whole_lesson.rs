//! A lesson from start to end, in real browsers, on plain HTTP under a name that is not localhost.

use crate::chromium::{Browser, LAPTOP, PHONE, Tab};
use crate::support::Server;

/// Follows the hints through one game. Rote repeats itself, so they always lead to a win.
async fn beat_the_machine(pupil: &Tab, home: &str) {
    pupil.open(&format!("{home}?guide=1")).await;
    while pupil.count("#again").await == 0 {
        pupil.click(".cell.starred").await;
    }
    assert!(pupil.text("#remark").await.starts_with("You win!"));
}

#[tokio::test]
async fn a_whole_lesson() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let mut server = Server::start().await;
    let home = server.classroom_url("/");

    let projector = browser.tab(LAPTOP, true).await;
    projector
        .open(&server.classroom_url(&server.sign_in_path()))
        .await;
    projector.type_into("#create [name=name]", "7B").await;
    projector.click("#create-free").await;
    let (projector_url, code) = (projector.url().await, projector.text("#code").await);
    assert_eq!(
        projector.text("#join-address").await,
        format!("classroom.test:{}/join", server.port)
    );
    assert!(
        projector
            .evaluate::<bool>("document.querySelector('img').naturalWidth > 0")
            .await
    );
    projector.open(&format!("{projector_url}/settings")).await;
    let private_link = projector.text("#private-link").await;
    projector.open(&projector_url).await;
    projector.evaluate::<bool>("window.witness = true").await;

    let (ada, ben) = (
        browser.tab(PHONE, true).await,
        browser.tab(PHONE, false).await,
    );
    ada.open(&server.classroom_url(&format!("/join?code={}", code.replace(' ', ""))))
        .await;
    ben.open(&server.classroom_url("/join")).await;
    ben.type_into("#join [name=code]", &code.to_lowercase())
        .await;
    for pupil in [&ada, &ben] {
        pupil.click("#join button").await;
    }
    projector.until_it_shows("#pupil-count", "2 pupils").await;

    let name = ada.text("#pupil bdi").await;
    beat_the_machine(&ada, &home).await;
    projector.until_it_shows("#newest", &name).await;
    assert_eq!(projector.text("#ways").await, ada.text("#ways").await);
    assert!(projector.shows_at_once("main").await);

    server.restart().await;
    beat_the_machine(&ben, &home).await;
    projector.until_it_shows("#pupil-count", "2 games").await;
    assert!(
        projector.evaluate::<bool>("window.witness === true").await,
        "it caught up without a reload"
    );

    let tablet = browser.tab(PHONE, true).await;
    tablet.open(&private_link).await;
    tablet.click("#tabs a[href$='/pupils']").await;
    let row = format!("document.querySelector('[aria-label=\"{name}\"] ~ .code').textContent");
    let personal_code: String = tablet.evaluate(&row).await;
    tablet.click("#tabs a[href$='/marks']").await;
    ben.click("#pupil").await;
    ben.click("#not-me").await;
    ben.click("#forget button").await;
    ben.type_into("#join [name=code]", &personal_code).await;
    ben.click("#join button").await;
    assert_eq!(
        (ben.text("#pupil bdi").await, ben.text("#score").await),
        (name.clone(), "You won 1 · drew 0 · lost 0".to_owned())
    );

    let download =
        |link| format!("fetch(document.querySelector('{link}').href).then(file => file.text())");
    assert!(
        tablet
            .evaluate::<String>(&download("#results"))
            .await
            .contains(&name)
    );
    tablet.click("#tabs a[href$='/settings']").await;
    assert!(
        tablet
            .evaluate::<String>(&download("#export"))
            .await
            .contains("winning_move")
    );

    // Without JavaScript the projector page refreshes itself.
    ben.open(&projector_url).await;
    tablet.click("#clear").await;
    tablet.click("#clear button").await;
    for screen in [&projector, &ben] {
        screen
            .wait_until("document.querySelector('#lessons')?.textContent == '0'")
            .await;
    }
    tablet.click("#back").await;
    assert!(tablet.url().await.contains("/teacher"));
}
