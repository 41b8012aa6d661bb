//! A real server and the people who visit it. The tests in `tests/all` and in `e2e` share this.

mod actor;
mod class;
mod desktop;
mod flood;
mod server;
mod skipping;
mod tour;
mod training;
mod waiting;

pub use actor::{Actor, Page, numbers, plain_client};
pub use class::{Class, play_by_hints};
pub use desktop::{Desktop, Home, own_network_address};
pub use flood::flood_until_refused;
pub use server::{GAMES, LESSONS, STAGED_MACHINES, Server, oncebitten, signal};
pub use skipping::{say_skipped, skip};
pub use tour::tour;
pub use training::{train, until_ended};
pub use waiting::{DEADLINE, eventually, in_time, poll, until};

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
