//! Twice is once. Each form of a page carries a token, and the same form sent again with the same
//! token gets the first answer without anything being done. A post without one is done each time.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use lru::LruCache;
use sha2::{Digest, Sha256};

use super::errors::Problem;

const MOST_KEPT: NonZeroUsize = NonZeroUsize::new(4_096).expect("it is not zero");
/// An answer may set cookies, so it is not kept for whoever comes to a shared computer next.
const KEPT_FOR: Duration = Duration::from_secs(300);

/// A redirect's headers, and when it was made. Locked while the first post is being worked on.
type FirstAnswer = Arc<tokio::sync::Mutex<Option<(Instant, HeaderMap)>>>;

pub struct FirstAnswers(Mutex<LruCache<[u8; 32], FirstAnswer>>);

impl FirstAnswers {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::sparse(MOST_KEPT)))
    }

    /// `post` is all that was sent, the token included. A post that failed may be tried again.
    pub async fn answer(
        &self,
        post: [&[u8]; 2],
        work: impl Future<Output = Response> + Send + 'static,
    ) -> Response {
        let [address, form] = post;
        let key = Sha256::new()
            .chain_update(address)
            .chain_update([0])
            .chain_update(form);
        let slot = {
            let mut answers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            Arc::clone(answers.get_or_insert(key.finalize().into(), Arc::default))
        };
        let mut first = slot.lock_owned().await;
        if let Some((made, headers)) = &*first
            && made.elapsed() < KEPT_FOR
        {
            return (StatusCode::SEE_OTHER, headers.clone()).into_response();
        }
        // In a task of its own, because at the second tap a browser hangs up on the first.
        let finished = tokio::spawn(async move {
            let response = work.await;
            let is_done = response.status() == StatusCode::SEE_OTHER;
            *first = is_done.then(|| (Instant::now(), response.headers().clone()));
            response
        });
        (finished.await).unwrap_or_else(|cause| Problem::internal(cause).into_response())
    }
}
