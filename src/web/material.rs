//! The lesson plan and the worksheet.

use axum::Router;

use super::Site;

pub fn routes() -> Router<Site> {
    Router::new()
}
