//! Bringing the data of earlier releases up to date, where a migration's SQL is not enough.

use std::io::Read;

use flate2::{Compression, read::GzEncoder};
use tempfile::TempDir;

use super::{OpenError, Reader, Store, connections::Result, inspection::MIGRATIONS};

impl Store {
    /// Compresses the clears that migration 9 listed, since SQLite has no gzip.
    pub(super) async fn compress_old_clears(&mut self) -> Result<(), OpenError> {
        let next = "SELECT id, bytes FROM cleared_parts JOIN uncompressed_parts USING (id) LIMIT 1";
        while let Some((id, json)) = sqlx::query_as::<_, (i64, Vec<u8>)>(next)
            .fetch_optional(&mut self.connection)
            .await?
        {
            let mut gzip = Vec::new();
            GzEncoder::new(&json[..], Compression::fast()).read_to_end(&mut gzip)?;
            let replace = sqlx::query(
                "UPDATE cleared_parts SET bytes = ?2 WHERE id = ?1; DELETE FROM uncompressed_parts WHERE id = ?1",
            );
            self.write(replace.bind(id).bind(gzip)).await?;
        }
        Ok(())
    }
}

impl Reader {
    /// False for a file that no server of this release has opened yet.
    pub async fn is_up_to_date(&self) -> Result<bool> {
        let applied = sqlx::query_scalar("SELECT count(*) FROM _sqlx_migrations");
        let applied: u64 = applied.fetch_one(&self.0).await?;
        Ok(applied == MIGRATIONS.iter().count() as u64)
    }

    /// Switches to a migrated temporary copy if the file is an earlier release's, because that
    /// release may still be using it. The copy is deleted when its folder is dropped.
    pub async fn upgraded(self) -> Result<(Self, Option<TempDir>), OpenError> {
        if self.is_up_to_date().await? {
            return Ok((self, None));
        }
        let folder = TempDir::new()?;
        let copy = folder.path().join("upgraded.db");
        self.back_up(&copy).await?;
        self.close().await;
        Store::open(&copy).await?.0.close().await?;
        Ok((Self::open(&copy).await?, Some(folder)))
    }
}
