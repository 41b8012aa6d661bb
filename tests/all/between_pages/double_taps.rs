//! Every form of every page has an idempotency key, so sending it again changes nothing.

use std::collections::BTreeSet;

use crate::support::{Class, Server, tour, until_ended};

#[tokio::test]
async fn no_form_of_any_page_changes_anything_when_it_is_sent_again() {
    let server = Server::start().await;
    let (teacher, mut pages) = tour(&server).await;
    let class = Class {
        teacher: teacher.clone(),
        code: pages[4].rsplit('/').next().unwrap().to_owned(),
    };
    let (mut sql, mut tried) = (server.sql().await, BTreeSet::new());
    let mut commits = async || {
        // A checkpoint changes the version too.
        server.until_checkpointed().await;
        sqlx::query_scalar::<_, i64>("PRAGMA data_version")
            .fetch_one(&mut sql)
            .await
            .unwrap()
    };
    // By then it has begun an activity, and has other forms.
    pages.push(class.path("/teacher"));
    // Pruning takes the class.
    pages.sort_by_key(|path| path.starts_with("/host/space"));
    // Signing out would leave error pages in place of the host's.
    pages.sort_by_key(|path| path == "/classes");
    for path in pages {
        let page = teacher.get(&path).await;
        assert_eq!(
            page.count("form[method=post]:not([id], [class])"),
            0,
            "{path}"
        );
        for id in page.attributes("form[method=post]", "id") {
            let form = format!("form#{id}");
            let (action, fields) = page.form(&form);
            let has_token =
                fields.iter().any(|(name, _)| name == "once") || action.contains("once=");
            assert!(
                has_token || action.starts_with("/play?"),
                "{form} of {path}"
            );
            if ["import", "delete", "leave-activity"].contains(&&*id)
                || id.starts_with("rehearse")
                || !tried.insert(id.clone())
            {
                continue;
            }
            let more = [
                ("cell", "5"),
                ("to", "1"),
                ("paused", "false"),
                ("games", "3"),
            ];
            let first = teacher.submit(&page, &form, &more).await;
            if ["train", "self-play"].contains(&&*id) {
                until_ended(&teacher, &first.url).await;
            }
            let before = commits().await;
            let second = teacher.submit(&page, &form, &more).await;
            assert_eq!(
                (second.status, second.url, commits().await),
                (first.status, first.url, before),
                "{form} of {path}"
            );
        }
    }
    for id in [
        "again",
        "swap",
        "train",
        "clear",
        "undo",
        "create",
        "begin",
        "steps",
        "redraw",
        "renew",
        "forget",
        "reset",
        "renew-host-key",
    ] {
        assert!(tried.contains(id), "{id} is not among {tried:?}");
    }
}

#[tokio::test]
async fn two_at_the_same_moment_are_one_but_two_bare_posts_are_two() {
    let server = Server::start().await;
    let teacher = server.host().await;
    let (classes, memory) = (teacher.get("/classes").await, teacher.get("/memory").await);
    let create = || teacher.submit(&classes, "#create", &[]);
    let (one, other) = tokio::join!(create(), create());
    assert_eq!(
        (one.url, server.count("SELECT count(*) FROM classes").await),
        (other.url, 1)
    );
    let train = || teacher.submit(&memory, "#train", &[("games", "50")]);
    let (one, other) = tokio::join!(train(), train());
    assert_eq!((one.status, other.status), (200, 200));
    assert_eq!(until_ended(&teacher, &one.url).await["training_games"], 50);

    teacher
        .submit(&teacher.get("/classes").await, "#create", &[])
        .await;
    for _ in 0..2 {
        teacher.post("/classes", &[("name", "7B")]).await;
    }
    assert_eq!(server.count("SELECT count(*) FROM classes").await, 4);
}
