//! The pages that show a memory, and change it by other means than play.

mod curve;
mod matchbox;
mod memory;
mod old_links;
mod plot;
mod proof;
mod race;
mod refusal;
mod shelf;
mod training;
mod transfer;
mod upload;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

pub use self::curve::CurveChart;
use super::Site;

pub fn routes() -> Router<Site> {
    let upload_limit = DefaultBodyLimit::max(upload::LARGEST_BODY);
    Router::new()
        .route("/memory", get(memory::show))
        .route("/memory.json", get(transfer::export))
        .route("/memory/import", post(transfer::import).layer(upload_limit))
        .route("/train", post(training::start))
        .route("/train/stop", post(training::stop))
        .route("/race", get(race::show))
        .route("/xo.php", get(old_links::game))
        .route("/clear.php", get(old_links::clear))
}
