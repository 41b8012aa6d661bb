//! Waiting with a deadline, so that a broken server fails a test and does not hang it.

use std::time::Duration;

use tokio::time::{sleep, timeout};

/// Only a test that is failing waits this long.
pub const DEADLINE: Duration = Duration::from_secs(90);
const POLL_INTERVAL: Duration = Duration::from_millis(15);

/// Awaits the future, and panics with `what` if the deadline passes first.
pub async fn in_time<T>(what: &str, future: impl Future<Output = T>) -> T {
    let outcome = timeout(DEADLINE, future).await;
    outcome.unwrap_or_else(|_| panic!("timed out waiting until {what}"))
}

/// Polls until an attempt gives a value.
pub async fn eventually<T>(what: &str, mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
    let polling = async {
        loop {
            match attempt().await {
                Some(found) => return found,
                None => sleep(POLL_INTERVAL).await,
            }
        }
    };
    in_time(what, polling).await
}

/// Polls until the condition holds.
pub async fn until(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    eventually(what, async || condition().await.then_some(())).await;
}
