//! Holding requests at the point where they would write, so that a test decides their order.

use std::{fs, pin::Pin};

use sqlx::SqliteConnection;

use crate::support::{Server, until};

/// One idle reading is not enough: the threads are read one by one, and the client needs a few
/// turns of the test's own runtime to connect and send.
const IDLE_READINGS: u32 = 5;

/// SQLite's write lock on a server's database.
pub struct WriteLock {
    connection: SqliteConnection,
    process_id: u32,
}

impl WriteLock {
    pub async fn take(server: &Server) -> Self {
        // Otherwise a checkpoint could be first in line for the lock.
        server.until_checkpointed().await;
        let mut connection = server.sql().await;
        let begin = sqlx::query("BEGIN IMMEDIATE").execute(&mut connection);
        begin.await.unwrap();
        Self {
            connection,
            process_id: server.process_id(),
        }
    }

    /// Sends the request, and returns it unanswered once the server can get no further with it.
    pub async fn hold<Request: Future>(&self, request: Request) -> Pin<Box<Request>> {
        let (mut request, mut readings) = (Box::pin(request), 0);
        let blocked = until("the server is idle", async || {
            readings = if self.is_server_idle() {
                readings + 1
            } else {
                0
            };
            readings == IDLE_READINGS
        });
        tokio::select! {
            _ = &mut request => panic!("the request did not wait for the write lock"),
            () = blocked => request,
        }
    }

    pub async fn release(mut self) {
        let rollback = sqlx::query("ROLLBACK").execute(&mut self.connection);
        rollback.await.unwrap();
    }

    /// Whether every thread is asleep. A thread that only waits for a core is not, so the answer
    /// does not depend on how busy the computer is.
    fn is_server_idle(&self) -> bool {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process_id)).unwrap();
        threads.flatten().all(|thread| {
            let status = fs::read_to_string(thread.path().join("status"));
            status.is_ok_and(|status| status.contains("State:\tS"))
        })
    }
}
