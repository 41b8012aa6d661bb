//! Where the desktop program keeps its data.

use std::{env, path::PathBuf};

use etcetera::BaseStrategy;

/// One of these files beside the program makes it keep its data there. Windows hides extensions, so
/// someone who types the first name may well create the second.
const MARKERS: [&str; 3] = ["portable.txt", "portable.txt.txt", "portable"];

/// The file and its folder may not exist yet. Gives `None` for a user with no home folder.
pub fn desktop_database() -> Option<PathBuf> {
    let folder = marked_folder().or_else(local_data_folder)?;
    Some(folder.join("oncebitten.db"))
}

fn marked_folder() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let mut folder = program.parent()?;
    if folder.ends_with("Contents/MacOS") {
        // To a Mac's user the whole bundle is the program.
        folder = folder.ancestors().nth(3)?;
    }
    let is_marked = MARKERS.iter().any(|name| folder.join(name).is_file());
    is_marked.then(|| folder.to_owned())
}

/// Never a roaming folder: SQLite's log does not work over a network, and a school's server
/// should not get copies of pupils' names.
fn local_data_folder() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(if cfg!(windows) {
        // This is `%LOCALAPPDATA%`, whereas the crate's `data_dir` is the roaming folder.
        folders.cache_dir().join("Once Bitten")
    } else if cfg!(target_os = "macos") {
        folders.data_dir().join("Once Bitten")
    } else {
        folders.data_dir().join("oncebitten")
    })
}
