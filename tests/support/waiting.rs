//! Waiting with a deadline, so that a broken server fails a test and does not hang it.

use std::time::Duration;

use tokio::time::{sleep, timeout};

/// Only a test that is failing waits this long.
pub const DEADLINE: Duration = Duration::from_secs(120);
/// Polling backs off between these two, because each attempt takes time from the server's work.
const FIRST_INTERVAL: Duration = Duration::from_millis(4);
const LONGEST_INTERVAL: Duration = Duration::from_millis(100);

/// Awaits the future, and panics with `what` if the deadline passes first.
pub async fn in_time<T>(what: &str, future: impl Future<Output = T>) -> T {
    let outcome = timeout(DEADLINE, future).await;
    outcome.unwrap_or_else(|_| panic!("timed out waiting until {what}"))
}

/// Polls until an attempt gives a value. `None` if the deadline passes first.
pub async fn poll<T>(mut attempt: impl AsyncFnMut() -> Option<T>) -> Option<T> {
    let polling = async {
        let mut interval = FIRST_INTERVAL;
        loop {
            if let Some(found) = attempt().await {
                return found;
            }
            sleep(interval).await;
            interval = (interval * 3 / 2).min(LONGEST_INTERVAL);
        }
    };
    timeout(DEADLINE, polling).await.ok()
}

/// Polls until an attempt gives a value, and panics with `what` at the deadline.
pub async fn eventually<T>(what: &str, attempt: impl AsyncFnMut() -> Option<T>) -> T {
    let found = poll(attempt).await;
    found.unwrap_or_else(|| panic!("timed out waiting until {what}"))
}

/// Polls until the condition holds, and panics with `what` at the deadline.
pub async fn until(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    eventually(what, async || condition().await.then_some(())).await;
}
