//! What a host relies on: nothing is lost, nothing can swamp it, and it runs behind a proxy.

mod earlier_releases;
mod limits;
#[cfg(unix)]
mod nginx;
mod nothing_lost;
mod odd_requests;
