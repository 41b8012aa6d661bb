//! Rehearsing with simulated pupils.

use serde_json::Value;

use super::{OWN, PREDICT};
use crate::support::{Class, Server, poll};

const TRACES: &str = "SELECT (SELECT count(*) - 1 FROM classes) + (SELECT count(*) FROM players) + (SELECT count(*) FROM games)
    + (SELECT count(*) FROM machines) + (SELECT count(*) FROM runs) + (SELECT count(*) FROM answers) + (SELECT count(*) FROM stars)";

pub async fn until_teacher_sees(class: &Class, is_so: impl Fn(&Value) -> bool) {
    let holds = async || is_so(&class.teacher_page().await).then_some(());
    if poll(holds).await.is_none() {
        panic!("it never came about: {}", class.teacher_page().await);
    }
}

pub async fn rehearse(real: &Class, activity: &str) -> Class {
    let desk = real.teacher.get(&real.path("/teacher")).await;
    let desk = real
        .teacher
        .submit(&desk, &format!("#rehearse-{activity}"), &[])
        .await
        .expect_status(200);
    Class {
        teacher: real.teacher.clone(),
        code: desk.url.split('/').nth(2).unwrap().to_owned(),
    }
}

#[tokio::test]
async fn simulated_pupils_join_answer_and_play_and_leave_nothing_behind() {
    let mut server = Server::hosted().await;
    let real = Class::create(&server, "7B").await;
    let before = real.teacher_page().await;
    let rehearsal = rehearse(&real, "beat-it").await;
    let page = async |path| rehearsal.teacher.get(&rehearsal.path(path)).await;
    assert!(
        page("/teacher")
            .await
            .text("#preview")
            .contains("You are in!")
    );
    assert!(page("").await.text("#rehearsal").contains("simulated"));
    assert_eq!(
        server
            .visitor()
            .post_json("/join", &[("code", &rehearsal.code)])
            .await
            .status,
        404
    );

    rehearsal.go_to(PREDICT).await;
    until_teacher_sees(&rehearsal, |desk| {
        desk["pupils"][2]["answers"]["defeats"].is_number()
    })
    .await;
    assert_eq!(page("/teacher").await.count("#preview #answer"), 1);
    rehearsal.go_to(OWN).await;
    until_teacher_sees(&rehearsal, |desk| desk["games"].as_u64() > Some(1)).await;
    assert_eq!(page("/teacher").await.count("#preview .board"), 1);
    assert!(rehearsal.answers("").await[1][0].ends_with("(simulated)"));
    assert_eq!(
        real.teacher.json("/classes").await["classes"]
            .as_array()
            .unwrap()
            .len(),
        1
    );

    let ended = real
        .teacher
        .submit(&page("/teacher").await, "#end-rehearsal", &[])
        .await;
    assert_eq!(ended.url, real.path("/teacher"));
    assert_eq!(
        (server.count(TRACES).await, real.teacher_page().await),
        (0, before)
    );

    rehearse(&real, "beat-it").await;
    server.kill().await;
    server.resume().await;
    assert_eq!(server.count(TRACES).await, 0);
}
