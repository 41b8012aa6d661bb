//! Which responses are compressed.

use axum::body::HttpBody;
use axum::http::{Response, header};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};

/// A smaller page fits in a connection's first packets, so compressing it would only cost time.
const SMALLEST_PAGE: u16 = 14_000;

#[derive(Clone, Copy)]
pub struct LargeOrMove;

pub fn compression() -> CompressionLayer<LargeOrMove> {
    let layer = CompressionLayer::new().quality(CompressionLevel::Precise(3));
    layer.compress_when(LargeOrMove)
}

impl Predicate for LargeOrMove {
    fn should_compress<Body: HttpBody>(&self, response: &Response<Body>) -> bool {
        // Moves are most of a classroom's traffic, so their answers are compressed at any size.
        let is_a_move = response.headers().contains_key(header::CONTENT_LOCATION);
        let large = SizeAbove::new(SMALLEST_PAGE.into()).and(NotForContentType::SSE);
        is_a_move || large.should_compress(response)
    }
}
