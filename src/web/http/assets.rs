//! The style sheet, scripts and icon: embedded, compressed once, and named by their contents so
//! that a browser may keep them for good.

use std::{io::Write, sync::LazyLock};

use axum::extract::Path;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use flate2::{Compression, write::GzEncoder};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::errors::{Problem, Result};
use super::headers::accepts_gzip;

#[derive(Embed)]
#[folder = "static"]
struct Files;

/// Each joins the files whose paths begin alike, in alphabetical order.
static ASSETS: LazyLock<[Asset; 4]> = LazyLock::new(|| {
    [
        Asset::join("css/", "site.css", "text/css; charset=utf-8"),
        Asset::join("js/", "site.js", "text/javascript; charset=utf-8"),
        // Apart from the rest, because a browser runs no part of a file that it cannot parse.
        Asset::join("refresh.js", "refresh.js", "text/javascript; charset=utf-8"),
        Asset::join("icon.svg", "icon.svg", "image/svg+xml"),
    ]
});

struct Asset {
    name: &'static str,
    url: String,
    content_type: &'static str,
    plain: Vec<u8>,
    gzipped: Option<Vec<u8>>,
}

pub fn asset_url(name: &str) -> &'static str {
    ASSETS
        .iter()
        .find(|asset| asset.name == name)
        .map_or("", |asset| &asset.url)
}

/// Ignores the hash, so that a page from before an upgrade still finds its styles.
pub async fn serve_asset(Path(file): Path<String>, headers: HeaderMap) -> Result {
    let asset = ASSETS.iter().find(|asset| file.ends_with(asset.name));
    let asset = asset.ok_or_else(|| Problem::not_found("error-not-found"))?;
    let gzipped = asset.gzipped.as_deref().filter(|_| accepts_gzip(&headers));
    let about = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let encoding = gzipped.map(|_| [(header::CONTENT_ENCODING, "gzip")]);
    Ok((about, encoding, gzipped.unwrap_or(&asset.plain)).into_response())
}

impl Asset {
    fn join(prefix: &str, name: &'static str, content_type: &'static str) -> Self {
        let mut paths: Vec<_> = Files::iter()
            .filter(|path| path.starts_with(prefix))
            .collect();
        paths.sort();
        let plain: Vec<u8> = paths
            .iter()
            .filter_map(|path| Files::get(path))
            .flat_map(|file| file.data.into_owned())
            .collect();
        let digest = Sha256::digest(&plain);
        let hash = u32::from_be_bytes(std::array::from_fn(|index| digest[index]));
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = encoder
            .write_all(&plain)
            .and_then(|()| encoder.finish())
            .ok();
        Self {
            name,
            url: format!("/static/{hash:08x}-{name}"),
            content_type,
            plain,
            gzipped,
        }
    }
}
