//! What every handler shares.

use std::sync::Arc;

use axum::Router;

use super::headers::{StrictHeaders, strict_headers};
use super::network::NetworkConfig;
use super::once::FirstAnswers;
use crate::app::App;

pub type Routes = Router<Arc<Site>>;

pub struct Site {
    pub app: Arc<App>,
    pub network: NetworkConfig,
    pub(super) first_answers: FirstAnswers,
    pub(super) strict_headers: StrictHeaders,
    /// Ends the names of this server's own cookies. It comes of the database's secret.
    pub(super) cookie_suffix: String,
}

impl Site {
    pub fn new(app: Arc<App>, network: NetworkConfig) -> Self {
        let tag = u32::from_le_bytes(app.keys.signer.bytes("cookie names", ""));
        Self {
            strict_headers: strict_headers(&network.embedders),
            cookie_suffix: format!("-{tag:08x}"),
            first_answers: FirstAnswers::new(),
            app,
            network,
        }
    }
}
