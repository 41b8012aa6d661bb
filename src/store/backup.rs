//! Copying the database while it is in use.

use std::{fs, io, path::Path};

use super::{Reader, open::private_file};

impl Reader {
    /// Writes the database, as it stands at one moment, to a new file. The file gets its name
    /// only once it is whole and on the disk.
    pub async fn back_up(&self, file: &Path) -> io::Result<()> {
        if file.exists() {
            return Err(io::Error::other("it already exists"));
        }
        let partial = file.with_added_extension(format!("{}.partial", std::process::id()));
        let outcome = self
            .copy(&partial)
            .await
            .and_then(|()| fs::rename(&partial, file));
        if outcome.is_err() {
            let _ = fs::remove_file(&partial);
        }
        outcome
    }

    async fn copy(&self, path: &Path) -> io::Result<()> {
        let file = private_file(path)?;
        let name = path.to_str().ok_or(io::ErrorKind::InvalidFilename)?;
        sqlx::query("VACUUM INTO ?")
            .bind(name)
            .execute(&self.0)
            .await
            .map_err(io::Error::other)?;
        file.sync_all()
    }
}
