//! The lab's page, which leads to the experiments, and to all that there is to watch.

use askama::Template;
use engine::game::Size;
use engine::opponent::Opponent;
use serde::Serialize;

use crate::model::{Act, MemoryKey};
use crate::web::draw::{Face, Layout, Link, Mood};
use crate::web::http::{Phrase, Result, Visit};

#[derive(Template)]
#[template(path = "analysis/lab.html")]
struct LabPage<'a> {
    layout: Layout,
    /// Each with the key of its heading.
    groups: [(&'static str, &'a [Tool]); 2],
}

#[derive(Serialize)]
struct LabData<'a> {
    tools: Vec<&'a Tool>,
}

#[derive(Serialize)]
struct Tool {
    name: &'static str,
    title: Phrase,
    about: Phrase,
    #[serde(skip)]
    url: String,
    #[serde(skip)]
    face: Face,
}

pub async fn show(visit: Visit) -> Result {
    let (t, visitor) = (visit.t, &visit.visitor);
    let key = visit.trail().key(visitor.defaults());
    let tool = |name, [title, about]: [&str; 2], url, opponent| Tool {
        name,
        title: t.say(title),
        about: t.say(about),
        url,
        face: Face::new(opponent, Mood::Sly),
    };
    // It has most to learn at five in a row.
    let network = MemoryKey {
        opponent: Opponent::NETWORK,
        size: Size::GOMOKU,
        ..key
    };
    let mut tools = vec![
        tool(
            "race",
            ["lab-race", "lab-race-about"],
            "/race".to_owned(),
            Opponent::LEARNER,
        ),
        tool(
            "arena",
            ["lab-arena", "lab-arena-about"],
            "/arena".to_owned(),
            Opponent::FORKER,
        ),
        tool(
            "network",
            ["lab-network", "lab-network-about"],
            Link("/network", network).to_string(),
            network.opponent,
        ),
    ];
    if visitor.can(Act::Analyse(key.machine)) {
        tools.extend([
            tool(
                "analyse",
                ["lab-analyse", "lab-analyse-about"],
                Link("/analyse", key).to_string(),
                Opponent::PERFECT,
            ),
            tool(
                "search",
                ["lab-search", "lab-search-about"],
                "/search".to_owned(),
                Opponent::LOOKAHEAD,
            ),
        ]);
    }
    let experiments = [
        (
            "good-data",
            ["lab-good-data", "lab-good-data-about"],
            Opponent::ROTE,
        ),
        (
            "rewards",
            ["lab-rewards", "lab-rewards-about"],
            Opponent::MENACE,
        ),
        ("rules", ["lab-rules", "lab-rules-about"], Opponent::CARDS),
        (
            "starter",
            ["lab-starter", "lab-starter-about"],
            Opponent::HUMAN,
        ),
    ];
    let experiments =
        experiments.map(|(name, keys, face)| tool(name, keys, format!("/{name}"), face));
    visit.answer(
        || LabPage {
            layout: Layout::new(&visit),
            groups: [("lab-try", &experiments), ("lab-watch", &tools)],
        },
        || LabData {
            tools: tools.iter().chain(&experiments).collect(),
        },
    )
}
