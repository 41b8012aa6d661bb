//! Training a machine over HTTP.

use serde_json::Value;

use super::{Actor, eventually};

/// Trains to the end, and gives the memory page's data.
pub async fn train(actor: &Actor, fields: &[(&str, &str)]) -> Value {
    let page = actor.post_json("/train", fields).await.expect_status(200);
    let memory = until_ended(actor, &page.url).await;
    assert_eq!(memory["run"]["status"], "finished");
    memory
}

/// Waits for a training run to end, and gives the memory page's data. The post that starts a run
/// waits only for a moment, which on a busy computer is not enough even for a short run.
pub async fn until_ended(actor: &Actor, url: &str) -> Value {
    eventually("the training run ends", async || {
        let memory = actor.json(url).await;
        (memory["run"]["status"] != "running").then_some(memory)
    })
    .await
}
