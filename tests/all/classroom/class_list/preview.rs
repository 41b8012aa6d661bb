//! The teacher sees what a list would add, and confirms it.

use super::listed;
use crate::support::{Class, Page, Server};

async fn preview(class: &Class, list: &str) -> Page {
    let fields = [("list", list), ("preview", "true")];
    class
        .teacher
        .post(&class.path("/pupils"), &fields)
        .await
        .expect_status(200)
}

#[tokio::test]
async fn nothing_is_added_until_it_is_confirmed_and_then_only_the_ticked_rows() {
    let mut server = Server::hosted().await;
    let class = Class::with_list(&server, "7B", "Cy Young").await;
    let list = "Name\nAda <b>Lovelace\nRia Patel\nCy Young\nPoints Possible";
    let page = preview(&class, list).await;
    assert_eq!(
        page.texts("#added li"),
        ["Ada Ada <b>Lovelace", "Ria Ria Patel"]
    );
    assert_eq!(
        page.texts("#known li, #skipped li"),
        ["Points Possible not a name", "Cy Young"]
    );
    assert_eq!(listed(&class).await.len(), 1);

    let (action, mut fields) = page.form("#confirm");
    fields.pop();
    let fields = Vec::from_iter(fields.iter().map(|(name, value)| (&**name, &**value)));
    let done = class.teacher.post(&action, &fields).await;
    assert_eq!(
        done.text("#report"),
        "Added: 1. Already in the class: 1. Rows left out: 2."
    );
    assert_eq!(done.texts("#pupils a > bdi"), ["Ada", "Cy"]);

    let other = Class::create(&server, "8A").await;
    let borrowed = page.url.replace(&class.code, &other.code);
    other.teacher.get(&borrowed).await.expect_status(409);
    let page = preview(&class, list).await;
    server.restart().await;
    let late = class.teacher.submit(&page, "#confirm", &[]).await;
    assert!(
        late.expect_status(409)
            .text("#problem")
            .contains("Paste it")
    );
}

#[tokio::test]
async fn two_columns_without_headings_are_asked_about() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let question = preview(&class, "Lovelace\tAda\t007\nOkri\tBen\t012").await;
    assert_eq!(question.count("#confirm"), 0);
    assert_eq!(
        question.texts("#readings a"),
        ["Lovelace · Okri", "Ada · Ben"]
    );
    let page = class
        .teacher
        .follow(&question, "#readings a:last-child")
        .await;
    class
        .teacher
        .submit(&page, "#confirm", &[])
        .await
        .expect_status(200);
    assert_eq!(
        listed(&class).await,
        ["Ada|Ada Lovelace|007", "Ben|Ben Okri|012"]
    );
}

#[tokio::test]
async fn the_order_of_whole_names_is_asked_about_if_it_is_unknown_and_can_be_swapped() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let question = preview(&class, "Мельник Зоряна\nБойко Устим").await;
    assert_eq!(
        question.texts("#readings a"),
        ["Мельник · Бойко", "Зоряна · Устим"]
    );
    let page = class.teacher.follow(&question, "#readings a").await;
    let page = class.teacher.follow(&page, "#swap").await;
    assert_eq!(page.texts("#added b"), ["Зоряна", "Устим"]);
}

#[tokio::test]
async fn a_wrong_guess_is_put_right_by_choosing_the_columns() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let page = preview(&class, "Name,Matrikel\nLovelace Ada,007").await;
    assert_eq!(page.text("#added b"), "Lovelace");
    let (action, mut fields) = page.form("#columns");
    fields
        .extend([("order", "family-first"), ("id_column", "2")].map(|(a, b)| (a.into(), b.into())));
    let query = serde_urlencoded::to_string(fields).unwrap();
    let page = class.teacher.get(&format!("{action}?{query}")).await;
    class
        .teacher
        .submit(&page, "#confirm", &[])
        .await
        .expect_status(200);
    assert_eq!(listed(&class).await, ["Ada|Lovelace Ada|007"]);
}
