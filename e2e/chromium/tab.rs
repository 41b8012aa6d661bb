//! One window of a browser, driven with real clicks and keys.

use chromiumoxide::{
    cdp::{
        browser_protocol::{
            emulation::{MediaFeature, SetDeviceMetricsOverrideParams, SetEmulatedMediaParams},
            input::{
                DispatchKeyEventParams, DispatchKeyEventType, DispatchMouseEventParams,
                DispatchMouseEventType, InsertTextParams, MouseButton,
            },
        },
        js_protocol::runtime::EvaluateParams,
    },
    keys::get_key_definition,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::{Server, poll, skip};

/// A screen reader lists a page's buttons by their accessible names alone.
const TWIN_NAMES: &str = "(() => {
    axe.setup();
    const buttons = [...document.querySelectorAll('button')].filter(it => it.checkVisibility());
    const names = buttons.map(it => axe.commons.text.accessibleText(it));
    axe.teardown();
    return names.filter((it, index) => names.indexOf(it) < index).map(it => `twin name: ${it}`);
})()";

/// A window with cookies of its own, like a separate device.
pub struct Tab(pub chromiumoxide::Page);

impl Tab {
    pub async fn open(&self, url: &str) {
        let leave = async {
            drop(
                self.try_evaluate(&format!("location.href = {}", json!(url)))
                    .await,
            )
        };
        self.until_replaced("html", leave).await;
    }

    /// As the host.
    pub async fn sign_in(&self, server: &Server) {
        self.open(&server.url(&server.sign_in_path())).await;
    }

    pub async fn resize(&self, (width, height): (u32, u32)) {
        self.0
            .execute(SetDeviceMetricsOverrideParams::new(
                width, height, 1.0, false,
            ))
            .await
            .unwrap();
    }

    /// Such as `prefers-color-scheme` and `dark`.
    pub async fn prefer(&self, feature: &str, value: &str) {
        self.0
            .execute(
                SetEmulatedMediaParams::builder()
                    .feature(MediaFeature::new(feature, value))
                    .build(),
            )
            .await
            .unwrap();
    }

    /// Works with the page's own JavaScript switched off, too.
    pub async fn evaluate<T: DeserializeOwned>(&self, expression: &str) -> T {
        let value = self
            .try_evaluate(expression)
            .await
            .unwrap_or_else(|| panic!("cannot evaluate {expression:.200}"));
        serde_json::from_value(value).unwrap_or_else(|error| panic!("{expression:.200}: {error}"))
    }

    pub async fn wait_until(&self, condition: &str) {
        let check = format!("Boolean({condition})");
        let holds = async || {
            self.try_evaluate(&check)
                .await
                .filter(|value| *value == true)
        };
        if poll(holds).await.is_none() {
            panic!("never true: {condition}\n{}", self.text("body").await);
        }
    }

    pub async fn until_it_shows(&self, selector: &str, text: &str) {
        let shows = format!("{}?.textContent.includes({})", first(selector), json!(text));
        self.wait_until(&shows).await;
    }

    /// Opens the folded section that the first match is in.
    pub async fn unfold(&self, selector: &str) {
        let open =
            "{ for (; it; it = it.parentElement) if (it.tagName == 'DETAILS') it.open = true }";
        self.evaluate::<Value>(&format!("(it => {open})({})", first(selector)))
            .await;
    }

    pub async fn url(&self) -> String {
        self.evaluate("location.href").await
    }

    /// The text of the first match, or nothing.
    pub async fn text(&self, selector: &str) -> String {
        self.evaluate(&format!(
            "{}?.textContent.replace(/[ \\n]+/g, ' ').trim() ?? ''",
            first(selector)
        ))
        .await
    }

    pub async fn count(&self, selector: &str) -> usize {
        self.evaluate(&format!(
            "document.querySelectorAll({}).length",
            json!(selector)
        ))
        .await
    }

    /// Clicks something that leads to another page, and waits for that.
    pub async fn click(&self, selector: &str) {
        self.unfold(selector).await;
        // On a live page the script also changes `main` unasked, so that is watched only when it must be.
        let is_smooth = self
            .evaluate(&format!(
                "(it => !!(it.form ?? it).closest('.has-script [data-smooth]'))({})",
                first(selector)
            ))
            .await;
        let tap = async {
            self.tap(selector, 1).await;
            self.wait_until("!document.body.hasAttribute('aria-busy')")
                .await;
        };
        self.until_replaced(if is_smooth { "main" } else { "html" }, tap)
            .await;
    }

