//! The downloads themselves, as `packaging/build.py` leaves them in `target/downloads`.
//!
//! Build them, and then run `cargo test --test e2e downloads:: -- --ignored`.

mod desktop;
mod linux;
mod unpack;
mod windows;
mod wine;
