//! The lesson plan, the worksheet and its key.

use crate::support::{Class, Server};

#[tokio::test]
async fn the_plan_fills_45_minutes_with_the_stages_that_the_teacher_leads() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let plan = visitor.json("/lesson").await;
    assert_eq!(
        plan["stages"].as_array().unwrap().last().unwrap()["until"],
        45
    );
    let class = Class::in_the_lobby(&server).await;
    for (index, stage) in plan["stages"].as_array().unwrap().iter().enumerate() {
        class.go_to(index).await;
        let desk = class.teacher.get(&class.path("/teacher")).await;
        for (field, part) in [("title", "#stage"), ("steps", "#say"), ("question", "#ask")] {
            assert_eq!(stage[field], desk.text(part));
        }
        assert!(
            stage["from"].is_number() && stage["page"].is_string() && stage["answer"].is_string()
        );
    }
}

/// The key is computed, so this checks that the engine gives the answers which the wording assumes.
#[tokio::test]
async fn only_the_key_has_the_answers() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let class = Class::create(&server, "7B").await;
    for other in [&visitor, &class.pupil(&server).await] {
        other.get("/worksheet/answers").await.expect_status(403);
        assert!(
            !other
                .get("/lesson")
                .await
                .body
                .contains("/worksheet/answers")
        );
    }
    let key = class.teacher.get("/worksheet/answers").await;
    assert_eq!(key.texts("#task-1 .sheet-line"), ["8", "4, 7"]);
    assert_eq!(
        key.texts("#task-2 figure .sheet-line"),
        ["Both", "Learner", "Neither"]
    );
    assert_eq!(
        key.texts("#task-3 figure .sheet-line"),
        ["X wins", "O wins", "Draw"]
    );
    assert_eq!(key.count("#task-4 .sheet-line"), 2);

    let sheet = visitor.get("/worksheet").await;
    assert_eq!(sheet.count(".sketch"), key.count(".sketch"));
    assert_eq!(sheet.texts(".sheet-line").concat(), "");
    assert_eq!(sheet.count(".star"), 0);
}
