//! Builds the router from the table of routes, with the middleware around each.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodRouter, any, get, post};
use tower_http::csrf::CsrfLayer;

use super::draw;
use super::http::{self, Endpoint, NetworkConfig, Problem, Site};
use super::pages::classroom::{self, teacher};
use super::pages::{analysis, experiments, front, host, memory, play};
use super::routes::{Route, route_table};
use crate::app::App;

type Handlers = MethodRouter<Arc<Site>>;

macro_rules! handlers {
    ($($name:ident $(($parameter:ident))? $path:literal, $policy:expr => $handlers:expr;)*) => {
        fn handlers(route: Route) -> Handlers {
            match route {
                $(Route::$name { .. } => $handlers,)*
            }
        }
    };
}
route_table!(handlers);

pub fn router(app: Arc<App>, network: NetworkConfig) -> Router {
    let site = Arc::new(Site::new(app, network));
    let pages = router_of(&site, Route::ALL, Problem::not_found("error-not-found"));
    match site.network.base_path() {
        "" => pages,
        path => {
            let outside = Problem::not_found("error-outside-path").with("path", path);
            // `oncebitten health` knows only the port.
            router_of(&site, &[Route::Health], outside).nest_service(path, pages)
        }
    }
}

fn router_of(site: &Arc<Site>, routes: &[Route<'static>], not_found: Problem) -> Router {
    let wrong_method = async || Problem::new(StatusCode::METHOD_NOT_ALLOWED, "error-wrong-method");
    let mut router = Router::new();
    for &route in routes {
        let handlers = handlers(route).fallback(wrong_method);
        let handlers = with_middleware(site, Some(route), handlers);
        router = router.route(&route.to_string(), handlers);
    }
    let fallback = with_middleware(site, None, any(async || not_found));
    let router = router.fallback_service(fallback.with_state(site.clone()));
    router.with_state(site.clone())
}

fn with_middleware(
    site: &Arc<Site>,
    route: Option<Route<'static>>,
    handlers: Handlers,
) -> Handlers {
    let public_origin = site.network.public_url.as_ref().map(|url| &url.origin);
    let csrf =
        public_origin.and_then(|it| CsrfLayer::new().add_trusted_origin(it.to_string()).ok());
    let endpoint = Endpoint {
        site: site.clone(),
        route,
        error_page: draw::error_page,
        pause_page: draw::pause_page,
    };
    handlers.layer((
        http::compression(),
        from_fn_with_state(endpoint, http::around_request),
        csrf.unwrap_or_default(),
    ))
}
