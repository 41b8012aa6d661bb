//! The general table, in which a learner without tables of its own saves versioned bytes.

use engine::opponent::{Contents, Data, Opponent};
use oncebitten::game::Size;
use oncebitten::model::{Difference, Document, MachineId, MemoryKey};
use oncebitten::store::{Batch, Store};
use serde_json::json;
use tempfile::TempDir;

use super::import;
use crate::support::Server;

#[tokio::test]
async fn bytes_are_stored_counted_exported_and_cleared() {
    let folder = TempDir::new().unwrap();
    let (machine, opponent, size) = (MachineId::Shared, Opponent::MENACE, Size::CLASSIC);
    let (mut store, reader) = Store::open(&folder.path().join("oncebitten.db"))
        .await
        .unwrap();
    for (version, bytes) in [(1, vec![1, 2, 3, 4]), (2, vec![0, 255, 16])] {
        let data = Some(Data {
            version,
            count: 7,
            bytes,
        });
        let contents = Contents {
            data,
            ..Contents::empty(5, 1)
        };
        let rows = Document::new(opponent, size, contents.clone());
        let difference = Difference {
            rows,
            replaces_all: false,
        };
        let memories = vec![(machine, &difference)];
        store
            .commit(&Batch {
                memories,
                ..Batch::default()
            })
            .await
            .unwrap();

        let (revision, stored) = reader
            .memory(MemoryKey {
                machine,
                opponent,
                size,
            })
            .await
            .unwrap();
        let stored = stored.unwrap().contents(size, |item, _| panic!("{item:?}"));
        assert_eq!(
            (revision.changes, stored.unwrap()),
            (version.into(), contents)
        );
    }
    reader.close().await;
    drop(store);

    let server = Server::start_in(folder, &[]).await;
    let ada = server.visitor();
    assert_eq!(ada.json("/clear").await["lessons"], 7);
    let export = ada.json("/memory.json").await;
    let data = json!({ "version": 2, "count": 7, "bytes": "00ff10" });
    assert_eq!(export["memories"][0]["data"], data);
    ada.post("/clear", &[]).await.expect_status(200);
    assert_eq!(ada.json("/clear").await["undoable_lessons"], 7);
    assert_eq!(server.count("SELECT count(*) FROM learner_data").await, 0);

    // This learner keeps no bytes, and says so.
    let page = import(&ada, export.to_string(), &[])
        .await
        .expect_status(200);
    let skipped = &page.json()["imported"]["memories"][0]["skipped"][0];
    assert_eq!(
        (&skipped["kind"], &skipped["why"]),
        (&json!("data"), &json!("wrong-kind"))
    );
}
