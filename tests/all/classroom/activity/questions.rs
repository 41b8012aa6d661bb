//! Answers, their marking, and who may see what.

use engine::lab::{LessonPuzzle, Recognition, taught_by};
use engine::opponent::{Opponent, Rng};
use oncebitten::game::{Game, Position, Side, Size};
use serde_json::{Value, json};

use super::{LOOK, OWN, PREDICT, RESULTS, TICKET, answer, win};
use crate::support::{Class, Server, numbers};

/// The one cell at which the side that is not to move would win.
fn gap(question: &Value) -> u64 {
    let position =
        Position::from_diagram(Size::CLASSIC, question["position"].as_str().unwrap()).unwrap();
    position
        .winning_cells(position.to_move().other())
        .iter()
        .next()
        .unwrap()
        .index() as u64
}

#[tokio::test]
async fn an_answer_can_be_changed_until_its_reveal_and_never_after() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    let ada = class.pupil(&server).await;
    assert_eq!(
        answer(&ada, "defeats", 0).await.error(),
        (409, "question-not-open".into())
    );
    class.go_to(PREDICT).await;
    assert_eq!(
        answer(&ada, "weather", 0).await.error(),
        (404, "unknown-question".into())
    );
    assert_eq!(
        answer(&ada, "defeats", 5).await.error(),
        (400, "bad-number".into())
    );
    for option in [0, 3] {
        answer(&ada, "defeats", option).await.expect_status(200);
    }
    assert_eq!(
        numbers(&class.projector().await["questions"][0]["counts"]),
        [0, 0, 0, 1, 0]
    );

    class.go_to(TICKET).await;
    answer(&ada, "changed", 0).await.expect_status(200);
    class
        .lead("/reveal", &[("question", "changed")])
        .await
        .expect_status(200);
    class.go_to(PREDICT).await;
    class.go_to(TICKET).await;
    assert_eq!(
        answer(&ada, "changed", 1).await.error(),
        (409, "question-closed".into())
    );
    assert_eq!(ada.json("/").await["questions"][0]["right"], json!([1]));
}

#[tokio::test]
async fn right_answers_stand_on_the_teachers_page_alone_until_they_are_revealed() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    let ada = class.pupil(&server).await;
    let name = ada.json("/me").await["name"].as_str().unwrap().to_owned();
    class.go_to(OWN).await;
    win(&ada).await;
    for stage in [LOOK, TICKET] {
        class.go_to(stage).await;
        for question in class.teacher_page().await["questions"].as_array().unwrap() {
            let id = question["id"].as_str().unwrap();
            answer(&ada, id, 0).await.expect_status(200);
            assert!(question["right"].is_array());
            let why = class
                .teacher
                .get(&class.path("/teacher"))
                .await
                .text(&format!("#question-{id} .right-answer"));
            let why = why.rsplit(". ").next().unwrap();
            let projector = class.path(&format!("?question={id}"));
            for (visitor, path) in [
                (&ada, &format!("/?question={id}")),
                (&ada, &projector),
                (&class.teacher, &projector),
                (&class.teacher, &"/lesson".to_owned()),
            ] {
                let page = visitor.get(path).await.expect_status(200);
                assert!(
                    !page.text("main").contains(why)
                        && page.count(".right, .outlined, #answer .proved") == 0,
                    "{path}"
                );
                let data = visitor.json(path).await;
                let mut all = data["questions"].as_array().into_iter().flatten();
                assert!(
                    all.all(|it| it["id"] != id || it["right"].is_null() && it["counts"].is_null()),
                    "{path}"
                );
            }
            assert_eq!(ada.get("/?hint=1").await.count(".starred"), 0);

            class
                .lead("/reveal", &[("question", id)])
                .await
                .expect_status(200);
            let shown = ada.get(&projector).await;
            assert!(shown.text("#why").contains(why));
            assert!(
                !shown.text(".answers").contains(&name) && !shown.text("#answered").contains(&name)
            );
        }
    }
}

