//! The game page, and the two posts that lead to it.

use axum::Json;
use axum::response::IntoResponse;
use engine::game::{Cell, CellSet, Side, Size, Verdict};
use serde::Serialize;

use super::news::taught;
use super::panel::PanelData;
use super::remark::Remark;
use super::screen::{Screen, hint};
use crate::app::play::{Hint, OpenGame};
use crate::model::{Address, Standing};
use crate::web::draw::{Explanation, LessonData, Link, ReasonData, view};
use crate::web::http::{BackTo, Phrase, Problem, Result, Visit, see_other};

/// Stands for the game's long query in the answer to a move. The script puts that in its place.
const HERE: &str = "here";

#[derive(Serialize)]
struct GameData<'a> {
    #[serde(flatten)]
    panel: PanelData,
    url: String,
    moves: &'a [Cell],
    /// The same moves as gomoku players write them.
    notation: String,
    status: &'static str,
    practice: bool,
    counts: bool,
    reason: Option<ReasonData>,
    remark: Phrase,
    learned: Vec<LessonData>,
    hint: Option<Cell>,
}

pub async fn start(visit: Visit) -> Result {
    let shown = visit.params.get("shown");
    if shown.is_some() && visit.visitor.class.is_none() {
        // This page was a pupil's. They must hear that they are none now, not play another machine.
        return Ok(see_other("/"));
    }
    let setup = visit.setup()?;
    // A pupil's page may show a board or a turn that the teacher has changed since.
    let is_outdated = shown
        .is_some_and(|shown| shown != setup.key.size.to_string() || setup.visitor != Side::First);
    let cell = visit.params.get("cell").filter(|_| !is_outdated);
    let first_move = cell.map(|cell| setup.key.size.parse_cell(cell)).transpose();
    let first_move = first_move.back_to(Link("/", setup.key))?;
    let address = visit
        .app()
        .games
        .start(&visit.visitor, setup, first_move)
        .await?;
    lead_to(visit, address, None).await
}

pub async fn make_move(visit: Visit) -> Result {
    let address = visit.address()?;
    let (games, size) = (&visit.app().games, address.game.size());
    if visit.params.get("take-back").is_some() {
        let earlier = games.take_back(&visit.visitor, &address)?;
        return lead_to(visit, earlier, None).await;
    }
    let played = async {
        let cell = size.parse_cell(visit.params.required("cell")?)?;
        Ok(games.play(&visit.visitor, address.clone(), cell).await?)
    };
    let next = played
        .await
        .map_err(|problem: Problem| problem.back_to(visit.url_of("/play", &address)))?;
    let stale = visit
        .params
        .all("stale")
        .filter_map(|cell| size.parse_cell(cell).ok());
    let stale = stale
        .chain(
            next.game
                .moves()
                .iter()
                .skip(address.game.moves().len())
                .copied(),
        )
        .collect();
    lead_to(visit, next, Some(stale)).await
}

pub async fn show(visit: Visit) -> Result {
    let open = visit
        .app()
        .games
        .open(&visit.visitor, visit.address()?)
        .await?;
    if visit.wants_json {
        return Ok(Json(GameData::new(&visit, &open).await?).into_response());
    }
    let query = open.address.signed(&visit.app().keys.signer);
    Screen::new(&visit, &open, Some(query)).await?.page(&visit)
}

/// A redirect to the game's new address or, for the script, what has changed on its page.
async fn lead_to(mut visit: Visit, address: Address, stale: Option<CellSet>) -> Result {
    let site = visit.site.clone();
    site.app.players.note_move(&visit.visitor);
    let mut url = visit.url_of("/play", &address);
    if visit.params.get("guide").is_some() {
        url.push_str("&guide=1");
    }
    // A board of another size needs another page around it.
    let is_another_board = visit
        .params
        .get("shown")
        .is_some_and(|it| it != address.game.size().to_string());
    if !visit.wants_update || is_another_board {
        return Ok(see_other(&url));
    }
    // The move may have changed their score, or earned them a star.
    site.app.players.recognise(&mut visit.visitor).await?;
    let open = site.app.games.open(&visit.visitor, address).await?;
    Screen::new(&visit, &open, Some(HERE.to_owned()))
        .await?
        .update(&visit, &url, stale)
}

impl<'a> GameData<'a> {
    async fn new(visit: &Visit, open: &'a OpenGame) -> Result<Self> {
        let (t, base_path) = (visit.t, visit.site.network.base_path());
        let (address, explanation) = (&open.address, Explanation::latest(t, open));
        let is_asked = visit.params.get("hint").is_some() && address.game.size() == Size::CLASSIC;
        let hint = if is_asked {
            hint(visit, open).await?
        } else {
            None
        };
        Ok(Self {
            panel: PanelData::new(visit, address.setup, &open.snapshot).await?,
            url: format!("{base_path}{}", visit.url_of("/play", address)),
            moves: address.game.moves(),
            notation: address.game.in_letters(),
            status: match address.verdict() {
                None => "playing",
                Some(Verdict::Win) => "won",
                Some(Verdict::Loss) => "lost",
                Some(Verdict::Draw) => "draw",
            },
            practice: open.standing == Standing::Practice,
            counts: open.standing == Standing::Counts,
            reason: explanation.as_ref().map(Explanation::data),
            remark: Remark::on(t, open, explanation).text,
            learned: view(open.snapshot.memory()).lessons(taught(open)),
            hint: hint
                .filter(|it| matches!(it, Hint::Wins(_)))
                .and_then(Hint::cell),
        })
    }
}
