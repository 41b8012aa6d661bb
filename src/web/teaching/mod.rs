//! The pages that show a memory, and change it by other means than play.

mod memory;

use axum::{Router, routing::get};

use super::Site;

pub fn routes() -> Router<Site> {
    Router::new().route("/memory", get(memory::show))
}
