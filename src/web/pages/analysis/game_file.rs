//! Bringing a game from another program to the replay, and taking one away as SGF.

use askama::Template;
use axum::extract::Request;
use engine::game::{Game, Size};
use engine::opponent::Opponent;

use crate::model::game_file::{self, LARGEST_GAME_KB};
use crate::model::{Address, MemoryKey};
use crate::web::draw::{Layout, setup_url};
use crate::web::http::{
    BackTo, BeforeBody, Problem, RequestContext, Result, UploadLimits, attachment,
};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "analysis/open_game.html")]
struct OpenGamePage {
    layout: Layout,
}

#[derive(serde::Serialize)]
struct OpenGameData {
    formats: [&'static str; 3],
    largest_kb: usize,
}

pub async fn ask(cx: RequestContext) -> Result {
    (cx.app().positions).require_coach(&cx.visitor, cx.machine()?)?;
    cx.answer(
        || OpenGamePage {
            layout: Layout::new(&cx),
        },
        || OpenGameData {
            formats: ["moves", "sgf", "psq"],
            largest_kb: LARGEST_GAME_KB,
        },
    )
}

/// Stores nothing: the game goes into the replay's address.
pub async fn open(BeforeBody(mut cx): BeforeBody, request: Request) -> Result {
    let game = receive(&mut cx, request).await.back_to(Route::OpenGame)?;
    let address = between_people(&cx, game)?;
    let replay = setup_url(Route::Replay, address.setup).with("moves", &address.game);
    Ok(cx.redirect(replay.with("step", "lost")))
}

pub async fn download(cx: RequestContext) -> Result {
    let sgf = game_file::to_sgf(&address(&cx)?.game);
    Ok(attachment("game.sgf", "application/x-go-sgf", sgf))
}

/// As [`RequestContext::address`], but a game from elsewhere needs no board or opponent named.
pub fn address(cx: &RequestContext) -> Result<Address> {
    let text = cx.params.get("moves").unwrap_or_default();
    match cx.address() {
        Ok(address) if !game_file::names_its_board(text) => Ok(address),
        named if cx.params.get("opponent").is_some() => named,
        _ => between_people(cx, read(cx, text)?),
    }
}

async fn receive(cx: &mut RequestContext, request: Request) -> Result<Game> {
    let file = UploadLimits::for_game()
        .receive_text(request, &mut cx.params)
        .await?;
    let text = game_file::decode(&file)?;
    match (cx.params.get("moves"), text.trim()) {
        (Some(text), "") => read(cx, text),
        (Some(_), _) => Err(Problem::bad_request("error-two-games")),
        (None, "") => Err(Problem::bad_request("error-no-game")),
        (None, text) => read(cx, text),
    }
}

/// Unless a board is named, moves with letters that do not fit the usual one are five in a row's.
fn read(cx: &RequestContext, text: &str) -> Result<Game> {
    let has_letters = text.contains(|it: char| it.is_ascii_alphabetic());
    Ok(match game_file::read(text, cx.size()?) {
        Err(_) if has_letters && cx.params.size()?.is_none() => game_file::read(text, Size::GOMOKU),
        read => read,
    }?)
}

fn between_people(cx: &RequestContext, game: Game) -> Result<Address> {
    let key = MemoryKey {
        machine: cx.machine()?,
        opponent: Opponent::HUMAN,
        size: game.size(),
    };
    Ok(Address::practice(cx.setup_for(key)?, game))
}
