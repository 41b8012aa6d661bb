//! The pages for a class, its teacher and its pupils, and the handouts to print.

mod activity;
mod classes;
mod code;
mod experiment;
mod identity;
mod invitation;
mod lesson_plan;
mod not_me;
mod projector;
mod pupil;
mod records;
mod results;
mod spreadsheet;
mod teacher;
mod unit;
mod worksheet;

use axum::routing::{get, post};
pub use pupil::{data as pupil_data, in_place_of_the_board};

use crate::web::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .merge(teacher::routes())
        .route("/classes", get(classes::list).post(classes::create))
        .route("/sign-out", post(classes::sign_out))
        .route("/class/{code}", get(projector::show))
        .route("/class/{code}/events", get(projector::events))
        .route("/class/{code}/calls", get(pupil::calls))
        .route("/class/{code}/experiment", get(experiment::show))
        .route("/class/{code}/train", post(experiment::train))
        .route("/class/{code}/exam", post(experiment::examine))
        .route("/class/{code}/cards", post(experiment::order_cards))
        .route("/class/{code}/qr.svg", get(invitation::qr_code))
        .route("/class/{code}/results.csv", get(results::download))
        .route("/records", get(records::show))
        .route("/answer", post(pupil::answer))
        .route("/join", get(identity::ask_for_code).post(identity::join))
        .route("/leave", post(identity::leave))
        .route("/resume", post(identity::resume))
        .route("/me", get(identity::show))
        .route("/me/name", post(identity::rename))
        .route("/me/forget", get(not_me::ask).post(not_me::forget))
        .route("/me/return", post(not_me::undo))
        .route("/unit", get(unit::show))
        .route("/lesson", get(lesson_plan::show))
        .route("/worksheet", get(|visit| worksheet::show(visit, false)))
        .route(
            "/worksheet/answers",
            get(|visit| worksheet::show(visit, true)),
        )
}
