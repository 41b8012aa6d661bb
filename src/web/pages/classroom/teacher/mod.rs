//! The teacher's page, and all that its forms do.

mod answers;
mod data;
mod findings;
mod leading;
mod link;
mod machines;
mod page;
mod pupils;
mod remote;
mod settings;
mod settings_form;

use axum::routing::{get, post};

use crate::web::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .route("/class/{code}/teacher", get(page::show))
        .route("/class/{code}/settings", post(settings::adjust))
        .route("/class/{code}/delete", post(settings::delete))
        .route("/class/{code}/rename", post(pupils::rename))
        .route(
            "/class/{code}/remove",
            get(pupils::ask).post(pupils::remove),
        )
        .route("/class/{code}/flood", post(pupils::remove_flood))
        .route("/class/{code}/activity", post(leading::begin))
        .route("/class/{code}/rehearse", post(leading::rehearse))
        .route("/class/{code}/stage", post(leading::go_to))
        .route("/class/{code}/reveal", post(leading::reveal))
        .route("/class/{code}/lesson", post(leading::show_lesson))
        .route("/class/{code}/runners", post(leading::pick_runners))
        .route("/class/{code}/self-play", post(leading::start_self_play))
        .route("/class/{code}/devices", post(leading::choose_devices))
        .route("/class/{code}/hands", post(leading::count_hands))
        .route("/class/{code}/answers.csv", get(answers::download))
        .route("/class/{code}/memories.zip", get(machines::export))
        .route("/class/{code}/clear", post(machines::clear))
        .route("/class/{code}/clear/undo", post(machines::undo))
        .route("/class/{code}/link.html", get(link::download))
        .route("/class/{code}/remote.svg", get(link::qr_code))
        .route("/class/{code}/renew", post(link::renew))
}
