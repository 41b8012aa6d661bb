//! A class's results, as a file for a spreadsheet.

use axum::Json;
use axum::response::IntoResponse;
use engine::lab::Tally;
use serde::Serialize;

use super::records::RecordData;
use super::spreadsheet::{as_text, spreadsheet};
use crate::model::PlayerRecord;
use crate::web::http::{InClass, Locale, Result};

#[derive(Serialize)]
struct ResultsData<'a> {
    class: &'a str,
    players: Vec<RecordData>,
}

pub async fn download(InClass(class, cx): InClass) -> Result {
    let t = cx.t;
    let mut pupils = cx.app().overviews.pupils(&cx.visitor, &class).await?;
    t.sort_by_name(&mut pupils, |it| &it.name);
    if cx.wants_json {
        let players = pupils.iter().map(|it| RecordData::new(t, it)).collect();
        let class = &class.code;
        return Ok(Json(ResultsData { class, players }).into_response());
    }
    #[rustfmt::skip]
    let headings = ["column-name", "column-opponent", "board", "wins", "draws", "losses", "column-lessons"];
    let headings = headings.map(|key| t.plain(key).to_owned()).into();
    let rows = pupils.iter().flat_map(|pupil| rows(t, pupil));
    let today = cx.app().results.today().await?;
    spreadsheet(
        &cx,
        &format!("{}-{today}-games", class.name),
        [headings].into_iter().chain(rows),
    )
}

/// One for each opponent and board, or one of zeros for a pupil who has not played.
fn rows(t: Locale, pupil: &PlayerRecord) -> Vec<Vec<String>> {
    let row = |opponent: &str,
               board: String,
               Tally {
                   wins,
                   draws,
                   losses,
               },
               lessons| {
        let words = [as_text(&t.name(&pupil.name)), opponent.to_owned(), board];
        words
            .into_iter()
            .chain([wins, draws, losses, lessons].map(|it| it.to_string()))
            .collect()
    };
    if pupil.scores.is_empty() {
        return vec![row("", String::new(), Tally::default(), 0)];
    }
    let scores = pupil.scores.iter();
    scores
        .map(|it| {
            row(
                t.name_of(it.opponent),
                it.size.to_string(),
                it.tally,
                it.lessons,
            )
        })
        .collect()
}
