//! Holds the server's folders to their layers. The compiler does that for the engine, which is a
//! crate of its own and depends on nothing of the server's.

use engine::opponent::Opponent;

use crate::support::source_files;

const ASYNC: &str = "async tokio tokio_util futures_util";
const SQL: &str = "sqlx";
const HTTP: &str = "axum axum_extra hyper hyper_util tower tower_http cookie askama fluent_bundle";

/// Each folder of `src` may use those before it, but none of the names beside it.
const LAYERS: [(&str, &[&str]); 5] = [
    ("model", &[ASYNC, SQL, HTTP]),
    ("store", &[HTTP]),
    ("app", &[SQL, HTTP]),
    ("web", &[SQL, "store"]),
    ("cli", &[SQL]),
];

/// The names that this code imports or uses in a path, though its layer may not.
fn violations(layer: &str, code: &str) -> Vec<&'static str> {
    let index = LAYERS.iter().position(|it| it.0 == layer).unwrap();
    let higher = LAYERS[index + 1..].iter().map(|it| it.0);
    let banned = LAYERS[index].1.iter().flat_map(|names| names.split(' '));

    let lines = code.lines().filter(|it| !it.trim().starts_with("//"));
    let code = Vec::from_iter(lines).join("\n");
    let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let mut used = Vec::new();
    for statement in code.split(';') {
        let words = statement.split(is_separator);
        used.extend(words.clone().filter(|&word| word == "async"));
        if statement
            .lines()
            .any(|it| it.trim().starts_with("use ") || it.contains("pub use "))
        {
            used.extend(words.skip_while(|&word| word != "use"));
        }
        let before_colons = statement.rsplit("::").skip(1);
        used.extend(before_colons.filter_map(|it| it.rsplit(is_separator).next()));
    }
    higher
        .chain(banned)
        .filter(|it| used.contains(it))
        .collect()
}

/// The files in these folders that contain any of the phrases.
fn files_with(folders: &[&str], phrases: &[impl AsRef<str>]) -> Vec<String> {
    let files = folders.iter().flat_map(|folder| source_files(folder));
    let found = files.filter(|(_, text)| phrases.iter().any(|it| text.contains(it.as_ref())));
    found.map(|(path, _)| path).collect()
}

#[test]
fn each_folder_uses_only_what_its_layer_allows() {
    for (layer, _) in LAYERS {
        for (path, code) in source_files(&format!("src/{layer}")) {
            assert_eq!(violations(layer, &code), [""; 0], "{path}");
        }
    }
}

#[test]
fn a_violation_is_found_however_it_is_written() {
    for (layer, code, name) in [
        (
            "web",
            "use crate::{\n    model::Class,\n    store,\n};",
            "store",
        ),
        ("model", "fn f() { crate::app::App::open() }", "app"),
        ("store", "pub use super::super::cli as up;", "cli"),
        ("model", "async fn f() {}", "async"),
        ("app", "type T = axum::Router;", "axum"),
        ("cli", "fn f() { drop(vec![sqlx::query(Q)]) }", "sqlx"),
    ] {
        assert_eq!(violations(layer, code), [name]);
    }
}

#[test]
fn rights_are_decided_in_one_file_and_enforced_by_app_and_the_route_policy() {
    assert!(files_with(&["src/app"], &[".may("]).len() > 5);
    let outside_app = files_with(&["src/store", "src/web", "src/cli"], &[".may("]);
    assert_eq!(outside_app, ["src/web/http/extractors.rs"]);
    let deciding = files_with(
        &["src/model", "src/store", "src/app", "src/cli"],
        &["Denied::"],
    );
    assert_eq!(deciding, ["src/model/rights.rs"]);
    let wording = files_with(&["src/web"], &["Denied::"]);
    assert_eq!(wording.len(), 1, "{wording:?}");
}

#[test]
fn no_code_asks_which_learner_it_has() {
    for learner in Opponent::all().filter(|opponent| opponent.learns()) {
        let constant = learner.name().to_uppercase().replace('-', "_");
        let questions = [
            format!("\"{learner}\" =>"),
            format!("== \"{learner}\""),
            format!("Opponent::{constant} =>"),
            format!("== Opponent::{constant}"),
            format!("!= Opponent::{constant}"),
        ];
        let asking = files_with(&["engine/src", "src", "templates"], &questions);
        assert_eq!(asking, [""; 0], "{learner}");
    }
}
