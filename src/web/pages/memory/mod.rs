//! The pages that show a memory, and change it by other means than play.

mod clear;
mod lessons;
mod network;
mod old_links;
mod overview;
mod proof;
mod training;
mod transfer;
mod upload;

use axum::routing::{get, post};

use crate::web::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .route("/memory", get(overview::show))
        .route("/memory.json", get(transfer::export))
        .route("/memory/import", post(transfer::import))
        .route("/memory/rewards", post(training::choose_rewards))
        .route("/clear", get(clear::show).post(clear::clear))
        .route("/clear/undo", post(clear::undo))
        .route("/train", post(training::start))
        .route("/train/stop", post(training::stop))
        .route("/xo.php", get(old_links::game))
        .route("/clear.php", get(old_links::clear))
        .merge(network::routes())
}
