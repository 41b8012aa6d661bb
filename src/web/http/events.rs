//! The stream of events that keeps a live page up to date.

use std::{convert::Infallible, time::Duration};

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::sync::watch;

use super::{errors::Problem, visit::Visit};

/// Changes that come closer together than this are sent as one.
const SHORTEST_GAP: Duration = Duration::from_millis(500);

/// Says only "changed", and the page then fetches itself. The first event comes at once, so that
/// a page which was cut off catches up. It ends when the server stops, which would otherwise wait.
/// A visitor who has had their share of streams is refused, and their page polls.
pub fn live_updates<T: Send + Sync + 'static>(
    visit: &Visit,
    changes: watch::Receiver<T>,
) -> Response {
    let place = match visit.app().maintenance.admit_stream(&visit.visitor) {
        Ok(place) => place,
        Err(refusal) => return Problem::from(refusal).into_response(),
    };
    let later = stream::unfold((changes, place), async |(mut changes, place)| {
        tokio::time::sleep(SHORTEST_GAP).await;
        changes
            .changed()
            .await
            .ok()
            .map(|()| ((), (changes, place)))
    });
    let events = stream::iter([()])
        .chain(later)
        .map(|()| Ok::<_, Infallible>(Event::default().data("changed")))
        .take_until(visit.app().maintenance.stopping.clone().cancelled_owned());
    let events = Sse::new(events).keep_alive(KeepAlive::default());
    // Without this header nginx would hold the events back.
    ([("x-accel-buffering", "no")], events).into_response()
}
