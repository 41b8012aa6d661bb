//! The home page: a board that is ready to play.

use engine::game::Game;
use serde::Serialize;

use super::opponents::OpponentData;
use super::panel::PanelData;
use super::screen::Screen;
use crate::app::play::OpenGame;
use crate::model::{Act, Address, MachineId, Setup, Standing};
use crate::web::http::{Result, Visit};

#[derive(Serialize)]
pub struct HomeData {
    #[serde(flatten)]
    panel: PanelData,
    own_machine: MachineId,
    opponents: Vec<OpponentData>,
}

pub async fn show(visit: &Visit) -> Result {
    Screen::at_home(visit).await?.page(visit)
}

pub async fn data(visit: &Visit) -> Result<HomeData> {
    let OpenGame {
        address, snapshot, ..
    } = empty_board(visit).await?;
    Ok(HomeData {
        panel: PanelData::new(visit, address.setup, &snapshot).await?,
        own_machine: visit.visitor.own_machine(),
        opponents: OpponentData::all(visit, address.game.size()),
    })
}

impl Screen {
    pub async fn at_home(visit: &Visit) -> Result<Self> {
        Self::new(visit, &empty_board(visit).await?, None).await
    }
}

/// In an activity it is the stage's, whatever the address names, unless the stage lets them choose.
async fn empty_board(visit: &Visit) -> Result<OpenGame> {
    let visitor = &visit.visitor;
    let may_choose = || visit.setup().is_ok_and(|it| visitor.can(Act::Sit(it)));
    let setup = match &visitor.class {
        Some(class) if class.run.is_some() && !may_choose() => Setup {
            key: visitor.defaults(),
            visitor: visitor.default_seat(),
            mark: visit.mark()?,
        },
        _ => visit.setup()?,
    };
    Ok(OpenGame {
        snapshot: visit.app().memories.look(visitor, setup.key).await?,
        address: Address::practice(setup, Game::new(setup.key.size)),
        standing: Standing::Counts,
    })
}
