//! How much memory an export takes that is far over the limit for others than the host.

use std::time::Instant;

use crate::flooder::{all_lost_games, export_of};
use crate::server::{self, Server};

pub async fn there_and_back() {
    let mut file = export_of(&["learner", "planner", "rote", "classic"].map(all_lost_games));
    for source in ["made up", "exported"] {
        let folder = server::folder();
        let server = Server::start(folder.path()).await;
        let (mut host, began) = (server.host().await, Instant::now());
        assert_eq!(host.send("POST", "/memory/import", &file).await, 303);
        let (imported, bytes) = (began.elapsed(), file.len());
        host.get("/memory.json").await;
        let export = String::from_utf8(std::mem::take(&mut host.body)).unwrap();
        assert!(source == "made up" || export == file, "the copy differs");
        file = export;
        println!(
            "A file of {} MB, {source}: imported in {imported:.1?}, exported in {:.1?}; peak memory {}",
            bytes >> 20,
            began.elapsed() - imported,
            server.peak_memory()
        );
    }
}
