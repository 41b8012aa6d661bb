//! Each action is stored whole, and only if its pupil, run and stage are still the ones named.

use super::activity::{PREDICT, TICKET};
use crate::support::{Actor, Class, Server};

const TRY: [(&str, &str); 1] = [("trainers", "first-free:200")];

async fn lessons(pupil: &Actor) -> u64 {
    pupil.json("/").await["lesson_count"].as_u64().unwrap()
}

#[tokio::test]
async fn a_try_whose_logbook_cannot_be_stored_leaves_the_machine_as_it_was() {
    let mut server = Server::hosted().await;
    let class = Class::at(&server, "good-data", 2).await;
    let ada = class.pupil(&server).await;
    server
        .execute(
            "CREATE TRIGGER fault BEFORE INSERT ON logbooks BEGIN SELECT raise(ABORT, 'full'); END",
        )
        .await;

    assert!(ada.post(&class.path("/train"), &TRY).await.status >= 500);

    assert_eq!(lessons(&ada).await, 0);
    server.execute("DROP TRIGGER fault").await;
    server.restart().await;
    assert_eq!(lessons(&ada).await, 0);
    ada.post(&class.path("/train"), &TRY)
        .await
        .expect_status(200);
    assert!(lessons(&ada).await > 0);
}

#[tokio::test]
async fn all_of_a_classs_machines_are_cleared_or_none_and_one_undo_brings_them_back() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class
        .set(&[("machine_each", "true"), ("opponent", "learner")])
        .await;
    let mut pupils = Vec::new();
    for _ in 0..3 {
        let pupil = class.pupil(&server).await;
        pupil.win(&[], &[1, 2, 3]).await;
        pupils.push(pupil);
    }
    let known = async || futures_util::future::join_all(pupils.iter().map(lessons)).await;
    server
        .execute(
            "CREATE TRIGGER fault BEFORE UPDATE OF clears ON machines
             WHEN (SELECT sum(clears) FROM machines) = 2 BEGIN SELECT raise(ABORT, 'full'); END",
        )
        .await;
    assert!(class.lead("/clear", &[]).await.status >= 500);
    assert_eq!(known().await, [1, 1, 1]);
    server.execute("DROP TRIGGER fault").await;

    let cleared = class.teacher.post(&class.path("/clear"), &[]).await;
    assert_eq!(known().await, [0, 0, 0]);
    pupils[0].win(&[], &[1, 5, 9]).await;
    server.restart().await;
    let undone = class.teacher.submit(&cleared, "#undo-all", &[]).await;

    assert_eq!(
        (known().await, undone.count("#undo-all")),
        (vec![2, 1, 1], 0)
    );
    assert_eq!(
        class.lead("/clear/undo", &[]).await.error(),
        (409, "nothing-to-undo".into())
    );
}

#[tokio::test]
async fn a_tab_from_an_earlier_run_or_stage_changes_nothing() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    let (ada, teacher) = (class.pupil(&server).await, &class.teacher);
    class.go_to(PREDICT).await;
    let (pupils_tab, earlier_stage) = (
        ada.get("/").await,
        teacher.get(&class.path("/teacher")).await,
    );
    class.go_to(TICKET).await;
    let earlier_run = teacher.get(&class.path("/teacher")).await;
    teacher
        .submit(&earlier_stage, "#steps", &[("to", "2")])
        .await
        .expect_status(409);

    class.lead("/activity", &[("activity", "none")]).await;
    class.lead("/activity", &[("activity", "beat-it")]).await;
    class.go_to(PREDICT).await;
    ada.submit(&pupils_tab, "form[action='/answer']", &[("option", "0")])
        .await
        .expect_status(409);
    class.go_to(TICKET).await;
    let before = class.projector().await;
    for form in ["#reveal-changed", "#leave-activity"] {
        let refusal = teacher.submit(&earlier_run, form, &[]).await;
        assert!(
            refusal
                .expect_status(409)
                .text("#problem")
                .contains("moved on")
        );
    }
    assert_eq!(class.projector().await, before);
}
