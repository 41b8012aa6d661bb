//! A teacher adds a question, sets homework, and marks it.

use crate::between_pages::layout::overflowing;
use crate::chromium::{Browser, LAPTOP, SMALL_PHONE, Tab};
use crate::support::{Class, Server};

async fn inspect(tab: &Tab) {
    let title = tab.text("h1").await;
    assert!(!tab.scrolls_sideways().await, "{title}");
    assert_eq!(overflowing(tab).await, [""; 0], "{title}");
    assert_eq!(
        tab.axe("html").await.unwrap_or_default(),
        [""; 0],
        "{title}"
    );
}

#[tokio::test]
async fn pupils_do_it_with_their_own_next_with_or_without_javascript() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let teacher = browser.tab(LAPTOP, true).await;
    let today = server.url(&class.path(&format!("/teacher?key={}", class.teacher_key().await)));
    teacher.open(&today).await;
    teacher.unfold("#activity-rules").await;
    teacher.click("#questions-rules").await;
    teacher.click("#add-written").await;
    teacher.type_into("#question [name=text]", "Why?").await;
    teacher.click("#question button").await;
    teacher.open(&today).await;
    teacher.unfold("#activity-rules").await;
    teacher.click("#assign-rules button").await;

    for javascript in [true, false] {
        let pupil = browser.tab(SMALL_PHONE, javascript).await;
        pupil
            .open(&server.url(&format!("/join?code={}", class.code)))
            .await;
        pupil.click("#join button").await;
        pupil.click("#start-run-1 button").await;
        for (language, size) in [("ru", (320, 568)), ("en", SMALL_PHONE)] {
            pupil.resize(size).await;
            pupil.open(&format!("/?lang={language}")).await;
            assert!(pupil.shows_at_once("#next").await, "{language}");
        }
        let ticket = [
            "#option-1",
            "#next-question",
            "#option-1",
            "#next-question",
            "#option-2",
            "#next-question",
        ];
        for taps in [
            &[][..],
            &["#option-2"],
            &["#add-win"],
            &["#enter button"],
            &[],
            &[],
            &ticket,
        ] {
            for tap in taps {
                pupil.click(tap).await;
            }
            if taps == ticket {
                pupil.type_into("textarea", "It follows its cards.").await;
                // Nothing that the teacher does meanwhile may wipe it.
                class.set(&[("ranking", &javascript.to_string())]).await;
                pupil.click("#send").await;
            }
            if javascript {
                inspect(&pupil).await;
                pupil.evaluate::<()>("scrollTo(0, 0); null").await;
                assert!(pupil.shows_at_once("#next").await);
            }
            pupil.click("#next").await;
        }
        assert_eq!(pupil.count("#my-answers .proved").await, 2);
        pupil.click("#finish").await;
        assert_eq!(
            (pupil.count("#board").await, pupil.count(".offer").await),
            (1, 0)
        );
    }

    teacher.open(&server.url(&class.path("/marks"))).await;
    teacher.click("#run-1").await;
    assert_eq!(teacher.text(".marking q").await, "It follows its cards.");
    teacher.click(".marking [value=true]").await;
    inspect(&teacher).await;
    teacher.open(&server.url(&class.path("/marks"))).await;
    let marks = "[...document.querySelectorAll('tbody a b')].map(it => it.textContent)";
    assert_eq!(teacher.evaluate::<Vec<String>>(marks).await, ["3", "2?"]);
}
