//! The router and its pages, each in HTML and JSON. Knows nothing of SQL.

mod draw;
mod http;
mod pages;

use std::sync::Arc;

use axum::{Router, http::StatusCode, middleware, routing::get};
pub use http::{Adapter, NetworkConfig, Origin, Peer, PublicUrl, TrustedProxy, Words};
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};
use tower_http::csrf::CsrfLayer;

use self::http::{COMPRESS_ABOVE, ErrorPage, Problem, Routes, Site};
use self::pages::{analysis, classroom, experiments, front, host, memory, play};
use crate::app::App;

pub fn router(app: Arc<App>, network: NetworkConfig) -> Router {
    let site = Arc::new(Site::new(app, network));
    let pages = Routes::new()
        .merge(front::routes())
        .merge(play::routes())
        .merge(classroom::routes())
        .merge(host::routes())
        .merge(memory::routes())
        .merge(analysis::routes())
        .merge(experiments::routes())
        .route("/static/{name}", get(http::serve_asset))
        .fallback(async || Problem::not_found("error-not-found"));
    let pages = guarded(pages, &site);
    let path = site.network.base_path();
    if path.is_empty() {
        return pages;
    }

    let lost = Problem::not_found("error-outside-path").with("path", path);
    // `oncebitten health` knows only the port.
    let elsewhere = host::health_check().fallback(async || lost);
    guarded(elsewhere, &site).nest_service(path, pages)
}

/// Adds what happens around every request.
fn guarded(routes: Routes, site: &Arc<Site>) -> Router {
    let mut same_site = CsrfLayer::new();
    if let Some(url) = &site.network.public_url {
        same_site = CsrfLayer::new()
            .add_trusted_origin(url.origin.to_string())
            .unwrap_or(same_site);
    }
    let guard = (site.clone(), draw::error_page as ErrorPage);
    let layers = tower::ServiceBuilder::new()
        .layer(
            CompressionLayer::new()
                .compress_when(SizeAbove::new(COMPRESS_ABOVE.into()).and(NotForContentType::SSE)),
        )
        .layer(middleware::from_fn_with_state(
            guard,
            http::around_every_request,
        ))
        .layer(same_site)
        .layer(middleware::from_fn_with_state(
            site.clone(),
            http::around_forms,
        ));
    routes
        .method_not_allowed_fallback(async || {
            Problem::new(StatusCode::METHOD_NOT_ALLOWED, "error-wrong-method")
        })
        .layer(layers)
        .with_state(site.clone())
}
