//! The pages for whoever runs the server.

mod backups;
mod computer;
mod frames;
mod health;
mod it_sheet;
mod key;
mod space;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use crate::web::http::{Result, Routes, Visit};

pub fn routes() -> Routes {
    // A backup is as large as its database, and goes straight to the disk.
    let any_size = DefaultBodyLimit::disable();
    health_check()
        .route("/host", get(show_or_sign_in))
        .route("/host/key", get(key::show))
        .route("/host/key/renew", post(key::renew))
        .route("/host/events", get(computer::events))
        .route("/host/qr.svg", get(computer::qr_code))
        .route("/host/lan", post(computer::open_to_network))
        .route("/host/quit", post(computer::quit))
        .route("/host/backup", get(backups::download))
        .route(
            "/host/restore",
            post(backups::upload).layer(any_size).get(backups::ask),
        )
        .route("/host/restore/confirm", post(backups::confirm))
        .route("/host/restore/cancel", post(backups::cancel))
        .route("/host/space", get(space::show))
        .route("/host/space/delete", post(space::delete))
        .route("/host/prune", post(space::prune))
        .route("/it", get(it_sheet::show))
        .route("/cookie-check.css", get(frames::cookie_check))
}

pub fn health_check() -> Routes {
    Routes::new().route("/healthz", get(health::show))
}

async fn show_or_sign_in(visit: Visit) -> Result {
    match visit.desktop().is_ok() && visit.params.get("key").is_none() {
        true => computer::show(&visit).await,
        false => key::sign_in(&visit),
    }
}
