//! The names that a list's pupils go by.

use oncebitten::model::class_list::{Entry, FullName, Line, Plan};
use oncebitten::model::names::{LONGEST_NAME, Lookalikes};
use proptest::prelude::{ProptestConfig, prop, proptest};
use proptest::test_runner::RngSeed;

use super::listed;
use crate::support::{Class, Server};

async fn names(class: &Class) -> Vec<String> {
    let lines = listed(class).await;
    Vec::from_iter(
        lines
            .iter()
            .map(|it| it.split('|').next().unwrap().to_owned()),
    )
}

#[tokio::test]
async fn a_name_has_only_as_much_of_the_family_name_as_tells_it_from_the_others() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    class
        .add("Zoe Kim\nSam Smith\nSam Sweet\nÉmile Roy\nAl Li\nAl Lu\nBen Okri")
        .await;
    assert_eq!(
        names(&class).await,
        [
            "Al L.", "Al L. 2", "Ben", "Émile", "Sam Sm.", "Sam Sw.", "Zoe"
        ]
    );

    let renamed = [("pupil", &*class.id_of("Ben").await), ("name", "Benny")];
    class.lead("/rename", &renamed).await.expect_status(200);
    class.add("Z\u{43E}e Park\nBen Roy").await;
    let names = names(&class).await;
    assert_eq!(names[2..4], ["Ben R.", "Benny"]);
    assert_eq!(names[7..], ["Zoe K.", "Z\u{43E}e P."]);
}

#[tokio::test]
async fn no_full_name_or_id_reaches_a_pupil_or_the_projector() {
    let server = Server::hosted().await;
    let class = Class::with_list(
        &server,
        "7B",
        "Ada Lovelace\tada@x.test\nBen Okri\tben@x.test",
    )
    .await;
    let ada = class.tap(&server, "Ada").await;
    ada.win(&[], &[1, 2, 3]).await;
    let join = format!("/join?code={}&who=new", class.code);
    for path in [
        "/",
        "/me",
        "/me/forget",
        "/records",
        "/memory",
        &join,
        &class.path(""),
    ] {
        let both = format!("{}{}", ada.get(path).await.body, ada.json(path).await);
        assert!(
            !["Lovelace", "Okri", "@x.test"]
                .iter()
                .any(|it| both.contains(it)),
            "{path}"
        );
    }
    assert!(!class.page("").await.body.contains("Lovelace"));
    assert!(!class.page("/passes").await.body.contains("Lovelace"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..Default::default() })]

    #[test]
    fn any_lists_give_names_that_differ_and_add_nobody_the_second_time(
        lists in prop::collection::vec(prop::collection::vec(("[AАa][lI]{0,40}", "[KК]?[im]{0,4}"), 1..12), 1..3),
    ) {
        let mut pupils = Vec::new();
        for list in lists {
            let entry = |(line, (given, family)): (u64, &(String, String))| Entry {
                line: Line(line),
                name: FullName::of_parts(given, family),
                school_id: None,
            };
            let entries = Vec::from_iter((1..).zip(&list).map(entry));
            pupils = Plan::new(pupils, entries.clone(), Vec::new(), None).unwrap().pupils;
            assert_eq!(Plan::new(pupils.clone(), entries, Vec::new(), None).unwrap().pupils, pupils);
        }
        let names = Vec::from_iter(pupils.iter().map(|it| it.name.typed.as_deref().unwrap()));
        let all = Lookalikes::from_iter(names.iter().copied());
        for name in &names {
            assert!(all.count(name) == 1 && name.chars().count() <= LONGEST_NAME, "{name} in {names:?}");
        }
    }
}
