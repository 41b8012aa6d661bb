//! Idempotency keys. Each form has one in its field `once`. The same form, sent again with the same
//! key, gets the first answer, and nothing is done twice. A POST without a key is done each time.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use lru::LruCache;
use sha2::{Digest, Sha256};

use super::errors::Problem;

const MOST_KEPT: NonZeroUsize = NonZeroUsize::new(4_096).expect("it is not zero");
/// An answer may set cookies, so it is not kept for whoever comes to a shared computer next.
const KEPT_FOR: Duration = Duration::from_secs(300);

/// A redirect's headers, and when it was made. Locked while the first post is being worked on.
type FirstAnswer = Arc<tokio::sync::Mutex<Option<(Instant, HeaderMap)>>>;

pub struct IdempotencyCache(Mutex<LruCache<[u8; 32], FirstAnswer>>);

impl IdempotencyCache {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::sparse(MOST_KEPT)))
    }

    /// The key is in `uri` or in `form`, and all of both must match. A POST that failed may be tried again.
    pub async fn answer(
        &self,
        uri: &Uri,
        form: &[u8],
        work: impl Future<Output = Response> + Send + 'static,
    ) -> Response {
        let key = Sha256::new()
            .chain_update(uri.to_string())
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
