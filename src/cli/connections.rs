//! Serving connections, and not letting any of them overstay.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use futures_util::FutureExt;
use hyper::body::{Body, Incoming};
use hyper::{Request, StatusCode, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use super::listen::Caller;
use super::seats::{Seat, Seats};
use super::streams;
use crate::web::Peer;

const MOST_CONNECTIONS: u64 = 32_768;
/// For the database, temporary files, and connections that have lost their seats and are closing.
const OTHER_FILES: u64 = 1_024;
/// How long a connection may sit idle, or take over a request's headers.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// The address and headers of one request. It leaves room to answer an overlong address politely.
const LARGEST_HEAD: usize = 64 << 10;
/// After this a connection is asked to finish, and after as long again it is dropped. That frees
/// one whose reader has stalled; a browser just opens another. A stream ends after this.
const LIFETIME: Duration = Duration::from_secs(5 * 60);
/// How long a request in hand may take once the server is stopping.
const GRACE: Duration = Duration::from_secs(2);

pub struct Connections {
    router: watch::Sender<Router>,
    seats: Seats,
}

impl Connections {
    pub fn new(router: Router) -> Self {
        // The usual limit of 1,024 open files is less than one school needs.
        let wanted = MOST_CONNECTIONS + OTHER_FILES;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
        let seats = MOST_CONNECTIONS.min(files - OTHER_FILES.min(files / 4));
        Self {
            router: watch::Sender::new(router),
            seats: Seats::new(usize::try_from(seats).unwrap_or(usize::MAX)),
        }
    }

    /// Answers a caller, in a task of its own, until they hang up or `stopping` is cancelled.
    pub fn serve(&self, caller: Caller, stopping: &CancellationToken) {
        let seat = self.seats.take();
        let (router, stopping) = (self.router.subscribe(), stopping.child_token());
        tokio::spawn(async move {
            tokio::select! {
                () = converse(caller, router, &seat, stopping) => {}
                () = seat.taken_away.cancelled() => {}
            }
        });
    }

    /// Has every later request answered by another router, on open connections too.
    pub fn switch_to(&self, router: Router) {
        drop(self.router.send_replace(router));
    }

    /// Lets the requests in hand finish.
    pub async fn finish(self) {
        // Each connection holds a receiver.
        let _ = timeout(GRACE, self.router.closed()).await;
    }
}

/// Errors are ignored throughout: a connection that breaks concerns only its visitor.
async fn converse(
    caller: Caller,
    router: watch::Receiver<Router>,
    seat: &Seat,
    stopping: CancellationToken,
) {
    let (mut stream, peer) = (caller.stream, Peer(caller.address));
    let _ = stream.set_nodelay(true);
    let had_body = AtomicBool::new(false);
    let events = Mutex::new(None);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        had_body.store(!request.body().is_end_stream(), Relaxed);
        let response = router.borrow().clone().oneshot(request);
        response.map(|Ok(response)| {
            if response.status() < StatusCode::BAD_REQUEST {
                seat.note_served();
            }
            if !streams::is_a_stream(&response) {
                return Ok(response);
            }
            // At an error hyper lets go of the connection, and writes nothing.
            *events.lock().unwrap_or_else(PoisonError::into_inner) = Some(response);
            Err("it is a stream")
        })
    });
    let ended_well = {
        let mut connection = Box::pin(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIMEOUT)
                .max_buf_size(LARGEST_HEAD)
                .serve_connection(TokioIo::new(&mut stream), service),
        );
        let outcome = timeout(LIFETIME, stopping.run_until_cancelled(connection.as_mut()));
        let outcome = outcome.await.ok().flatten();
        if outcome.is_none() {
            connection.as_mut().graceful_shutdown();
            let patience = if stopping.is_cancelled() {
                GRACE
            } else {
                LIFETIME
            };
            let _ = timeout(patience, connection).await;
        }
        matches!(outcome, Some(Ok(())))
    };
    if let Ok(Some(events)) = events.into_inner() {
        let _ = timeout(LIFETIME, streams::send(events, &mut stream)).await;
        return;
    }
    if ended_well && !had_body.load(Relaxed) {
        return;
    }
    // Closing on an unread upload would reset the connection, and the refusal would be lost.
    let _ = stream.shutdown().await;
    let _ = timeout(
        GRACE,
        stopping.run_until_cancelled(tokio::io::copy(&mut stream, &mut tokio::io::sink())),
    )
    .await;
}
