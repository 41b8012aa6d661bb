//! Answering the script's move with only the parts of the page that have changed.
//!
//! Each answer has a short digest of every part in `X-Parts`. The script sends those back with its
//! next move, and a part with the same digest is left out.

use std::hash::BuildHasher;

use askama::Template;
use axum::http::{HeaderName, header};
use axum::response::{Html, IntoResponse};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use foldhash::quality::FixedState;

use super::context::RequestContext;
use super::errors::{Problem, Result};
use crate::web::routes::Url;

const DIGEST_BYTES: usize = 3;
const PARTS: HeaderName = HeaderName::from_static("x-parts");

impl RequestContext {
    /// `head` is always sent. A part that is `None` stays on screen as it is.
    pub fn changed_parts<Part: Template>(
        &self,
        url: &Url,
        head: &impl Template,
        parts: impl IntoIterator<Item = Option<Part>>,
    ) -> Result {
        // The script knows the way back to the game, and adds it to the links itself.
        let links = self.site.plain_links();
        let mut on_screen = self.params.get("parts").unwrap_or_default().split('.');
        let mut changed = links.render(head).map_err(Problem::internal)?;
        let mut digests = String::with_capacity(64);
        for part in parts {
            let old = on_screen
                .next()
                .filter(|it| is_a_digest(it))
                .unwrap_or_default();
            if let Some(part) = part {
                let (start, digest_start) = (changed.len(), digests.len());
                (links.render_into(&mut changed, &part)).map_err(Problem::internal)?;
                let hash = FixedState::default().hash_one(&changed[start..]);
                URL_SAFE_NO_PAD.encode_string(&hash.to_le_bytes()[..DIGEST_BYTES], &mut digests);
                if digests[digest_start..] == *old {
                    changed.truncate(start);
                }
            } else {
                digests.push_str(old);
            }
            digests.push('.');
        }
        let headers = [
            (header::CONTENT_LOCATION, links.location(url)),
            (PARTS, digests),
        ];
        Ok((headers, Html(changed)).into_response())
    }
}

fn is_a_digest(text: &str) -> bool {
    URL_SAFE_NO_PAD.decode_slice(text, &mut [0; DIGEST_BYTES]) == Ok(DIGEST_BYTES)
}
