//! Every language has every message, and each visitor gets theirs.

use std::collections::{BTreeMap, BTreeSet};

use engine::opponent::{Card, Dials, Opponent};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use oncebitten::model::{Activity, QuestionForm, StageKind};
use oncebitten::web::Locale;
use reqwest::Method;

use crate::support::{Class, Page, Server, sources, tour};

/// What a message is made of, apart from its words.
#[derive(Default)]
struct Shape {
    variables: BTreeSet<String>,
    /// The variants of each choice in it.
    choices: Vec<BTreeSet<String>>,
}

fn languages() -> Vec<String> {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    folders
        .map(|folder| folder.unwrap().file_name().into_string().unwrap())
        .collect()
}

fn messages(language: &str) -> BTreeMap<String, Shape> {
    let mut found = BTreeMap::new();
    for file in sources(format!("locales/{language}")) {
        for entry in fluent_syntax::parser::parse(file.as_str()).unwrap().body {
            if let Entry::Message(message) = entry {
                let mut shape = Shape::default();
                examine(&message.value.unwrap(), &mut shape);
                assert!(
                    found.insert(message.id.name.to_owned(), shape).is_none(),
                    "{} twice",
                    message.id.name
                );
            }
        }
    }
    found
}

fn keys_only_in(one: &BTreeMap<String, Shape>, other: &BTreeMap<String, Shape>) -> Vec<String> {
    let keys = one.keys().filter(|key| !other.contains_key(*key));
    keys.cloned().collect()
}

fn examine(pattern: &Pattern<&str>, shape: &mut Shape) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(value)
        | Expression::Select {
            selector: value, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            shape.variables.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            let keys = variants.iter().map(|variant| match variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    key.to_owned()
                }
            });
            shape.choices.push(keys.collect());
            variants
                .iter()
                .for_each(|variant| examine(&variant.value, shape));
        }
    }
}

/// The keys that the code puts together from a family's name and a member's.
fn built_keys() -> BTreeSet<String> {
    let numbered = |family: &'static str, numbers: std::ops::Range<u32>| {
        numbers.map(move |number| format!("{family}-{number}"))
    };
    let tools =
        "race robots network analyse search good-data rewards rules starter coach q".split(' ');
    Opponent::named()
        .flat_map(|opponent| {
            [
                format!("opponent-{opponent}"),
                format!("opponent-{opponent}-about"),
                format!("opponent-{opponent}-detail"),
            ]
        })
        .chain(
            Opponent::named()
                .flat_map(Opponent::rules)
                .map(|rule| format!("reason-{}", rule.name)),
        )
        .chain(
            Dials::NAMES
                .into_iter()
                .flat_map(|it| [format!("dial-{it}"), format!("dial-{it}-about")]),
        )
        .chain(
            Card::ALL
                .iter()
                .flat_map(|card| [format!("card-{card}"), format!("card-{card}-about")]),
        )
        .chain(tools.flat_map(|tool| [format!("lab-{tool}"), format!("lab-{tool}-about")]))
        .chain(Activity::all().iter().flat_map(keys_of))
        .chain(["", "-about", "-results", "-results-pupil"].map(|it| format!("journey{it}")))
        .chain(numbered("quality", 0..32).chain(numbered("animal", 0..32)))
        .collect()
}

fn keys_of(activity: &Activity) -> Vec<String> {
    let mut endings = vec![String::new(), "-about".to_owned(), "-teaches".to_owned()];
    for stage in &activity.stages {
        endings.extend(
            ["", "-pupil", "-say", "-ask", "-hear"].map(|line| format!("-{}{line}", stage.name)),
        );
        let is_scripted = !stage.is_ticket() && stage.kind != StageKind::Results;
        endings.extend(is_scripted.then(|| format!("-{}-alone", stage.name)));
        endings.extend(
            stage
                .game_alone
                .map(|_| format!("-{}-say-at-projector", stage.name)),
        );
    }
    for (_, question) in activity.questions() {
        let key = format!("-question-{}", question.id);
        if let QuestionForm::Choice { options, .. } | QuestionForm::Opinion { options } =
            question.form
        {
            endings.extend((1..=options).map(|option| format!("{key}-{option}")));
        }
        endings.extend(question.form.is_marked().then(|| format!("{key}-why")));
        endings.push(key);
    }
    endings
        .iter()
        .map(|ending| format!("{}{ending}", activity.name))
        .collect()
}

