//! Reads the imports of `src`, and holds them to the code map in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use engine::opponent::Opponent;
use syn::UseTree;
use syn::visit::Visit;

const ASYNC: &str = "async tokio tokio_util futures_util";
const SQL: &str = "sqlx";
const HTTP: &str = "axum hyper hyper_util tower tower_http cookie askama fluent_bundle";

/// Each folder may import those before it, but never what stands beside it.
const LAYERS: [(&str, &[&str]); 8] = [
    ("game", &[ASYNC, SQL, HTTP]),
    ("opponent", &[ASYNC, SQL, HTTP]),
    ("lab", &[ASYNC, SQL, HTTP]),
    ("model", &[ASYNC, SQL, HTTP]),
    ("store", &[HTTP]),
    ("app", &[SQL, HTTP]),
    ("web", &[SQL, "store"]),
    ("cli", &[SQL]),
];

/// A path such as `app::play::games`, in parts.
type Name = Vec<String>;

/// Every module's source, by its name.
struct Sources(BTreeMap<Name, Module>);

#[derive(Default)]
struct Module {
    text: String,
    /// Every path that it mentions, as written.
    paths: Vec<Name>,
    /// What each name that it imports stands for.
    aliases: BTreeMap<String, Name>,
}

impl Module {
    fn parse(text: &str) -> Self {
        let mut module = Self {
            text: text.into(),
            ..Self::default()
        };
        module.visit_file(&syn::parse_file(text).unwrap());
        module
    }

    fn add_use(&mut self, mut path: Name, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(next) => {
                path.push(next.ident.to_string());
                return self.add_use(path, &next.tree);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|item| self.add_use(path.clone(), item));
            }
            UseTree::Glob(_) => panic!("{path:?} is imported whole, which hides what is used"),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(renamed) => (&renamed.ident, &renamed.rename),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.aliases.insert(alias.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts = path.segments.iter().map(|part| part.ident.to_string());
        self.paths
            .extend((path.segments.len() > 1).then(|| parts.collect()));
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.paths
            .extend(signature.asyncness.iter().map(|_| vec!["async".into()]));
        syn::visit::visit_signature(self, signature);
    }
}

impl Sources {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        for (layer, _) in LAYERS {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
            sources.add(&folder.join(layer), Vec::new());
        }
        sources
    }

    fn add(&mut self, path: &Path, mut name: Name) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        name.extend((stem != "mod").then(|| stem.to_owned()));
        if path.is_dir() {
            for entry in path.read_dir().unwrap() {
                self.add(&entry.unwrap().path(), name.clone());
            }
        } else {
            self.0
                .insert(name, Module::parse(&fs::read_to_string(path).unwrap()));
        }
    }

    /// These sources, with one more line in one module.
    fn with(mut self, module: &str, line: &str) -> Self {
        let module = self.0.get_mut(&split(module)).unwrap();
        *module = Module::parse(&format!("{}\n{line}", module.text));
        self
    }

    /// The module that defines what a path names, behind any re-exports. `None` for another crate's.
    fn resolve(&self, from: &Name, path: &[String]) -> Option<Name> {
        let mut at = from.clone();
        for (place, part) in path.iter().enumerate() {
            let child = [&at[..], &path[place..=place]].concat();
            match part.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ => {
                    return match self.0.get(&at)?.aliases.get(part) {
                        Some(full) if full.len() > 1 && full[0] != *part => {
                            self.resolve(&at, &[full, &path[place + 1..]].concat())
                        }
                        _ => (place > 0).then_some(at),
                    };
                }
            }
        }
        Some(at)
    }

    fn imports(&self) -> impl Iterator<Item = (&Name, Name)> {
        self.0.iter().flat_map(|(name, module)| {
            let found = module
                .paths
                .iter()
                .filter_map(|path| self.resolve(name, path));
            found.map(move |target| (name, target))
        })
    }

    fn against_the_layers(&self) -> BTreeSet<String> {
        let rank = |name: &Name| {
            LAYERS
                .iter()
                .position(|(layer, _)| *layer == name[0])
                .unwrap()
        };
        let is_barred = |from: &Name, what: &str| {
            let mut barred = LAYERS[rank(from)].1.iter().flat_map(|list| list.split(' '));
            barred.any(|name| name == what)
        };
        let own = self
            .imports()
            .filter(|(from, to)| rank(to) > rank(from) || is_barred(from, &to[0]));
        let all = self
            .0
            .iter()
            .flat_map(|(from, module)| module.paths.iter().map(move |path| (from, path.clone())));
        own.chain(all.filter(|(from, path)| is_barred(from, &path[0])))
            .map(|(from, to)| format!("{} uses {}", from.join("::"), to[0]))
            .collect()
    }

    /// The files and folders that can reach themselves by way of their neighbours. The few types
    /// of `game` are defined in terms of each other, and are left out.
    fn in_circles(&self) -> BTreeSet<String> {
        let mut edges = BTreeSet::new();
        for (from, to) in self
            .imports()
            .filter(|(from, to)| *from != to && from[0] != "game")
        {
            let shared = from
                .iter()
                .zip(&to)
                .take_while(|(one, other)| one == other)
                .count();
            let neighbour = |name: &Name| name[..name.len().min(shared + 1)].join("::");
            edges.insert((neighbour(from), neighbour(&to)));
        }
        // Whatever nothing imports, or imports nothing, is in no circle.
        loop {
            let (froms, tos): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
            edges.retain(|(from, to)| tos.contains(from) && froms.contains(to));
            if froms == tos {
                return froms;
            }
        }
    }

    /// The modules whose text holds any of these.
    fn mentioning(&self, phrases: &[String]) -> Vec<String> {
        let mentions = |module: &Module| phrases.iter().any(|phrase| module.text.contains(phrase));
        let found = self.0.iter().filter(|(_, module)| mentions(module));
        found.map(|(name, _)| name.join("::")).collect()
    }
}

