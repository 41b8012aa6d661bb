//! Simulated pupils do each activity's experiment.

use oncebitten::model::Activity;
use serde_json::Value;

use crate::classroom::activity::rehearsal::{rehearse, until_teacher_sees};
use crate::support::{Class, Server};

/// Goes through every stage, and in `stage` waits until a logbook has something at `pointer`.
async fn check(activity: &str, stage: usize, pointer: &str, on_the_projector: &str) {
    let server = Server::hosted().await;
    let rehearsal = rehearse(&Class::create(&server, "7B").await, activity).await;
    let page = async |path| {
        rehearsal
            .teacher
            .get(&rehearsal.path(path))
            .await
            .expect_status(200)
    };
    for (index, about) in Activity::named(activity).unwrap().stages.iter().enumerate() {
        rehearsal.go_to(index).await;
        if index == stage {
            let has_it = |pupil: &Value| {
                pupil["logbook"]
                    .pointer(pointer)
                    .is_some_and(|it| !it.is_null())
            };
            until_teacher_sees(&rehearsal, |desk| {
                desk["pupils"].as_array().unwrap().iter().any(has_it)
            })
            .await;
            assert!(page("").await.count(on_the_projector) > 0);
        }
        let panels = page("/teacher").await.count("#preview .panel");
        assert_eq!(
            panels,
            usize::from(about.experiment.is_some()),
            "{}",
            about.name
        );
        page("").await;
    }
    let (traces, ended) = (
        "SELECT count(*) FROM logbooks",
        rehearsal.lead("/delete", &[]).await,
    );
    ended.expect_status(200);
    server.until_none(traces).await;
}

#[tokio::test]
async fn good_data() {
    check("good-data", 2, "/data/0/exam", "#means").await;
}

#[tokio::test]
async fn rewards() {
    check("rewards", 3, "/rewards/0", ".chart path[d^=M]").await;
}

#[tokio::test]
async fn rules() {
    check("rules", 3, "/cards/entered", "#wall .proved").await;
}
