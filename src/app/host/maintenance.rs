//! Health checks, and stopping the server cleanly.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use crate::app::Result;
use crate::app::runtime::{Limits, Permit, Writer};
use crate::model::{Act, FileLoss, Visitor};
use crate::store::Reader;

#[derive(derive_new::new)]
pub struct Maintenance {
    pub(super) writer: Writer,
    pub(super) reader: Reader,
    limits: Arc<Limits>,
    /// Cancelled when the server begins to stop. Live updates and long work end on it.
    pub stopping: CancellationToken,
}

impl Maintenance {
    pub async fn check_health(&self) -> Result<()> {
        self.writer.verify().await?;
        Ok(self.reader.server().await.map(drop)?)
    }

    /// Whether the database file has been deleted or replaced under the server.
    pub async fn loss(&self, visitor: &Visitor) -> Result<Option<FileLoss>> {
        visitor.may(Act::RunServer)?;
        let verdict = self.writer.verify().await;
        Ok(verdict.err().and_then(|_| self.writer.watch.loss()))
    }

    /// Gives a permit to keep a stream of server-sent events open.
    pub fn admit_stream(&self, visitor: &Visitor) -> Result<Permit> {
        self.limits.admit_stream(visitor)
    }

    /// Waits for the current write, and checkpoints everything into the main database file.
    pub async fn close(&self) -> Result<()> {
        self.stopping.cancel();
        self.reader.close().await;
        self.writer.close().await
    }
}