    /// Clicks once or more in a row, and waits for nothing.
    pub async fn tap(&self, selector: &str, times: i64) {
        let centre = "it.scrollIntoView({block: 'center'}); const box = it.getClientRects()[0]; return [box.x + box.width / 2, box.y + box.height / 2]";
        // A live page holds still while it is pressed. Without this, it could move between aiming and pressing.
        let hold = "dispatchEvent(new PointerEvent('pointerdown', {pointerType: 'mouse'}))";
        let (x, y): (f64, f64) = self
            .evaluate(&format!(
                "(it => {{ {hold}; {centre} }})({})",
                first(selector)
            ))
            .await;
        for count in 1..=times {
            for kind in [
                DispatchMouseEventType::MousePressed,
                DispatchMouseEventType::MouseReleased,
            ] {
                let event = DispatchMouseEventParams::builder()
                    .r#type(kind)
                    .x(x)
                    .y(y)
                    .button(MouseButton::Left)
                    .click_count(count);
                self.0.execute(event.build().unwrap()).await.unwrap();
            }
        }
    }

    pub async fn type_into(&self, selector: &str, text: &str) {
        self.unfold(selector).await;
        self.evaluate::<Value>(&format!(
            "(it => {{ it.focus(); it.select() }})({})",
            first(selector)
        ))
        .await;
        self.0.execute(InsertTextParams::new(text)).await.unwrap();
    }

    /// Such as `Tab`, `ArrowLeft` or `5`.
    pub async fn press(&self, key: &str) {
        let key = get_key_definition(key).unwrap();
        let text = key
            .text
            .unwrap_or(if key.key.len() == 1 { key.key } else { "" });
        for kind in [DispatchKeyEventType::KeyDown, DispatchKeyEventType::KeyUp] {
            let event = DispatchKeyEventParams::builder()
                .r#type(kind)
                .key(key.key)
                .code(key.code)
                .text(text);
            self.0
                .execute(
                    event
                        .windows_virtual_key_code(key.key_code)
                        .build()
                        .unwrap(),
                )
                .await
                .unwrap();
        }
    }

    /// Does something, and waits until the page has been replaced, by a load or by the script.
    pub async fn until_next_page(&self, action: impl Future<Output = ()>) {
        self.until_replaced("main", action).await;
    }

    async fn until_replaced(&self, part: &str, action: impl Future<Output = ()>) {
        // A page that reloads itself is empty for a moment.
        self.wait_until(&format!(
            "{}.toggleAttribute('data-old', true)",
            first(part)
        ))
        .await;
        action.await;
        self.wait_until(
            "document.readyState == 'complete' && !document.querySelector('[data-old], body[aria-busy]')",
        )
        .await;
    }

    /// Whether the whole of the first match can be seen without scrolling.
    pub async fn shows_at_once(&self, selector: &str) -> bool {
        let inside =
            "box.left >= 0 && box.right <= innerWidth && box.bottom + scrollY <= innerHeight";
        self.evaluate(&format!(
            "(box => {inside})({}.getBoundingClientRect())",
            first(selector)
        ))
        .await
    }

    /// What axe-core finds in the part that a selector names, and any buttons that share a name.
    /// `None` if it is not installed.
    pub async fn axe(&self, selector: &str) -> Option<Vec<String>> {
        let file = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/.ci/node_modules/axe-core/axe.min.js"
        );
        let Ok(axe) = std::fs::read_to_string(file) else {
            skip("axe-core is not installed: run `npm ci --prefix .ci`");
            return None;
        };
        if !self.evaluate::<bool>("'axe' in window").await {
            self.evaluate::<Value>(&format!("{axe}; null")).await;
        }
        let options =
            "{ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }";
        let describe = "({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`";
        let check = format!(
            "axe.run({}, {options}).then(({{ violations }}) => violations.map({describe}))",
            json!(selector)
        );
        let mut faults: Vec<String> = self.evaluate(&check).await;
        faults.extend(self.evaluate::<Vec<String>>(TWIN_NAMES).await);
        Some(faults)
    }

    pub async fn scrolls_sideways(&self) -> bool {
        self.evaluate("document.documentElement.scrollWidth > innerWidth")
            .await
    }

    async fn try_evaluate(&self, expression: &str) -> Option<Value> {
        let call = EvaluateParams::builder()
            .expression(expression)
            .return_by_value(true)
            .await_promise(true);
        let answer = self.0.execute(call.build().unwrap()).await.ok()?.result;
        answer
            .exception_details
            .is_none()
            .then(|| answer.result.value.unwrap_or_default())
    }
}

fn first(selector: &str) -> String {
    format!("document.querySelector({})", json!(selector))
}
