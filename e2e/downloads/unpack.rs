//! Finding a download, checking it against its checksum, and unpacking it as a teacher would.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tokio::process::Command;

use crate::sandbox::succeed;

const NAME: &str = concat!("oncebitten-", env!("CARGO_PKG_VERSION"));

pub async fn windows(into: &Path) {
    fs::create_dir_all(into).unwrap();
    let zip = checked("windows.zip").await;
    succeed(Command::new("unzip").arg(zip).current_dir(into)).await;
    has_its_papers(into, "mingw-w64 project");
}

/// Returns the one folder that was in it.
pub async fn linux(into: &Path) -> PathBuf {
    fs::create_dir_all(into).unwrap();
    let tar = checked("linux.tar.gz").await;
    succeed(Command::new("tar").arg("-xf").arg(tar).current_dir(into)).await;
    let folder = into.join(format!("{NAME}-linux"));
    has_its_papers(&folder, "Zig contributors");
    folder
}

async fn checked(ending: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/downloads");
    let name = format!("{NAME}-{ending}");
    assert!(
        folder.join(&name).exists(),
        "there is no {name}: run packaging/build.py"
    );
    let line = succeed(Command::new("sha256sum").arg(&name).current_dir(&folder)).await;
    let sums = fs::read_to_string(folder.join("SHA256SUMS")).unwrap();
    assert!(sums.contains(&line), "{line} is not in {sums}");
    folder.join(name)
}

fn has_its_papers(folder: &Path, runtime: &str) {
    for (file, words) in [
        ("Read me.txt", env!("CARGO_PKG_VERSION")),
        ("Licences/Once Bitten.txt", "The Once Bitten authors"),
        ("Licences/Rust standard library.html", "Rust Project"),
        ("Licences/Libraries.txt", "Tokio Contributors"),
        ("Licences/Libraries.txt", "Daan Leijen"),
        ("Licences/Libraries.txt", "May you do good and not evil"),
        ("Licences/Libraries.txt", runtime),
    ] {
        let text = fs::read_to_string(folder.join(file)).unwrap();
        assert!(text.contains(words), "{file} does not say {words}");
    }
}
