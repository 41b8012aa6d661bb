//! Where a double click keeps its data.

use std::env;
use std::path::{Path, PathBuf};

/// A file beside the program that asks for the data to be kept there. Windows hides endings, so
/// someone who types the first name may well make the second.
const MARKERS: [&str; 3] = ["portable.txt", "portable.txt.txt", "portable"];

/// Neither it nor its folder need exist. `None` for a user with no home folder.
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
    let named = |variable| env::var_os(variable).filter(|it| Path::new(it).is_absolute());
    let at_home = |path| Some(env::home_dir()?.join(path));
    let (parent, name) = if cfg!(windows) {
        let local = named("LOCALAPPDATA").map(PathBuf::from);
        (local.or_else(|| at_home("AppData\\Local")), "Once Bitten")
    } else if cfg!(target_os = "macos") {
        (at_home("Library/Application Support"), "Once Bitten")
    } else {
        let data = named("XDG_DATA_HOME").map(PathBuf::from);
        (data.or_else(|| at_home(".local/share")), "oncebitten")
    };
    Some(parent?.join(name))
}
