//! A deleted class leaves no name in the file or its log.

use engine::opponent::Rng;
use tokio::process::Command;

use crate::support::{Class, Server};

const PLANS: &str = "SELECT count(*) FROM erasure";

/// Another process reads the files: closing one here would drop this process's locks on it.
pub async fn holds(server: &Server, name: &str) -> bool {
    let mut search = Command::new("grep");
    let search = search.args(["-rqa", name]).arg(server.folder.path());
    search.status().await.unwrap().success()
}

async fn class_named(server: &Server, name: &str) -> Class {
    let class = Class::create(server, name).await;
    class.set(&[("typed_names", "true")]).await;
    class
}

#[tokio::test]
async fn names_that_were_moved_between_pages_are_overwritten_too() {
    let (server, mut rng) = (Server::hosted().await, Rng::seeded(1));
    let names = ["Quokka", "Wombat", "Numbat", "Dunnart"];
    let mut classes = Vec::new();
    for name in names {
        classes.push(class_named(&server, name).await);
    }
    // Names that grow and shrink, of several classes in turn, make SQLite rearrange its pages.
    let mut sql = server.sql().await;
    sqlx::query("PRAGMA secure_delete = ON; BEGIN")
        .execute(&mut sql)
        .await
        .unwrap();
    for _ in 0..3_000 {
        let pupil = 1 + rng.below(1_000).cast_signed();
        let name = names[usize::try_from(pupil).unwrap() % names.len()];
        sqlx::query(
            "INSERT OR IGNORE INTO players (id) VALUES (?1);
             INSERT INTO pupils (id, class, player, name, nickname) SELECT ?1, id, ?1, ?2 || substr('------------------------------', ?3), 0 FROM classes
             WHERE name = ?2 ON CONFLICT DO UPDATE SET name = excluded.name",
        )
        .bind(pupil)
        .bind(name)
        .bind(rng.below(30).cast_signed())
        .execute(&mut sql)
        .await
        .unwrap();
    }
    sqlx::query("COMMIT").execute(&mut sql).await.unwrap();

    for (class, name) in classes.iter().zip(names) {
        assert!(holds(&server, name).await);
        class
            .teacher
            .post(&class.path("/delete"), &[])
            .await
            .expect_status(200);
        server.until_none(PLANS).await;
        assert!(!holds(&server, name).await, "{name}");
    }
}

#[tokio::test]
async fn a_reader_only_delays_it_and_a_crash_does_not_forget_it() {
    for crashes in [false, true] {
        let mut server = Server::hosted().await;
        let (class, other) = (
            class_named(&server, "7B").await,
            class_named(&server, "8A").await,
        );
        for (class, name) in [(&class, "Augusta"), (&other, "Charles")] {
            let pupil = class.pupil(&server).await;
            pupil
                .post("/me/name", &[("name", name)])
                .await
                .expect_status(200);
        }
        let mut reader = server.sql().await;
        sqlx::query("BEGIN; SELECT * FROM pupils")
            .execute(&mut reader)
            .await
            .unwrap();

        class
            .teacher
            .post(&class.path("/delete"), &[])
            .await
            .expect_status(200);
        let host = server.host().await;
        assert_eq!(host.get("/host/space").await.count("#erasing"), 1);
        host.win(&[], &[1, 2, 3]).await;
        if crashes {
            server.kill().await;
            server.resume().await;
        }
        sqlx::query("COMMIT").execute(&mut reader).await.unwrap();

        server.until_none(PLANS).await;
        assert!(!holds(&server, "Augusta").await);
        assert_eq!(other.teacher_page().await["pupils"][0]["name"], "Charles");
    }
}
