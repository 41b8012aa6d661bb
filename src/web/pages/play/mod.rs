//! The pages on which a game is chosen and played, and the journey.

mod game;
mod goal;
mod home;
mod journey;
mod news;
mod opponents;
mod panel;
mod remark;
mod score;
mod screen;
mod steps;
mod tools;

use axum::routing::{get, post};
pub use game::{make_move, show as show_game};
pub use home::{data as home_data, show as show_home};
pub use screen::Screen;

use crate::web::http::Routes;

/// `/` and `/play` are in [`front`](super::front), since a class can put something else there.
pub fn routes() -> Routes {
    Routes::new()
        .route("/new", post(game::start))
        .route("/journey", get(journey::show))
        .route("/opponents", get(opponents::show))
        .route("/score/reset", get(score::ask).post(score::reset))
}
