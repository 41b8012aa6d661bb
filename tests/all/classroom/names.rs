//! Names are visible, and no two pupils of a class have the same.

use oncebitten::model::names::tidy;

use crate::support::{Class, Server};

#[tokio::test]
async fn a_name_that_only_a_computer_could_tell_from_another_is_taken() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class.set(&[("typed_names", "true")]).await;
    let join = async |name: &str| {
        server
            .visitor()
            .post_json("/join", &[("code", &class.code), ("name", name)])
            .await
    };
    join("Zoë Straße").await.expect_status(200);
    for twin in [
        "Zoe\u{308} Straße",
        "Zo\u{AD}ë Straße",
        "ＺＯË  STRASSE",
        "Zoë\u{200D}\u{A0}Straße",
        "Zoë\u{2800}Straße\u{3164}",
        "Zoe\u{34F}\u{308} Straße",
        "Z\u{43E}ë Straße",
        "\u{396}oë Straße",
    ] {
        assert_eq!(
            join(twin).await.error(),
            (409, "name-taken".into()),
            "{twin:?}"
        );
    }
    for blank in [
        "\u{3164}",
        "\u{AD}",
        "\u{2800}",
        "\u{FE0F}\u{200D}",
        "\u{301}",
        "\u{FFA0} \u{115F}",
        "\u{E0041}",
    ] {
        assert_eq!(
            join(blank).await.error(),
            (400, "empty-name".into()),
            "{blank:?}"
        );
    }

    let drawn = class.pupil(&server).await;
    for language in ["en", "ru", "uk", "zh"] {
        let name = drawn.json(&format!("/me?lang={language}")).await["name"]
            .as_str()
            .unwrap()
            .to_uppercase();
        assert_eq!(join(&name).await.error().1, "name-taken", "{name}");
    }
}

#[test]
fn joiners_stay_only_where_a_script_needs_them() {
    for (typed, kept) in [
        ("A\u{200D}n\u{AD}n", "Ann"),
        ("Zoe\u{308}", "Zoë"),
        ("👩\u{200D}🚀", "👩\u{200D}🚀"),
        ("علی\u{200C}رضا", "علی\u{200C}رضا"),
    ] {
        assert_eq!(tidy(typed).unwrap(), kept);
    }
}

#[test]
fn a_drawn_name_that_somebody_has_typed_is_not_drawn_again() {
    use oncebitten::model::names::{TypedName, choose};
    let typed = TypedName {
        text: "Brave Otter".into(),
        nicknames: vec![7],
    };
    let mut pupils = vec![choose(Some(&typed), None, &[]).unwrap()];
    for _ in 2..500 {
        pupils.push(choose(None, None, &Vec::from_iter(&pupils)).unwrap());
    }
    assert_eq!(pupils.iter().filter(|name| name.nickname == 7).count(), 1);
}