#[tokio::test]
async fn boards_come_from_a_pupils_own_game_and_the_results_name_the_question_most_missed() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    let (ada, ben, idle) = (
        class.pupil(&server).await,
        class.pupil(&server).await,
        class.pupil(&server).await,
    );
    class.go_to(OWN).await;
    ada.win(&[], &[1, 5, 9]).await;
    ben.win(&[], &[1, 2, 3]).await;

    class.go_to(LOOK).await;
    let pupils = [
        class.row_of(&ada).await,
        class.row_of(&ben).await,
        class.row_of(&idle).await,
    ];
    let show = async |place: usize| {
        class
            .lead(
                "/lesson",
                &[("pupil", pupils[place]["id"].as_str().unwrap())],
            )
            .await
    };
    assert_eq!(show(2).await.error(), (409, "no-lesson-to-show".into()));
    show(1).await.expect_status(200);
    assert!(
        class
            .teacher
            .get(&class.path(""))
            .await
            .text("#lesson-of")
            .contains(pupils[1]["name"].as_str().unwrap())
    );
    let cell = gap(&ada.json("/").await["questions"][0]);
    assert_eq!(
        class.teacher_page().await["questions"][0]["right"],
        json!([cell])
    );
    answer(&ada, "cell", cell).await.expect_status(200);

    class.go_to(TICKET).await;
    for (pupil, is_an_example) in [(&ada, false), (&ben, false), (&idle, true)] {
        let page = pupil.get("/?question=own-cell").await;
        assert_eq!(page.text("main").contains("example"), is_an_example);
        answer(
            pupil,
            "own-cell",
            gap(&pupil.json("/").await["questions"][1]),
        )
        .await
        .expect_status(200);
        answer(pupil, "sure", 0).await.expect_status(200);
    }
    let held = ada
        .get("/?question=own-cell")
        .await
        .attribute(".exhibit .sketch", "aria-label");
    assert_eq!(held, "X holds 1, 5. The star is on 9.");
    answer(&ada, "changed", 0).await;
    assert_eq!(
        class
            .page("/teacher")
            .await
            .text("#question-changed .tally b"),
        "Answered: 1 of 3"
    );

    class.go_to(RESULTS).await;
    assert_eq!(class.teacher_page().await["most_missed"], "sure");
    assert!(
        class
            .teacher
            .get(&class.path("/teacher"))
            .await
            .text("#most-missed summary")
            .ends_with("Right: 0 of 3")
    );
    let rows = class.answers("").await;
    let column = |heading: &str| {
        let place = rows[0].iter().position(|it| it == heading).unwrap();
        let row = |pupil: &Value| rows.iter().find(|row| pupil["name"] == row[0]).unwrap();
        pupils.each_ref().map(|pupil| row(pupil)[place].as_str())
    };
    assert_eq!(column("Wins"), ["1", "1", "0"]);
    assert_eq!(column("own-cell: right"), ["1", "1", "1"]);
    assert_eq!(column("sure: right (most missed)"), ["0", "0", "0"]);
    assert_eq!(column("Mark out of 4"), ["1", "1", "1"]);

    class
        .lead("/remove", &[("pupil", pupils[0]["id"].as_str().unwrap())])
        .await;
    assert_eq!(
        server
            .count("SELECT count(DISTINCT player) FROM answers")
            .await,
        2
    );
}

#[test]
fn any_first_win_makes_questions_whose_answers_the_machines_bear_out() {
    let mut rng = Rng::seeded(3);
    let (mut wins, mut puzzles, mut known_to_both) = (0, 0, 0);
    while wins < 100 {
        let mut game = Game::new(Size::CLASSIC);
        while !game.position().is_over() {
            game.play(rng.pick(&Vec::from_iter(game.position().free())).unwrap())
                .unwrap();
        }
        if game.position().winning_lines().next().is_none()
            || game.position().to_move() == Side::First
        {
            continue;
        }
        wins += 1;
        let (learner, seed) = (taught_by(Opponent::LEARNER, [&game]), rng.next_u64());
        if let Some(puzzle) = LessonPuzzle::from_defeat(&learner, &game, seed) {
            assert_eq!(learner.choose(&puzzle.position).cells(), puzzle.right);
            puzzles += 1;
        }
        let threat = Recognition::from_defeat(&game, seed).unwrap();
        assert_eq!(
            learner.choose(&threat.position).cells(),
            threat.position.winning_cells(Side::First)
        );
        known_to_both += u32::from(threat.by_rote);
    }
    assert!(
        puzzles >= 80 && (5..60).contains(&known_to_both),
        "{puzzles} and {known_to_both}"
    );
}
