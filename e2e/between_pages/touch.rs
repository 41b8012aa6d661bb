//! Real touches, over a network that lags.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chromiumoxide::cdp::browser_protocol::{
    emulation::SetTouchEmulationEnabledParams,
    input::{
        DispatchTouchEventParams, DispatchTouchEventType as Touch, TimeSinceEpoch, TouchPoint,
    },
    network::{EmulateNetworkConditionsByRuleParams, NetworkConditions},
};
use serde_json::Value;

use crate::chromium::{Browser, PHONE, Tab};
use crate::support::{Class, Server};

const LAG_MS: f64 = 250.0;

struct Finger<'a> {
    tab: &'a Tab,
    place: (f64, f64),
    /// Each touch is stamped, so that a busy computer cannot stretch a double tap.
    time: f64,
}

async fn phone(browser: &Browser) -> Tab {
    let tab = browser.tab(PHONE, true).await;
    tab.0
        .execute(SetTouchEmulationEnabledParams::new(true))
        .await
        .unwrap();
    let lag = vec![NetworkConditions::new("", LAG_MS, -1.0, -1.0)];
    tab.0
        .execute(EmulateNetworkConditionsByRuleParams::new(false, lag))
        .await
        .unwrap();
    tab
}

impl<'a> Finger<'a> {
    /// A finger that is about to make a new, deliberate tap.
    async fn over(tab: &'a Tab, selector: &str) -> Self {
        tab.unfold(selector).await;
        let centre = "{ it.scrollIntoView({block: 'center'}); const box = it.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2] }";
        let place = tab
            .evaluate(&format!(
                "(it => {centre})(document.querySelector('{selector}'))"
            ))
            .await;
        // The script ignores a touch that comes this soon after the last, as half of a double tap.
        tokio::time::sleep(Duration::from_millis(600)).await;
        let time = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap()
            .as_secs_f64();
        Self { tab, place, time }
    }

    async fn touch(&self, kind: Touch) {
        let point = TouchPoint::new(self.place.0, self.place.1);
        let mut event = DispatchTouchEventParams::new(kind, vec![point]);
        event.timestamp = Some(TimeSinceEpoch::new(self.time));
        self.tab.0.execute(event).await.unwrap();
    }

    async fn tap_after(&mut self, milliseconds: u32) {
        self.time += f64::from(milliseconds) / 1000.0;
        self.touch(Touch::TouchStart).await;
        self.touch(Touch::TouchEnd).await;
    }
}

/// Whatever the layout, the control is put right under the finger.
#[tokio::test]
async fn a_double_tap_that_loads_a_page_presses_nothing_on_it() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let (server, tab) = (Server::start().await, phone(&browser).await);
    server.visitor().win(&[], &[1, 2, 3]).await;
    for (page, first, beneath) in [
        ("/", "#clear", "#clear button"),
        ("/clear", "#clear button", "#undo button"),
        ("/clear", "#back", "#cell-5"),
        ("/network?board=6x6x4", "#start", "#stop"),
    ] {
        tab.open(&server.url(page)).await;
        let mut finger = Finger::over(&tab, first).await;
        tab.until_next_page(finger.tap_after(0)).await;
        let (x, y) = finger.place;
        let place = format!(
            "{beneath} {{ position: fixed !important; z-index: 99; margin: 0; left: {}px; top: {}px; width: 60px; height: 40px }}",
            x - 30.0,
            y - 20.0
        );
        let watch = format!(
            "document.styleSheets[0].insertRule('{place}');
             addEventListener('click', (event) => setTimeout(() => window.pressed = event.target.closest('{beneath}')), true);
             addEventListener('submit', () => window.sent = true, true)"
        );
        tab.evaluate::<Value>(&watch).await;

        finger.tap_after(420).await;

        tab.wait_until("window.pressed").await;
        assert!(!tab.evaluate::<bool>("'sent' in window").await, "{beneath}");
        if beneath != "#clear button" {
            let mut finger = Finger::over(&tab, beneath).await;
            tab.until_next_page(finger.tap_after(0)).await;
        }
    }
}

#[tokio::test]
async fn every_quick_tap_on_plus_counts() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let (server, tab) = (Server::start().await, phone(&browser).await);
    tab.open(&server.url("/good-data")).await;
    let mut finger = Finger::over(&tab, "#more-random").await;
    for _ in 0..3 {
        finger.tap_after(100).await;
    }
    tab.until_it_shows("#games-random", "150").await;
    tab.wait_until("!document.body.hasAttribute('aria-busy')")
        .await;
    assert_eq!(tab.text("#games-random").await, "150");
}

#[tokio::test]
async fn a_tap_during_a_refresh_counts() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let (server, tab) = (Server::start().await, phone(&browser).await);
    // A race is nearly always fetching its next lap.
    tab.open(&server.url("/race?lap=1")).await;
    let last_lap: String = tab.evaluate("document.querySelector('#skip').href").await;
    let on_next_fetch = "window.fetch = new Proxy(fetch, { apply(fetch, _, request) {
        const answer = fetch(...request);
        if (!window.skipped) { window.skipped = true; document.querySelector('#skip').click() }
        else window.next ??= request[0];
        return answer;
    } }); null";
    tab.evaluate::<Value>(on_next_fetch).await;
    tab.wait_until("window.next").await;
    assert_eq!(tab.evaluate::<String>("window.next").await, last_lap);

    // A pupil arrives while the teacher's finger is down.
    let class = Class::create(&server, "7B").await;
    tab.sign_in(&server).await;
    tab.open(&server.url(&class.path("/teacher"))).await;
    let finger = Finger::over(&tab, "#paused-on").await;
    finger.touch(Touch::TouchStart).await;
    class.pupil(&server).await;
    tokio::time::sleep(Duration::from_millis(300)).await;
    finger.touch(Touch::TouchEnd).await;
    tab.wait_until("document.querySelector('#paused-on[aria-pressed=true]')")
        .await;
}
