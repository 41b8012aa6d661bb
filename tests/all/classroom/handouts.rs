//! The lesson plan, the worksheet and its key.

use std::collections::BTreeSet;

use oncebitten::model::Activity;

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
    let key = class.teacher.get("/worksheet/answers?activity=rules").await;
    assert_eq!(
        key.texts("#task-2 figure .sheet-line"),
        ["X wins", "O wins", "Draw"]
    );
    assert_eq!(key.texts("#task-1 figure .sheet-line")[1], "8");
    let key = class
        .teacher
        .get("/worksheet/answers?activity=rewards")
        .await;
    assert_eq!(key.texts("#task-1 .sheet-line"), ["11", "5"]);
    let chief_ending = |row: usize| {
        let shares = key.texts(&format!("#task-2 tbody tr:nth-child({row}) td"));
        (0..3)
            .max_by_key(|&it| shares[it].parse::<u8>().unwrap())
            .unwrap()
    };
    assert_eq!(
        [1, 2, 3].map(chief_ending),
        [2, 1, 0],
        "A loses, B draws and C wins"
    );
    assert_eq!(key.texts("#task-2 .sheet-line")[..3], ["C", "A", "B"]);
    let key = class
        .teacher
        .get("/worksheet/answers?activity=good-data")
        .await;
    let best = key.texts("#task-1 .sheet-line");
    assert_ne!(
        best[0], best[1],
        "the best in training is not the best in the exam"
    );
}

#[tokio::test]
async fn each_activity_has_its_own_sheet_key_and_plan_with_the_classs_ticket() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let (teacher, today) = (&class.teacher, class.page("/teacher").await);
    let mut tasks = BTreeSet::new();
    for activity in Activity::all() {
        let name = activity.name.as_str();
        let own = [("activity", name), ("text", "What surprised you?")];
        class.lead("/questions", &own).await.expect_status(200);
        let sheet = teacher.follow(&today, &format!("#sheet-{name}")).await;
        assert_eq!(sheet.texts(".sheet-line").concat(), "", "{name}");
        assert_eq!(sheet.count(".star"), 0);
        assert!(
            sheet
                .texts("section h2")
                .into_iter()
                .all(|it| tasks.insert(it))
        );

        let key = teacher.follow(&sheet, "#key").await;
        assert_eq!(key.count("section .sketch"), sheet.count(".sketch"));
        assert!(!key.texts("section .sheet-line").contains(&String::new()));
        let plan = teacher.follow(&key, "#plan").await;
        assert_eq!(plan.text("h1"), sheet.text("h1"));
        let asked = plan.texts("#ticket > ol > li > p > b");
        assert_eq!(asked.last().unwrap(), "What surprised you?");
        assert_eq!(key.count("#ticket .right"), asked.len() - 1);
        assert_eq!(plan.count("#ticket .right, #ticket .right-answer"), 0);
        server.visitor().get(&plan.url).await.expect_status(403);
    }
}
