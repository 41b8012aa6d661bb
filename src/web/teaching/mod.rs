//! The pages that show a memory, and change it by other means than play.

mod curve;
mod memory;
mod plot;

use axum::{Router, routing::get};

pub use self::curve::CurveChart;
use super::Site;

pub fn routes() -> Router<Site> {
    Router::new().route("/memory", get(memory::show))
}
