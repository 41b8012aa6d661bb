//! The memory page: every lesson, drawn.

use askama::Template;
use serde_json::json;

use crate::{
    app::Act,
    game::Mark,
    web::{
        draw::{Card, lesson_json},
        frame::{Frame, Link},
        problem::Result,
        visit::Visit,
        words::Words,
    },
};

#[derive(Template)]
#[template(path = "teaching/memory.html")]
struct MemoryPage {
    t: Words,
    frame: Frame,
    cards: Vec<Card>,
    clear: Link,
    chart: super::CurveChart,
}

pub async fn show(visit: Visit) -> Result {
    let (t, key) = (visit.t, visit.memory_key()?);
    visit.visitor.may(Act::Look, key.machine)?;
    let snapshot = visit.app().recall(key).await?;
    let (memory, ways) = (snapshot.memory(), visit.app().ways_to_win(&snapshot).await?);
    visit.answer(
        || MemoryPage {
            t,
            frame: visit.frame(key),
            cards: memory
                .lessons()
                .map(|lesson| Card::lesson(t, key.opponent, memory, lesson, Mark::X))
                .collect(),
            clear: Link("/clear", key),
            chart: super::CurveChart::new(t, &snapshot.knowledge.curve),
        },
        || {
            json!({
                "lessons": memory.lessons().map(lesson_json).collect::<Vec<_>>(),
                "games": snapshot.knowledge.curve.latest().people.games(),
                "ways_to_win": ways,
            })
        },
    )
}
