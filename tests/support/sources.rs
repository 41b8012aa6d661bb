//! Reading the project's own files.

use std::{fs, path::Path};

/// The path and the text of every text file in one of the project's folders, however deep.
pub fn source_files(folder: &str) -> Vec<(String, String)> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(folder)
        .read_dir();
    let mut files = Vec::new();
    for entry in entries.unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(source_files(&path));
        } else if !path.ends_with(".bin") {
            files.push((path, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    files
}

/// The same, without the paths.
pub fn sources(folder: impl AsRef<str>) -> Vec<String> {
    source_files(folder.as_ref())
        .into_iter()
        .map(|(_, text)| text)
        .collect()
}
