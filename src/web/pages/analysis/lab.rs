//! The lab's page, which leads to the experiments, and to all that there is to watch.

use askama::Template;
use engine::game::Size;
use engine::opponent::Opponent;
use serde::Serialize;

use crate::model::{Act, MemoryKey};
use crate::web::draw::{Face, Layout, Mood, Offers};
use crate::web::http::{Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "analysis/lab.html")]
struct LabPage<'a> {
    layout: Layout,
    /// `None` for a pupil, whose activities are those that their teacher sets.
    activities: Option<Offers>,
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
    url: Url,
    #[serde(skip)]
    face: Face,
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, visitor) = (cx.t, &cx.visitor);
    let key = cx.return_to().key(visitor.defaults());
    let tool = |name, url, opponent| Tool {
        name,
        title: t.say(&format!("lab-{name}")),
        about: t.say(&format!("lab-{name}-about")),
        url,
        face: Face::new(opponent, Mood::Sly),
    };
    // The network has the most to learn at five in a row.
    let network = MemoryKey {
        opponent: Opponent::NETWORK,
        size: Size::GOMOKU,
        ..key
    };
    let q = MemoryKey {
        opponent: Opponent::Q,
        size: Size::CLASSIC,
        ..key
    };
    let mut tools = vec![
        tool("race", Route::Race.to_url(), Opponent::LEARNER),
        tool("network", Route::Network.about(&network), network.opponent),
    ];
    if visitor.can(Act::Analyse(key.machine)) {
        tools.extend([
            tool("analyse", Route::Analyse.about(&key), Opponent::PERFECT),
            tool("coach", Route::OpenGame.to_url(), Opponent::CHAMPION),
            tool("search", Route::Search.to_url(), Opponent::LOOKAHEAD),
        ]);
    }
    let mut experiments = vec![
        tool("good-data", Route::GoodData.to_url(), Opponent::ROTE),
        tool("rewards", Route::Rewards.to_url(), Opponent::MENACE),
        tool("rules", Route::Rules.to_url(), Opponent::CARDS),
        tool("q", Route::Memory.about(&q), q.opponent),
        tool("starter", Route::Starter.to_url(), Opponent::HUMAN),
    ];
    // On the page it is a tab of the race.
    let arena = Tool {
        about: t.say("contest-arena"),
        title: t.say("lab-arena"),
        name: "arena",
        ..tool("race", Route::Arena.to_url(), Opponent::FORKER)
    };
    let mut activities = None;
    if visitor.class.is_none() {
        let assignments = cx.app().own_pace.assignments(visitor).await?;
        experiments.insert(
            0,
            tool("robots", Route::Robots.about(&key), Opponent::FORKER),
        );
        activities = Some(Offers::new(t, assignments, true));
    }
    cx.answer(
        || LabPage {
            layout: Layout::new(&cx),
            activities,
            groups: [("lab-try", &experiments), ("lab-watch", &tools)],
        },
        || LabData {
            tools: tools.iter().chain([&arena]).chain(&experiments).collect(),
        },
    )
}
