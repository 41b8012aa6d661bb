//! The pages on which a class watches the neural network teach itself, and plays its earlier selves.

mod selves;
mod watch;

use axum::routing::{get, post};

use crate::web::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .route("/network", get(watch::show))
        .route("/network/start", post(watch::start))
        .route("/network/stop", post(watch::stop))
        .route("/network/selves", get(selves::show))
}
