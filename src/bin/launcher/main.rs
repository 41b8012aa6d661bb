//! What a teacher double-clicks: `oncebitten desktop`, without a terminal.
//!
//! Only the downloads have it, under the name Once Bitten.

#![windows_subsystem = "windows"]

#[cfg(unix)]
mod unix;

use std::process::ExitCode;

#[cfg(windows)]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// On Windows this is the whole program, because a double click in a zip unpacks only one file.
#[cfg(windows)]
fn main() -> ExitCode {
    oncebitten::cli::launch()
}

#[cfg(unix)]
fn main() -> ExitCode {
    unix::launch()
}
