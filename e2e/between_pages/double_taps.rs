//! A double tap acts once.

use crate::chromium::{Browser, LAPTOP, PHONE};
use crate::support::{Class, Server};

/// The second tap may come after the answer, and land on whatever is in that place then.
#[tokio::test]
async fn a_second_tap_on_the_next_page_does_nothing_either() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start().await;
    for javascript in [true, false] {
        let tab = browser.tab(PHONE, javascript).await;
        tab.sign_in(&server).await;
        let tap_twice = async |selector: &str| {
            let centre = "{ it.scrollIntoView({block: 'center'}); const box = it.getBoundingClientRect(); return [box.x + box.width / 2 + scrollX, box.y + box.height / 2 + scrollY] }";
            tab.unfold(selector).await;
            let (x, y): (f64, f64) = tab
                .evaluate(&format!(
                    "(it => {centre})(document.querySelector('{selector}'))"
                ))
                .await;
            tab.click(selector).await;
            let beneath = format!(
                "(scrollTo(0, 0), document.elementFromPoint({x}, {y})?.closest('a, button[name]:not([aria-pressed=true]), form button:not([name], [type])')?.outerHTML ?? '')"
            );
            assert_eq!(
                tab.evaluate::<String>(&beneath).await,
                "",
                "after {selector}"
            );
        };
        tab.open(&server.url("/play?opponent=random&board=15x15x5&moves=5,1,6,16,7,31,8,46"))
            .await;
        tab.tap("#cell-9", 1).await;
        tap_twice("#confirm").await;
        assert!(tab.text("#remark").await.starts_with("You win!"));
        tap_twice("#again button").await;
        tab.open(&server.url("/?first=machine")).await;
        tap_twice("#machine-begins button").await;

        let class = Class::create(&server, "7B").await;
        tab.resize(LAPTOP).await;
        tab.open(&server.url(&class.path("/pupils"))).await;
        tap_twice("#locked-on").await;
        tab.open(&server.url(&class.path("/teacher"))).await;
        tap_twice("#paused-on").await;
        tab.click("#begin-beat-it button").await;
        tab.wait_until("document.getAnimations().length == 0").await;
        tab.tap("#next", 2).await;
        tab.until_it_shows("#stage", "Guess").await;
        let desk = class.teacher_page().await;
        assert_eq!(
            (&desk["stage"]["index"], &desk["settings"]["locked"]),
            (&1.into(), &true.into())
        );
    }
}
