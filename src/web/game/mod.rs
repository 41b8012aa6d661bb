//! The pages on which a game is chosen and played.

mod explanation;
mod hint;
mod home;
mod panel;
mod play;
mod remark;

use axum::{
    Router,
    routing::{get, post},
};
pub use explanation::Explanation;

use super::{Site, visit::Visit};
use crate::app::Address;

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/", get(home::show))
        .route("/new", post(play::start))
        .route("/play", get(play::show).post(play::make_move))
        .route("/score/reset", post(home::reset_scores))
}

impl Visit {
    /// The signed address of a game on one of the pages that take one, such as `/play`.
    pub fn url_of(&self, path: &str, address: &Address) -> String {
        format!("{path}?{}", address.signed(self.app().signer()))
    }
}
