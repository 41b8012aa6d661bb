//! What an opponent might play in a position, and what each cell is truly worth.

use std::collections::BTreeMap;

use axum::{Json, response::IntoResponse};
use serde_json::json;

use crate::{
    game::{CellSet, Mark},
    web::{game::Explanation, problem::Result, visit::Visit},
};

pub async fn show(visit: Visit) -> Result {
    let key = visit.memory_key()?;
    let position = *visit.game(key.size)?.position();
    let analysis = visit.app().analyse(&visit.visitor, key, position).await?;
    let reason = analysis
        .choice
        .as_ref()
        .and_then(|choice| choice.candidates().first())
        .map(|candidate| {
            let (memory, step) = (analysis.snapshot.memory(), (position, candidate.cell));
            let explanation = Explanation::new(
                visit.t,
                key.opponent,
                memory,
                step,
                Mark::X,
                candidate.reason,
            );
            json!({ "kind": explanation.rule.name(), "text": explanation.text })
        });
    let values = analysis.values.map(|values| {
        values
            .into_iter()
            .map(|(cell, value)| (cell.number(), value.verdict))
            .collect::<BTreeMap<_, _>>()
    });
    let candidates = analysis
        .choice
        .map_or(CellSet::EMPTY, |choice| choice.cells());
    Ok(
        Json(json!({ "candidates": candidates, "reason": reason, "values": values }))
            .into_response(),
    )
}
