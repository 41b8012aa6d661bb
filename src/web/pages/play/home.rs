//! The home page: a board that is ready to play.

use engine::game::Game;
use serde::Serialize;

use super::opponents::OpponentData;
use super::screen::Screen;
use super::summary::SummaryData;
use crate::app::play::OpenGame;
use crate::model::{Act, Address, MachineId, Setup, Standing};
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

/// In an activity it is the stage's, whatever the address names, unless the stage lets them choose.
async fn empty_board(cx: &RequestContext) -> Result<OpenGame> {
    let visitor = &cx.visitor;
    let may_choose = || cx.setup().is_ok_and(|it| visitor.can(Act::ChooseGame(it)));
    let setup = match &visitor.class {
        Some(class) if class.run.is_some() && !may_choose() => Setup {
            key: visitor.defaults(),
            visitor: visitor.default_seat(),
            mark: cx.mark()?,
        },
        _ => cx.setup()?,
    };
    Ok(OpenGame {
        snapshot: cx.app().memories.view(visitor, setup.key).await?,
        address: Address::practice(setup, Game::new(setup.key.size)),
        standing: Standing::Counts,
    })
}
