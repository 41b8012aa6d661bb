//! Adding a class list.

mod formats;
mod preview;
mod short_names;
mod workbooks;

use reqwest::{Method, multipart};
use serde_json::Value;

use crate::support::{Class, Page, Server};

/// Each pupil as `name|full name|id`.
async fn listed(class: &Class) -> Vec<String> {
    let line = |pupil: &Value| {
        let fields = ["name", "full_name", "school_id"].map(|it| pupil[it].as_str().unwrap_or(""));
        fields.join("|")
    };
    let page = class.teacher_page().await;
    page["pupils"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}

async fn upload(class: &Class, query: &str, file: impl Into<Vec<u8>>) -> Page {
    let file = multipart::Part::bytes(file.into()).file_name("list");
    let request = (class.teacher).request(Method::POST, &class.path(&format!("/pupils{query}")));
    let request = request.header("accept", "application/json");
    Page::from(request.multipart(multipart::Form::new().part("file", file))).await
}

/// How many were added, known and skipped.
fn counts(page: Page) -> [u64; 3] {
    let report = page.expect_status(200).json();
    ["added", "known", "skipped"].map(|it| report[it].as_u64().unwrap())
}

#[tokio::test]
async fn a_list_that_is_sent_again_adds_nobody_in_whatever_form_it_comes() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    assert_eq!(counts(class.add("Ada Lovelace\nBen Okri").await), [2, 0, 0]);
    for again in [
        "Ada Lovelace\nBen Okri",
        "Lovelace, Ada M.\nBen",
        "OKRI, BEN\nLovelace, \u{410}da",
        "Surname,First name,Email\nLovelace,Ada,ada@x.test\nOkri,Ben,ben@x.test",
        "Student,ID\n\"Lovelace, Ada\",501\n\"Okri, Ben\",502",
        "Name,Email\nAda King,ADA@x.test\nBen Okri,",
    ] {
        assert_eq!(counts(class.add(again).await), [0, 2, 0], "{again}");
    }
    assert_eq!(
        listed(&class).await,
        ["Ada|Ada Lovelace|ada@x.test", "Ben|Ben Okri|ben@x.test"]
    );

    let late = "Name,Email\nBen Okri,other@x.test\nCy Lovelace,ada@x.test";
    assert_eq!(counts(class.add(late).await), [1, 0, 1]);
    assert_eq!(
        listed(&class).await[1..],
        [
            "Ben O.|Ben Okri|ben@x.test",
            "Ben O. 2|Ben Okri|other@x.test"
        ]
    );
}

#[tokio::test]
async fn a_newer_list_with_other_numbers_and_fuller_names_adds_only_the_newcomer() {
    let server = Server::hosted().await;
    for (first, second, added) in [
        (
            "Номер\tФИО\n1\tИванов Пётр\n2\tСидоров Олег",
            "Номер\tФИО\n1\tАбрамов Пётр\n2\tИванов Петр\n3\tСидоров Олег",
            "Абрамов Пётр",
        ),
        ("Ada\nBen", "Ada Lovelace\nBen Okri\nCy Young", "Cy Young"),
    ] {
        let class = Class::with_list(&server, "7B", first).await;
        assert_eq!(counts(class.add(second).await), [1, 2, 0]);
        assert!(listed(&class).await.iter().any(|it| it.contains(added)));
    }
}

#[tokio::test]
async fn a_list_takes_in_the_pupils_who_typed_their_own_names() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.set(&[("typed_names", "true")]).await;
    let zoe = server.visitor();
    for (browser, name) in [
        (&zoe, "zoe"),
        (&server.visitor(), "Ben Okri"),
        (&server.visitor(), "Sam"),
    ] {
        browser
            .post("/join", &[("code", &class.code), ("name", name)])
            .await;
    }
    let list = "Zoe Kim\nBen Okri\nSam Lee\nSam Roy";
    assert_eq!(counts(class.add(list).await), [2, 2, 0]);
    assert_eq!(
        listed(&class).await,
        [
            "Ben|Ben Okri|",
            "Sam||",
            "Sam L.|Sam Lee|",
            "Sam R.|Sam Roy|",
            "Zoe|Zoe Kim|"
        ]
    );
    assert_eq!(zoe.json("/me").await["name"], "Zoe");
    assert_eq!(zoe.post_json("/me/name", &[]).await.status, 403);
}

#[tokio::test]
async fn what_cannot_be_read_or_is_past_a_limit_is_refused_and_adds_nobody() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let pupils =
        |count| Vec::from_iter((0..count).map(|it| format!("Pupil{it} Family{it}"))).join("\n");
    let utf_16_without_a_mark =
        Vec::from_iter("Ada\nBen".encode_utf16().flat_map(u16::to_le_bytes));
    for (file, refusal) in [
        (b"Zo\xEB Kim".to_vec(), (400, "list-not-unicode")),
        (b"\xC8\xE2\xE0\xED".to_vec(), (400, "list-not-unicode")),
        (utf_16_without_a_mark, (400, "list-not-unicode")),
        (
            b"\xD0\xCF\x11\xE0 an old workbook".to_vec(),
            (400, "list-unknown"),
        ),
        (b"PK\x03\x04 cut short".to_vec(), (400, "list-unknown")),
        (Vec::new(), (400, "list-no-names")),
        ("First name,Last name\n\n".into(), (400, "list-no-names")),
        ("ada@x.test\nben@x.test".into(), (400, "list-no-names")),
        ("Ada\tLovelace\nBen\tOkri".into(), (400, "list-ambiguous")),
        ("ID,Section\n501,7B".into(), (400, "list-ambiguous")),
        (pupils(501).into(), (413, "list-too-long")),
        ("Ada\n".repeat(200_000).into(), (413, "list-too-long")),
        (vec![b'a'; (1 << 20) + 1], (413, "list-too-large")),
    ] {
        assert_eq!(
            upload(&class, "", file).await.error(),
            (refusal.0, refusal.1.into())
        );
    }
    let page = class
        .teacher
        .post(&class.path("/pupils"), &[("list", "Zo\u{FFFD}")])
        .await;
    assert!(page.text("#problem").contains("paste them instead"));
    assert_eq!(listed(&class).await, [""; 0]);

    let wide = pupils(500).replace('\n', &format!("\t{}\n", "Ж".repeat(900)));
    assert_eq!(
        counts(class.add(&format!("Name\tNotes\n{wide}")).await),
        [500, 0, 0]
    );
    assert_eq!(
        class.add("One More").await.error(),
        (409, "class-full".into())
    );
}

#[tokio::test]
async fn a_program_may_bring_the_key_with_the_list() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let (key, path) = (class.teacher_key().await, class.path("/pupils"));
    let client = crate::support::plain_client();
    let sent = client
        .post(server.url(&path))
        .form(&[("list", "Ada"), ("key", &key)]);
    assert_eq!(sent.send().await.unwrap().status(), 303);
    let sent = client
        .post(server.url(&format!("{path}?key={key}")))
        .body("Ben");
    assert_eq!(sent.send().await.unwrap().status(), 303);
    assert_eq!(listed(&class).await, ["Ada|Ada|", "Ben|Ben|"]);
}