#[test]
fn no_key_is_unused_and_none_that_is_used_is_missing() {
    let (english, built) = (messages("en"), built_keys());
    let code = [sources("src/web"), sources("src/cli"), sources("templates")]
        .concat()
        .concat();
    let unused: Vec<_> = english
        .keys()
        .filter(|key| !built.contains(*key) && !code.contains(&format!("\"{key}\"")))
        .collect();
    assert_eq!(unused, [""; 0]);

    let quoted_after = |opening: &'static str| {
        code.split(opening)
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap())
    };
    let families = [
        "error-",
        "ending-",
        "headline-",
        "caveat-",
        "menu-",
        "problem-",
    ];
    let in_families = code.split('"').filter(|text| {
        families
            .iter()
            .any(|family| text.len() > family.len() && text.starts_with(family))
    });
    let in_families = in_families.filter(|text| !code.contains(&format!("class=\"{text}\"")));
    let used = quoted_after("say(\"")
        .chain(in_families)
        .chain(built.iter().map(String::as_str));
    assert_eq!(
        used.filter(|key| !english.contains_key(*key))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_language_has_the_same_messages_with_the_same_gaps() {
    let english = messages("en");
    assert!(
        ["ru", "uk", "zh"]
            .iter()
            .all(|promised| languages().contains(&(*promised).to_owned()))
    );
    for language in languages() {
        let translated = messages(&language);
        let lacking = keys_only_in(&english, &translated);
        assert!(lacking.is_empty(), "{language} lacks {lacking:?}");
        let unknown = keys_only_in(&translated, &english);
        assert!(unknown.is_empty(), "only {language} has {unknown:?}");
        for (key, shape) in &translated {
            assert_eq!(
                shape.variables, english[key].variables,
                "{key} in {language}"
            );
            let counts = shape.choices.iter().filter(|variants| {
                variants.contains("one") && ["ru", "uk"].contains(&language.as_str())
            });
            counts.for_each(|variants| {
                assert!(
                    variants.contains("few"),
                    "{key} in {language} lacks a plural form"
                )
            });
        }
    }
}

#[test]
fn what_a_language_lacks_is_said_in_english_with_english_plurals() {
    let unfinished = "\
thousands-separator = space
menu = Меню
game-count = { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
}";
    let t = Locale::load("ru", vec![unfinished.into()], Some(Locale::default()));
    assert_eq!((t.code(), t.plain("menu")), ("ru", "Меню"));
    assert_eq!(t.plain("menu-play"), "Play");
    assert_eq!(t.name_of(Opponent::PERFECT), "Perfect");

    // In Russian 1,021 takes the form of one, and in English it must not.
    let count = |key, name, count: u32| t.say(key).with(name, count).to_string();
    assert_eq!(count("game-count", "games", 1021), "1\u{a0}021 партия");
    assert_eq!(count("pupil-count", "pupils", 1021), "1,021 pupils");
    assert_eq!(count("pupil-count", "pupils", 1), "1 pupil");
}

#[tokio::test]
async fn the_language_comes_from_the_browser_and_then_from_the_switch() {
    let server = Server::start().await;
    let ada = server.visitor();
    let language = async |accepted: &str| {
        Page::from(
            ada.request(Method::GET, "/")
                .header("accept-language", accepted),
        )
        .await
        .attribute("html", "lang")
    };
    for (accepted, chosen) in [
        ("uk-UA,uk;q=0.9,ru;q=0.8", "uk"),
        ("en;q=0.3, RU;q=0.7", "ru"),
        ("de, zh-Hans-CN;q=0.5, en;q=0.4", "zh"),
        ("ru, uk", "ru"),
        ("ru;q=0, fr", "en"),
        ("", "en"),
    ] {
        assert_eq!(language(accepted).await, chosen, "{accepted}");
    }

    let game = ada.new_game(&[("cell", "5")]).await;
    let switched = ada
        .follow(
            &ada.get(game["url"].as_str().unwrap()).await,
            "footer a[lang=uk]",
        )
        .await;
    assert_eq!(
        switched.attribute("#board", "action"),
        game["url"],
        "the game is kept"
    );
    assert_eq!(language("ru").await, "uk", "the switch is remembered");
    let refusal = ada.post_json("/new", &[("cell", "10")]).await.json();
    assert!(
        refusal["error"] == "cell-off-board"
            && refusal["message"].as_str().unwrap().contains("клітинк")
    );
}

#[tokio::test]
async fn counts_take_the_right_plural_and_separator() {
    let server = Server::start().await;
    let class = Class::create(&server, "7B").await;
    let mut joined = 0;
    for (pupils, russian, ukrainian) in [
        (1, "ученик", "учень"),
        (2, "ученика", "учні"),
        (5, "учеников", "учнів"),
        (11, "учеников", "учнів"),
        (21, "ученик", "учень"),
    ] {
        while joined < pupils {
            class.pupil(&server).await;
            joined += 1;
        }
        for (language, word) in [("ru", russian), ("uk", ukrainian)] {
            let count = class
                .teacher
                .get(&class.path(&format!("?lang={language}")))
                .await
                .text("#pupil-count");
            assert!(count.starts_with(&format!("{pupils} {word} ")), "{count}");
        }
    }
    for (language, ways) in [("en", "131,184"), ("ru", "131\u{a0}184"), ("zh", "131,184")] {
        assert_eq!(
            server
                .visitor()
                .get(&format!("/?lang={language}"))
                .await
                .text("#ways"),
            ways
        );
    }
}

#[tokio::test]
async fn no_page_has_english_left_in_it() {
    let server = Server::start().await;
    let (teacher, pages) = tour(&server).await;
    for language in ["ru", "uk", "zh"] {
        teacher.get(&format!("/?lang={language}")).await;
        for path in &pages {
            let page = teacher.get(path).await;
            let text = page.text("main").to_lowercase();
            let english = [
                " the ",
                " and ",
                " you ",
                " lesson",
                " machine ",
                "{",
                "learner",
            ]
            .into_iter()
            .find(|word| text.contains(word));
            assert!(
                page.status < 500 && english.is_none(),
                "{english:?} in {path} in {language}"
            );
        }
    }
}
