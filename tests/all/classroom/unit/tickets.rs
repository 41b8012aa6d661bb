//! The teacher's own questions.

use serde_json::{Value, json};

use super::{TICKET, each, write};
use crate::classroom::activity::answer;
use crate::support::{Class, Page, Server};

const MARKUP: &str = "<img src=x onerror=alert(1)> { $x } \"&amp;";

async fn edit(class: &Class, verb: &str, fields: &[(&str, &str)]) -> Page {
    class
        .lead(
            &format!("/questions{verb}"),
            &[&[("activity", "rules")], fields].concat(),
        )
        .await
}

async fn ids(class: &Class) -> Value {
    each(
        &class.json("/questions?activity=rules").await["questions"],
        "id",
    )
}

#[tokio::test]
async fn questions_are_added_reworded_moved_and_removed_and_a_run_keeps_those_it_had() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let ada = class.pupil(&server).await;
    let choice = [
        ("text", MARKUP),
        ("option", "a"),
        ("option", ""),
        ("option", MARKUP),
        ("right", "2"),
        ("why", MARKUP),
    ];
    edit(&class, "", &choice).await.expect_status(200);
    edit(&class, "/move", &[("question", "q1"), ("to", "0")]).await;
    edit(&class, "/remove", &[("question", "again")]).await;
    let reworded = [
        ("question", "cats"),
        ("text", "Cats?"),
        ("option", "Yes"),
        ("option", "No"),
        ("right", "0"),
    ];
    edit(&class, "", &reworded).await.expect_status(200);
    assert_eq!(ids(&class).await, json!(["q1", "order", "cats"]));
    class.lead("/activity", &[("activity", "rules")]).await;

    edit(&class, "/remove", &[("question", "q1")]).await;
    edit(&class, "/restore", &[]).await;
    class.ask("rules", "Why?").await;
    assert_eq!(ids(&class).await, json!(["order", "cats", "again", "q2"]));
    class.go_to(TICKET).await;
    let asked = ada.json("/?lang=ru").await["questions"].take();
    assert_eq!(each(&asked, "id"), json!(["q1", "order", "cats"]));
    assert!(asked[1]["text"].as_str().unwrap().contains("Карточки"));
    assert_eq!(
        (&asked[0]["options"], &asked[2]["text"]),
        (&json!(["a", MARKUP]), &json!("Cats?"))
    );
    answer(&ada, "q1", 1).await.expect_status(200);
    answer(&ada, "cats", 0).await.expect_status(200);
    class.lead("/reveal", &[("question", "q1")]).await;

    let mut pages = vec![
        ada.get("/").await,
        class
            .teacher
            .get(&format!("/lesson?activity=rules&class={}", class.code))
            .await,
    ];
    for path in ["", "/teacher", "/run"] {
        pages.push(class.page(path).await);
    }
    for page in pages {
        assert!(
            page.text("main").contains(MARKUP) && page.count("[onerror]") == 0,
            "{}",
            page.url
        );
    }
    let book = class.json("/marks").await;
    assert_eq!(
        (&book["runs"][0]["out_of"], &book["pupils"][0]["total"]),
        (&json!(3), &json!(2))
    );
}

