//! Requests and responses: the guard, cookies, parameters, errors and languages.

mod adapters;
mod assets;
mod base_path;
mod class_refusals;
mod cookies;
mod errors;
mod events;
mod guard;
mod headers;
mod languages;
mod names;
mod network;
mod parameters;
mod public_url;
mod refusals;
mod site;
mod visit;

pub use adapters::Adapter;
pub use assets::{asset_url, serve_asset};
pub use errors::{BackTo, Problem, Result};
pub use events::live_updates;
pub use guard::{ErrorPage, around_every_request};
pub use headers::header_text;
pub use languages::{Phrase, Words};
pub use names::typed_name;
pub use network::{NetworkConfig, Peer};
pub use parameters::Params;
pub use public_url::{Origin, PublicUrl};
pub use site::{Routes, Site};
pub use visit::{BeforeBody, Visit, html, see_other, see_other_with};
