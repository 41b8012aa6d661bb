//! An activity where no pupil's device can connect.

use serde_json::json;

use super::{LOOK, OWN, PREDICT, RESULTS, TICKET};
use crate::support::{Class, Server, numbers};

#[tokio::test]
async fn pupils_take_turns_at_the_projector_and_the_teacher_counts_hands() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    let teacher = &class.teacher;
    let projector = async || teacher.get(&class.path("")).await;
    let lobby = teacher
        .submit(&projector().await, "#projector-only", &[])
        .await;
    assert_eq!(lobby.count("#code"), 0);

    class.go_to(PREDICT).await;
    let counted = teacher
        .submit(
            &projector().await,
            "#hands-defeats",
            &[("hands-0", "12"), ("hands-2", "17")],
        )
        .await;
    assert_eq!(counted.texts(".bars li > b"), ["12", "0", "17", "0", "0"]);
    assert_eq!(
        class
            .lead("/hands", &[("question", "defeats"), ("hands-1", "many")])
            .await
            .error()
            .1,
        "bad-number"
    );

    class.go_to(OWN).await;
    let board = teacher.follow(&projector().await, "#play-here").await;
    assert_eq!(
        (
            board.text("#goal-title").as_str(),
            board.count("#projector")
        ),
        ("Goal: beat me 3 times", 1)
    );
    let machine = class.projector().await["machine"].clone();
    let won = teacher
        .win(&[("machine", machine.as_str().unwrap())], &[3, 5, 7])
        .await;
    assert_eq!(projector().await.text("#defeats"), "1");

    class.go_to(LOOK).await;
    let look = teacher.get(won["url"].as_str().unwrap()).await;
    assert_eq!(look.url, class.path(""), "the board follows the stage");
    assert_eq!(
        look.attribute(".exhibit .sketch", "aria-label"),
        "X holds 3, 5. The star is on 7."
    );

    class.go_to(TICKET).await;
    let counted = teacher
        .submit(
            &projector().await,
            "#hands-changed",
            &[("hands-0", "9"), ("hands-1", "20")],
        )
        .await;
    assert_eq!(counted.count(".bars progress"), 0);
    let revealed = teacher.submit(&counted, "#reveal-changed", &[]).await;
    assert!(revealed.text("#answered").starts_with("Right: 20 of 29"));
    assert_eq!(
        numbers(&class.projector().await["questions"][0]["counts"]),
        [9, 20, 0]
    );
    assert_eq!(
        teacher
            .follow(&revealed, "#question-3")
            .await
            .count(".exhibit .sketch"),
        2
    );
    class.go_to(RESULTS).await;
    assert_eq!(class.teacher_page().await["most_missed"], json!("changed"));
}
