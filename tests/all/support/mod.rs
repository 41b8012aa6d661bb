//! A real server, the people who visit it, and a real browser.

mod actor;
mod browser;
mod desktop;
mod server;
mod tab;

pub use actor::{Actor, Page, numbers, plain_client};
#[cfg(target_os = "linux")]
pub use browser::say_skipped;
pub use browser::{Browser, LAPTOP, PHONE, PROJECTOR, SMALL_PHONE, skip};
pub use desktop::{Desktop, Home, own_network_address};
pub use server::{Server, oncebitten, signal};
pub use tab::Tab;

/// The text of every file in one of the project's folders, however deep.
pub fn sources(folder: impl AsRef<std::path::Path>) -> Vec<String> {
    let entries = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(folder)
        .read_dir()
        .unwrap();
    let read = |path: std::path::PathBuf| {
        if path.is_dir() {
            sources(path)
        } else {
            vec![std::fs::read_to_string(path).unwrap()]
        }
    };
    entries
        .flat_map(|entry| read(entry.unwrap().path()))
        .collect()
}
