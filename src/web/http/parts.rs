//! Answering the script's move with only the parts of the page that have changed.
//!
//! Each answer has a short digest of every part in `X-Parts`. The script sends those back with its
//! next move, and a part with the same digest is left out.

use std::hash::BuildHasher;

use axum::http::{HeaderName, header};
use axum::response::{Html, IntoResponse};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use foldhash::quality::FixedState;

use super::errors::Result;
use super::finish::finish;
use super::trail::Trail;
use super::visit::Visit;

const DIGEST_BYTES: usize = 3;
const PARTS: HeaderName = HeaderName::from_static("x-parts");
/// Stands between the parts in a template. A visitor's text cannot pass for it.
const BORDER: &str = "<!>";

impl Visit {
    /// `text` has a head that is always sent, and then the parts. An empty part stays as it is.
    pub fn changed_parts(&self, text: &str, url: &str) -> Result {
        let mut on_screen = self.params.get("parts").unwrap_or_default().split('.');
        let mut parts = text.split(BORDER);
        let mut changed = String::with_capacity(text.len()) + parts.next().unwrap_or_default();
        let mut digests = String::with_capacity(64);
        for part in parts {
            let old = on_screen
                .next()
                .filter(|it| is_a_digest(it))
                .unwrap_or_default();
            let start = digests.len();
            if part.trim().is_empty() {
                digests.push_str(old);
            } else {
                let hash = FixedState::default().hash_one(part).to_le_bytes();
                URL_SAFE_NO_PAD.encode_string(&hash[..DIGEST_BYTES], &mut digests);
            }
            if digests[start..] != *old {
                changed.push_str(part);
            }
            digests.push('.');
        }
        let address = [self.site.network.base_path(), url].concat();
        let headers = [(header::CONTENT_LOCATION, address), (PARTS, digests)];
        // The script knows the way back to the game, and adds it to the links itself.
        Ok((headers, Html(finish(&changed, &Trail::default()))).into_response())
    }
}

fn is_a_digest(text: &str) -> bool {
    URL_SAFE_NO_PAD.decode_slice(text, &mut [0; DIGEST_BYTES]) == Ok(DIGEST_BYTES)
}
