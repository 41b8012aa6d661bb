//! The pages that show how opponents think.

mod analyse;

use axum::{Router, routing::get};

use super::Site;

pub fn routes() -> Router<Site> {
    Router::new().route("/analyse", get(analyse::show))
}
