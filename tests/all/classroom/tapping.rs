//! Joining by name: when names are shown, and whose.

use futures_util::future::join_all;
use serde_json::Value;

use crate::support::{Actor, Class, Page, Server};

async fn offered(server: &Server, class: &Class) -> Vec<String> {
    let page = server
        .visitor()
        .json(&format!("/join?code={}", class.code))
        .await;
    let name = |it: &Value| it["name"].as_str().unwrap().to_owned();
    page["names"].as_array().unwrap().iter().map(name).collect()
}

async fn try_to_tap(browser: &Actor, class: &Class, id: &str) -> Page {
    browser
        .post_json("/join", &[("code", &class.code), ("pupil", id)])
        .await
}

#[tokio::test]
async fn names_are_shown_only_while_the_teacher_leads_or_has_asked_for_it() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.add("Zoe Kim\nAda Lovelace").await;
    let (zoe, stranger) = (class.id_of("Zoe").await, server.visitor());
    let page = stranger.get(&format!("/join?code={}", class.code)).await;
    assert!(page.text("h1") == "Type your own code" && !page.body.contains("Zoe"));
    assert_eq!(
        try_to_tap(&stranger, &class, &zoe).await.error(),
        (403, "names-hidden".into())
    );
    let by_class_code = stranger.post_json("/join", &[("code", &class.code)]).await;
    assert_eq!(by_class_code.error(), (403, "pick-a-name".into()));

    for (path, field, are_shown) in [
        ("/names", ("shown", "true"), true),
        ("/names", ("shown", "false"), false),
        ("/activity", ("activity", "beat-it"), true),
        ("/settings", ("locked", "true"), false),
        ("/settings", ("locked", "false"), true),
        ("/activity", ("activity", "none"), false),
        ("/activity", ("activity", "rules"), true),
    ] {
        class.lead(path, &[field]).await.expect_status(200);
        let expected = if are_shown { &["Ada", "Zoe"][..] } else { &[] };
        assert_eq!(offered(&server, &class).await, expected, "{path} {field:?}");
    }
    server.restart().await;
    assert_eq!(offered(&server, &class).await.len(), 2);
    server.skip_a_week().await;
    assert_eq!(
        offered(&server, &class).await.len(),
        0,
        "nobody is leading it"
    );
    class.page("").await;
    assert_eq!(offered(&server, &class).await.len(), 2);
}

#[tokio::test]
async fn a_name_in_use_today_needs_its_code_or_the_teachers_release() {
    let mut server = Server::hosted().await;
    let class = Class::with_list(&server, "7B", "Zoe\nAda").await;
    class.lead("/activity", &[("activity", "beat-it")]).await;
    let (zoe, browsers) = (class.id_of("Zoe").await, [(); 6].map(|()| server.visitor()));
    let taps = join_all(browsers.iter().map(|it| try_to_tap(it, &class, &zoe))).await;
    assert_eq!(taps.iter().filter(|it| it.status == 200).count(), 1);
    let first = &browsers[taps.iter().position(|it| it.status == 200).unwrap()];
    try_to_tap(first, &class, &zoe).await.expect_status(200);

    server.restart().await;
    let (second, third) = (server.visitor(), server.visitor());
    assert_eq!(offered(&server, &class).await, ["Ada"]);
    assert_eq!(
        try_to_tap(&second, &class, &zoe).await.error(),
        (409, "name-in-use".into())
    );
    let me = first.json("/me").await;
    second
        .post("/join", &[("code", me["code"].as_str().unwrap())])
        .await;
    assert_eq!(
        [first.json("/me").await, second.json("/me").await],
        [me.clone(), me.clone()]
    );

    let page = class.page(&format!("/pupil?pupil={zoe}")).await;
    class
        .teacher
        .submit(&page, "#release", &[])
        .await
        .expect_status(200);
    assert_eq!(first.get("/").await.text("h1"), "You are out of the class");
    try_to_tap(&third, &class, &zoe).await.expect_status(200);
    assert_eq!(third.json("/me").await, me);
    assert!(second.json("/me").await["class"].is_null());

    server.skip_a_week().await;
    class.page("/teacher").await;
    assert_eq!(offered(&server, &class).await, ["Ada", "Zoe"]);
    third.get("/").await;
    assert_eq!(
        offered(&server, &class).await,
        ["Ada"],
        "she is here, on last week's device"
    );
}

#[tokio::test]
async fn a_class_without_a_list_asks_for_a_typed_name_and_offers_the_way_back() {
    let mut server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.set(&[("typed_names", "true")]).await;
    let type_the_code = async |browser: &Actor| {
        browser
            .submit(
                &browser.get("/join").await,
                "#join",
                &[("code", &class.code)],
            )
            .await
    };
    let ada = server.visitor();
    let page = type_the_code(&ada).await;
    assert_eq!(page.count("#join [name=name][required]"), 1);
    ada.submit(&page, "#join", &[("name", "Ada")])
        .await
        .expect_status(200);
    let me = ada.json("/me").await;

    class.set(&[("typed_names", "false")]).await;
    class.lead("/activity", &[("activity", "beat-it")]).await;
    server.skip_a_week().await;
    let (tablet, phone) = (server.visitor(), server.visitor());
    class.lead("/names", &[]).await;
    let page = type_the_code(&tablet).await;
    let id = page.attribute("#been-here #names button", "value");
    tablet
        .submit(&page, "#names", &[("pupil", &id)])
        .await
        .expect_status(200);
    let page = phone.get(&format!("/join?code={}", class.code)).await;
    assert_eq!(page.text("#been-here summary"), "I have been here before");
    phone
        .submit(&page, "#resume", &[("code", me["code"].as_str().unwrap())])
        .await;
    assert_eq!(
        [tablet.json("/me").await, phone.json("/me").await],
        [me.clone(), me]
    );
    assert_eq!(
        class.projector().await["pupils"].as_array().unwrap().len(),
        1
    );
}

#[tokio::test]
async fn opening_addresses_to_guess_codes_is_slowed() {
    let server = Server::hosted().await;
    let guesser = server.visitor();
    let first = guesser.get("/join?code=AAAAAAAAA").await.expect_status(200);
    assert!(first.text("#problem").starts_with("Nobody has that code"));
    let answers = join_all((0..40).map(|_| guesser.get("/join?code=AAAAAA"))).await;
    assert!(answers.iter().any(|it| it.status == 429));
}
