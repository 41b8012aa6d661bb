//! What the server keeps about itself: its secret, the host's key, and the number of its start.

use super::{Reader, Store, connections::Result};
use crate::model::{HostKey, unix_time};

#[derive(sqlx::FromRow)]
pub struct ServerRecord {
    pub secret: Vec<u8>,
    #[sqlx(try_from = "String")]
    pub host_key: HostKey,
    /// Rises with each start of the server.
    #[sqlx(rename = "run")]
    pub start_number: u32,
}

impl Store {
    /// Notes a new start. The secret and key are used only if the file has none yet.
    pub async fn record_start(
        &mut self,
        secret: &[u8],
        host_key: &HostKey,
    ) -> Result<ServerRecord> {
        // The number is at least the clock's minute, so it is new even after a backup is restored.
        let minutes = unix_time() / 60;
        // The log is emptied first so that this write is stamped, and afterwards so that the file is.
        self.empty_log().await?;
        let mut transaction = self.begin().await?;
        let record = sqlx::query_as(
            "INSERT INTO server VALUES (1, ?, ?, ?)
             ON CONFLICT DO UPDATE SET run = max(run + 1, excluded.run)
             RETURNING secret, host_key, run",
        )
        .bind(secret)
        .bind(host_key.as_str())
        .bind(minutes.cast_signed())
        .fetch_one(&mut *transaction)
        .await?;
        transaction.commit().await?;
        self.empty_log().await?;
        Ok(record)
    }

    pub async fn set_host_key(&mut self, key: &HostKey) -> Result<()> {
        let update = sqlx::query("UPDATE server SET host_key = ?").bind(key.as_str());
        self.write(update).await.map(drop)
    }
}

impl Reader {
    pub async fn server(&self) -> Result<ServerRecord> {
        let query = sqlx::query_as("SELECT secret, host_key, run FROM server");
        Ok(query.fetch_one(&self.0).await?)
    }
}
