//! The home page: a board that is ready to play.

use engine::game::Game;
use serde::Serialize;

use super::opponents::OpponentData;
use super::screen::Screen;
use super::summary::SummaryData;
use crate::app::play::OpenGame;
use crate::model::{Address, MachineId, Setup, Standing};
use crate::web::http::{RequestContext, Result};

#[derive(Serialize)]
pub struct HomeData {
    #[serde(flatten)]
    summary: SummaryData,
    own_machine: MachineId,
    opponents: Vec<OpponentData>,
}

pub async fn show(cx: &RequestContext) -> Result {
    Screen::at_home(cx).await?.page(cx)
}

pub async fn data(cx: &RequestContext) -> Result<HomeData> {
    let OpenGame {
        address, snapshot, ..
    } = empty_board(cx).await?;
    Ok(HomeData {
        summary: SummaryData::new(cx, address.setup, &snapshot).await?,
        own_machine: cx.visitor.own_machine(),
        opponents: OpponentData::all(cx, address.game.size()),
    })
}

impl Screen {
    pub async fn at_home(cx: &RequestContext) -> Result<Self> {
        Self::new(cx, &empty_board(cx).await?, None).await
    }
}

/// It is the class's present one, if the address names a game that the class has left behind.
async fn empty_board(cx: &RequestContext) -> Result<OpenGame> {
    let visitor = &cx.visitor;
    let is_staged = visitor.class.as_ref().is_some_and(|it| it.run.is_some());
    let setup = match cx.setup() {
        Ok(setup) if !visitor.has_moved_on_from(setup) => setup,
        Err(problem) if !is_staged => return Err(problem),
        _ => Setup {
            key: visitor.defaults(),
            visitor: visitor.default_seat(),
            mark: cx.mark()?,
        },
    };
    Ok(OpenGame {
        snapshot: cx.app().memories.view(visitor, setup.key).await?,
        address: Address::practice(setup, Game::new(setup.key.size)),
        standing: Standing::Counts,
    })
}
