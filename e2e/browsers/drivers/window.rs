//! A window of Firefox or WebKit, driven with real clicks and keys.

use std::{env, fs, path::Path};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};

use super::{Driver, Operation};
use crate::support::{eventually, in_time};

pub struct Window<D>(pub D);

impl<D: Driver> Window<D> {
    pub async fn open(&mut self, url: &str) {
        self.perform(Operation::Open, json!({ "url": url })).await;
    }

    pub async fn resize(&mut self, (width, height): (u32, u32)) {
        let size = json!({ "width": width, "height": height });
        self.perform(Operation::Resize, size).await;
        self.wait_until(&format!("innerWidth == {width}")).await;
    }

    pub async fn evaluate(&mut self, expression: &str) -> Value {
        self.perform(Operation::Evaluate, script(expression)).await
    }

    /// Also waits for the page to load. While one page replaces another, asking may fail.
    pub async fn wait_until(&mut self, condition: &str) {
        let check = format!("document.readyState == 'complete' && Boolean({condition})");
        eventually(condition, async || {
            let answer = self.0.send(Operation::Evaluate, script(&check)).await;
            (answer == Ok(Value::Bool(true))).then_some(())
        })
        .await;
    }

    pub async fn click(&mut self, selector: &str) {
        let element = &self.find(selector).await;
        self.perform(Operation::Click { element }, json!({})).await;
    }

    pub async fn type_into(&mut self, selector: &str, text: &str) {
        let element = &self.find(selector).await;
        self.perform(Operation::Type { element }, json!({ "text": text }))
            .await;
    }

    /// Keeps a picture, if `SCREENSHOTS` names a folder.
    pub async fn screenshot(&mut self, name: &str) {
        let Some(folder) = env::var_os("SCREENSHOTS") else {
            return;
        };
        self.wait_until("document.getAnimations().every(it => it.playState == 'finished')")
            .await;
        let two_frames =
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))";
        self.evaluate(two_frames).await;
        let picture = self.perform(Operation::Screenshot, json!({ "full": false }));
        let picture = STANDARD.decode(picture.await.as_str().unwrap()).unwrap();
        let file = Path::new(&folder).join(format!("{}-{name}.png", D::NAME));
        fs::create_dir_all(folder).unwrap();
        fs::write(file, picture).unwrap();
    }

    async fn find(&mut self, selector: &str) -> String {
        let query = json!({ "using": "css selector", "value": selector });
        let found = self.perform(Operation::Find, query).await;
        let id = found.as_object().unwrap().values().next().unwrap();
        id.as_str().unwrap().to_owned()
    }

    async fn perform(&mut self, operation: Operation<'_>, parameters: Value) -> Value {
        let what = format!("{} answers {parameters}", D::NAME);
        let answer = in_time(&what, self.0.send(operation, parameters.clone())).await;
        answer.unwrap_or_else(|error| panic!("{parameters}: {error}"))
    }
}

fn script(expression: &str) -> Value {
    json!({ "script": format!("return {expression}"), "args": [] })
}
