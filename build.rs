//! Rebuilds when a file is added to one of the folders that are embedded in the binary.

fn main() {
    for folder in ["activities", "migrations", "locales", "static"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
