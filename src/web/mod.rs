//! The router and its pages, each in HTML and JSON. It knows nothing of SQL.

mod draw;
mod http;
mod pages;
mod router;
mod routes;

pub use http::{Adapter, Locale, NetworkConfig, Origin, Peer, PublicUrl, TrustedProxy};
pub use router::router;
pub use routes::{Access, Route};
