//! The pages that show how opponents think.

mod analyse;
mod arena;
mod exam;
mod lab;
mod opinion;
mod race;
mod replay;
mod search;

use axum::routing::get;

use crate::web::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .route("/lab", get(lab::show))
        .route("/analyse", get(analyse::show))
        .route("/arena", get(arena::show))
        .route("/exam", get(exam::show))
        .route("/race", get(race::show))
        .route("/replay", get(replay::show))
        .route("/search", get(search::show))
}