#[tokio::test]
async fn a_written_answer_is_marked_with_one_tap_and_never_shown_to_the_class() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.ask("rules", "Why?").await;
    class.lead("/activity", &[("activity", "rules")]).await;
    class.go_to(TICKET).await;
    let (ada, teacher) = (class.pupil(&server).await, &class.teacher);
    assert_eq!(
        write(&ada, "q1", &"я".repeat(501)).await.error(),
        (400, "long-text".into())
    );
    write(&ada, "q1", "First thoughts").await.expect_status(200);
    let stale = class.page("/run").await;
    write(&ada, "q1", MARKUP).await.expect_status(200);
    assert_eq!(
        teacher
            .submit(&stale, ".marking", &[("right", "true")])
            .await
            .status,
        409
    );
    assert_eq!(class.page("/marks").await.text("tbody a b"), "0?");

    let mut page = class.page("/run").await;
    assert!(
        page.text("#marked > li:last-child summary")
            .ends_with("To mark: 1")
    );
    assert_eq!(page.text(".marking q"), MARKUP);
    for (right, mark) in [("false", "0"), ("true", "1"), ("true", "1")] {
        page = teacher
            .submit(&page, ".marking", &[("right", right)])
            .await
            .expect_status(200);
        assert_eq!(
            page.attribute(".marking [aria-pressed=true]", "value"),
            right
        );
        assert_eq!(class.page("/marks").await.text("tbody a b"), mark);
    }
    assert_eq!(write(&ada, "q1", "Other").await.status, 409);
    assert_eq!(ada.json("/").await["questions"][3]["is_right"], true);
    class.lead("/reveal", &[("question", "q1")]).await;
    assert!(!class.page("").await.body.contains("onerror"));
    assert!(!class.projector().await.to_string().contains("onerror"));
}

#[tokio::test]
async fn a_bad_question_is_refused_by_its_cause_and_what_was_typed_stays() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let (long, text, a, b) = (
        "é".repeat(301),
        ("text", "Why?"),
        ("option", "a"),
        ("option", "b"),
    );
    let seven = ["1", "2", "3", "4", "5", "6", "7"].map(|it| ("option", it));
    for (fields, code) in [
        (&[("text", &*long)][..], "long-text"),
        (
            &[text, a, ("option", &long[..202]), ("right", "0")],
            "long-text",
        ),
        (&[text, a, ("right", "0")], "option-count"),
        (
            &[&[text, ("right", "0")], &seven[..]].concat(),
            "option-count",
        ),
        (&[text, a, a, ("right", "0")], "twin-options"),
        (&[text, a, b], "no-right-option"),
        (&[text, a, b, ("right", "2")], "no-right-option"),
        (
            &[text, a, ("option", ""), b, ("right", "1")],
            "no-right-option",
        ),
    ] {
        assert_eq!(edit(&class, "", fields).await.error(), (400, code.into()));
    }
    assert_eq!(ids(&class).await, json!(["order", "again", "cats"]));

    let form = class.page("/questions?activity=rules&question=cats").await;
    let refused = class
        .teacher
        .submit(
            &form,
            "#question",
            &[("text", "Mine"), ("option", "Reading handwriting")],
        )
        .await;
    let again = class
        .teacher
        .follow(&refused.expect_status(400), "#back")
        .await;
    assert_eq!(again.text("#question [name=text]"), "Mine");

    for id in ["order", "again"] {
        edit(&class, "/remove", &[("question", id)])
            .await
            .expect_status(200);
    }
    assert_eq!(
        edit(&class, "/remove", &[("question", "cats")])
            .await
            .error(),
        (409, "last-question".into())
    );
    for number in 0..11 {
        class.ask("rules", &format!("{number}?")).await;
    }
    assert_eq!(
        edit(&class, "", &[text]).await.error(),
        (409, "ticket-full".into())
    );
}

#[tokio::test]
async fn questions_are_copied_only_to_the_teachers_own_classes() {
    let server = Server::hosted().await;
    let (class, foreign) = (
        Class::create(&server, "7B").await,
        Class::create(&server, "9C").await,
    );
    let created = class
        .teacher
        .post_json("/classes", &[("name", "8A"), ("key", &server.key)])
        .await
        .json();
    let second = Class {
        teacher: class.teacher.clone(),
        code: created["code"].as_str().unwrap().to_owned(),
    };
    class.ask("rules", "Why?").await;
    assert_eq!(
        class
            .page("/questions?activity=rules")
            .await
            .attributes("#copy [name=class]", "value"),
        [&*second.code]
    );
    let both = [("class", &*second.code), ("class", &foreign.code)];
    assert_eq!(edit(&class, "/copy", &both).await.status, 403);
    assert_eq!(ids(&second).await, ids(&foreign).await);
    edit(&class, "/copy", &both[..1]).await.expect_status(200);
    assert_eq!(ids(&second).await, json!(["order", "again", "cats", "q1"]));
}