fn split(name: &str) -> Name {
    name.split("::").map(String::from).collect()
}

#[test]
fn each_folder_imports_only_what_the_code_map_allows() {
    assert_eq!(Sources::read().against_the_layers(), BTreeSet::new());
    for (module, line, fault) in [
        ("web::draw::face", "use crate::store::Reader;", "store"),
        ("model::ids", "fn f() { crate::app::App::open() }", "app"),
        ("lab::proof", "use super::super::model::Class;", "model"),
        ("opponent::choice", "async fn f() {}", "async"),
        ("app::error", "type T = axum::Router;", "axum"),
    ] {
        let found = Sources::read().with(module, line).against_the_layers();
        assert_eq!(found, [format!("{module} uses {fault}")].into());
    }
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    assert_eq!(Sources::read().in_circles(), BTreeSet::new());
    let folders = Sources::read().with("app::runtime::luck", "use crate::app::play::Games;");
    assert!(folders.in_circles().contains("app::play"));
    let files = Sources::read().with("model::ids", "use super::Visitor;");
    assert!(files.in_circles().contains("model::rights"));
}

#[test]
fn rights_are_enforced_in_app_and_decided_in_one_file() {
    let sources = Sources::read();
    let enforcing = sources.mentioning(&[".may(".into()]);
    let is_placed = |name: &String| name.starts_with("app::") || name == "model::rights";
    assert!(
        enforcing.len() > 5 && enforcing.iter().all(is_placed),
        "{enforcing:?}"
    );
    let naming_refusals = sources.mentioning(&["Denied::".into()]);
    assert_eq!(naming_refusals, ["model::rights", "web::http::refusals"]);
}

#[test]
fn nothing_outside_a_learners_folder_asks_which_learner_it_has() {
    let (sources, templates) = (
        Sources::read(),
        crate::support::sources("templates").concat(),
    );
    for learner in Opponent::all().filter(|opponent| opponent.learns()) {
        let constant = learner.name().to_uppercase().replace('-', "_");
        let questions = [
            format!("\"{learner}\" =>"),
            format!("== \"{learner}\""),
            format!("Opponent::{constant} =>"),
            format!("== Opponent::{constant}"),
            format!("!= Opponent::{constant}"),
        ];
        assert_eq!(sources.mentioning(&questions), [""; 0], "{learner}");
        assert!(
            !questions
                .iter()
                .any(|question| templates.contains(question)),
            "{learner}"
        );
    }
}
