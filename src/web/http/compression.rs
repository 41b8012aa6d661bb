//! Compressing pages, and the answers to moves. Files are left to tower-http, whose compressor takes
//! longer to set up than a whole move does. So each thread keeps one for these.

use std::cell::RefCell;

use axum::body::{Body, HttpBody, to_bytes};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use flate2::{Compress, Compression, FlushCompress, Status};

use super::headers::header_text;

/// Smaller pages fit in the first packets anyway, so compressing them would only cost time.
pub const COMPRESS_ABOVE: u16 = 14_000;
const WINDOW_BITS: u8 = 15;

thread_local! {
    static GZIP: RefCell<Compress> = RefCell::new(Compress::new_gzip(Compression::fast(), WINDOW_BITS));
}

/// For a visitor who accepts gzip. Moves are many, so their answers are compressed whatever their size.
pub async fn compressed(response: Response, is_a_move: bool) -> Response {
    let is_large = response.body().size_hint().lower() > COMPRESS_ABOVE.into();
    if !(is_a_move || is_large)
        || !header_text(response.headers(), &header::CONTENT_TYPE).starts_with("text/html")
    {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let page = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let Some(smaller) = gzipped(&page) else {
        return Response::from_parts(parts, Body::from(page));
    };
    parts.headers.remove(header::CONTENT_LENGTH);
    (parts.headers).insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    Response::from_parts(parts, Body::from(smaller))
}

/// `None` if it would be no shorter.
fn gzipped(page: &[u8]) -> Option<Vec<u8>> {
    GZIP.with_borrow_mut(|gzip| {
        let mut bytes = Vec::with_capacity(page.len());
        gzip.reset();
        let status = gzip.compress_vec(page, &mut bytes, FlushCompress::Finish);
        matches!(status, Ok(Status::StreamEnd)).then_some(bytes)
    })
}
