//! "Reset my score": the question, and the deed.

use askama::Template;
use engine::lab::Tally;
use serde::Serialize;

use crate::model::{Act, MemoryKey};
use crate::web::draw::{Face, Layout, Link, Mood};
use crate::web::http::{Result, Visit, see_other};

#[derive(Template)]
#[template(path = "play/reset.html")]
struct ResetPage {
    layout: Layout,
    face: Face,
    key: MemoryKey,
    scores: Scores,
}

/// What would go.
#[derive(Clone, Copy, Serialize)]
struct Scores {
    score: Tally,
    /// Against every opponent on the board.
    all: Tally,
}

pub async fn ask(visit: Visit) -> Result {
    if !visit.visitor.can(Act::ResetScores) {
        return Ok(see_other("/"));
    }
    let (key, profile) = (visit.memory_key()?, &visit.visitor.profile);
    let scores = Scores {
        score: profile.tally(key.opponent, key.size),
        all: profile.tally_on(key.size),
    };
    let page = || ResetPage {
        layout: Layout::about(&visit, key),
        face: Face::new(key.opponent, Mood::Puzzled),
        key,
        scores,
    };
    visit.answer(page, || scores)
}

pub async fn reset(visit: Visit) -> Result {
    let key = visit.memory_key()?;
    let opponent = visit.params.get("all").is_none().then_some(key.opponent);
    let players = &visit.app().players;
    players
        .reset_scores(&visit.visitor, key.size, opponent)
        .await?;
    Ok(see_other(&Link("/", key).to_string()))
}
