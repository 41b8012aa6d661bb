//! Background maintenance: checkpoints, and work that a crash, a full disk or a reader interrupted.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio_util::sync::CancellationToken;

use crate::app::Result;
use crate::app::runtime::{Limits, QuotaKey, Writer};
use crate::model::DatabaseStatus;
use crate::store::Reader;

const ROUND: Duration = Duration::from_secs(1);
/// People copy the main file alone, and pull out USB sticks. So the log is emptied within two
/// seconds of a write, even if a reader blocks the first try.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(800);
/// Trying to reserve space briefly fills a nearly full disk, so it is seldom retried.
const BETWEEN_TRIES_FOR_A_RESERVE: Duration = Duration::from_secs(60);

#[derive(derive_new::new)]
pub struct Housekeeping {
    writer: Writer,
    reader: Reader,
    limits: Arc<Limits>,
    #[new(value = "Instant::now()")]
    reserve_due: Instant,
}

impl Housekeeping {
    /// Failures are not logged: the next round tries again, and a visitor's write logs its own.
    pub async fn start(mut self, stopping: CancellationToken) {
        // The size must be known before the first request, since the limits depend on it.
        let _ = self.measure().await;
        let checkpoints = checkpoints(self.writer.clone());
        tokio::spawn(stopping.clone().run_until_cancelled_owned(checkpoints));
        let rounds = async move {
            loop {
                tokio::time::sleep(ROUND).await;
                let _ = self.round().await;
            }
        };
        tokio::spawn(stopping.run_until_cancelled_owned(rounds));
    }

    async fn round(&mut self) -> Result<()> {
        let condition = self.measure().await?;
        if condition.is_erasing {
            self.writer.erase().await?;
        }
        if condition.has_staged_rows {
            self.writer.sweep(QuotaKey::server()).await?;
        }
        Ok(())
    }

    async fn measure(&mut self) -> Result<DatabaseStatus> {
        self.writer.verify().await?;
        let condition = self.reader.condition().await?;
        self.limits.note_used_bytes(condition.used_bytes);
        if self.reserve_due <= Instant::now() {
            let keep = self.writer.run(move |mut store, _| async move {
                Ok(store.keep_reserve(condition.file_bytes).await)
            });
            if !keep.await? {
                self.reserve_due = Instant::now() + BETWEEN_TRIES_FOR_A_RESERVE;
            }
        }
        Ok(condition)
    }
}

async fn checkpoints(writer: Writer) {
    loop {
        tokio::time::sleep(BETWEEN_CHECKPOINTS).await;
        if writer.watch.has_log() {
            let _ = writer.empty_log().await;
        }
    }
}
