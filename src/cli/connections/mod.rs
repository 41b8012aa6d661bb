//! Serving HTTP connections, with limits on their number and on how long each may stay open.

mod limit;
#[cfg(test)]
mod tests;

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::Router;
use futures_util::TryFutureExt;
use hyper::body::{Body, Incoming};
use hyper::{Request, StatusCode, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{self, AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use self::limit::{ConnectionLimit, ConnectionPermit};
use super::listen::IncomingConnection;
use crate::web::Peer;

const MOST_CONNECTIONS: u64 = 32_768;
/// File descriptors kept for the database, temporary files, and evicted connections that are
/// still closing.
const RESERVED_FILES: u64 = 1_024;
/// How long a connection may be idle between requests, or take to send a request's headers.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// The limit on a request's URL and headers together. It is generous, so that an overlong URL
/// still reaches the router and gets a proper error page.
const LARGEST_HEAD: usize = 64 << 10;
/// At this age a connection takes no further request, and at twice this age it is closed even in
/// the middle of a response. That ends stalled downloads and event streams; browsers reconnect.
const LIFETIME: Duration = Duration::from_secs(5 * 60);
/// How long a request in progress may take once the server is stopping.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(2);
/// How long the unread rest of a request is discarded before its connection is closed.
const LINGER: Duration = Duration::from_secs(2);

pub struct Connections {
    router: watch::Sender<Router>,
    limit: ConnectionLimit,
}

impl Connections {
    pub fn new(router: Router) -> Self {
        // The usual limit of 1,024 open files is less than one school needs.
        let wanted = MOST_CONNECTIONS + RESERVED_FILES;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
        let capacity = MOST_CONNECTIONS.min(files - RESERVED_FILES.min(files / 4));
        Self {
            router: watch::Sender::new(router),
            limit: ConnectionLimit::new(usize::try_from(capacity).unwrap_or(usize::MAX)),
        }
    }

    /// Serves a connection in a task of its own, until it closes or `stopping` is cancelled.
    pub fn serve(&self, caller: IncomingConnection, stopping: &CancellationToken) {
        let _ = caller.stream.set_nodelay(true);
        self.spawn(caller.stream, Peer(caller.address), stopping);
    }

    /// Sends every later request to another router, on open connections too.
    pub fn switch_to(&self, router: Router) {
        drop(self.router.send_replace(router));
    }

    /// Waits briefly for the requests in progress.
    pub async fn finish(self) {
        // Each connection holds a receiver, so the channel closes when the last one has ended.
        let _ = timeout(SHUTDOWN_GRACE, self.router.closed()).await;
    }

    fn spawn(
        &self,
        stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
        peer: Peer,
        stopping: &CancellationToken,
    ) {
        let permit = self.limit.admit();
        let (router, stopping) = (self.router.subscribe(), stopping.child_token());
        tokio::spawn(async move {
            tokio::select! {
                () = serve_connection(stream, peer, router, &permit, stopping) => {}
                () = permit.evicted.cancelled() => {}
            }
        });
    }
}

/// Errors are ignored throughout, because a broken connection concerns only its own client.
async fn serve_connection(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    peer: Peer,
    router: watch::Receiver<Router>,
    permit: &ConnectionPermit,
    stopping: CancellationToken,
) {
    let had_body = AtomicBool::new(false);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        had_body.store(!request.body().is_end_stream(), Relaxed);
        let response = router.borrow().clone().oneshot(request);
        response.inspect_ok(|response| {
            if response.status() < StatusCode::BAD_REQUEST {
                permit.mark_served();
            }
        })
    });
    let closed_cleanly = {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIMEOUT)
                .max_buf_size(LARGEST_HEAD)
                .serve_connection(TokioIo::new(&mut stream), service)
        );
        tokio::select! {
            outcome = &mut connection => outcome.is_ok(),
            _ = timeout(LIFETIME, stopping.cancelled()) => {
                connection.as_mut().graceful_shutdown();
                let grace_is_over = async {
                    stopping.cancelled().await;
                    sleep(SHUTDOWN_GRACE).await;
                };
                tokio::select! {
                    _ = connection => {}
                    _ = timeout(LIFETIME, grace_is_over) => {}
                }
                false
            }
        }
    };
    if closed_cleanly && !had_body.load(Relaxed) {
        return;
    }
    // Closing a socket that has unread data resets the connection, and the client would then
    // never see the response that refused its upload.
    let _ = stream.shutdown().await;
    let mut discarded = io::sink();
    let drain = stopping.run_until_cancelled(io::copy(&mut stream, &mut discarded));
    let _ = timeout(LINGER, drain).await;
}
