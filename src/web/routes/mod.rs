//! The site's routes: the table that declares them, and the URLs that lead to them.

mod links;
mod policy;
mod route;
mod table;
mod url;

pub use links::Links;
pub use policy::{Access, Menu, ReturnRule};
pub use route::Route;
pub(super) use table::route_table;
pub use url::Url;
