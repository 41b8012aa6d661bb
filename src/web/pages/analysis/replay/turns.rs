//! The moves of a replay.

use engine::game::{Cell, Mark, Side};
use engine::lab::Blunder;
use engine::opponent::Memory;
use serde::Serialize;

use crate::app::analysis::Review;
use crate::model::Address;
use crate::web::draw::{Explanation, MoveMade, ReasonData, cell_name};
use crate::web::http::Locale;

/// One move, and all that is known about it.
pub struct ReplayTurn {
    pub cell: Cell,
    pub name: String,
    pub mark: Mark,
    pub by_machine: bool,
    pub reason: Option<Explanation>,
    pub blunder: Option<Blunder>,
}

#[derive(Serialize)]
pub struct TurnData {
    cell: Cell,
    mark: &'static str,
    reason: Option<ReasonData>,
}

pub fn turns(t: Locale, address: &Address, memory: &Memory, review: &Review) -> Vec<ReplayTurn> {
    let (setup, opponent) = (address.setup, address.setup.key.opponent);
    let reasons: Vec<_> = address.explained_turns().collect();
    let blunders = review.blunders().unwrap_or_default();
    let turn = |(turn, (before, cell))| {
        let side = Side::after(turn);
        let mark = setup.mark_of(side);
        let explain =
            |reason| Explanation::new(t, memory, &MoveMade::new(before, cell, mark, reason));
        let reason = reasons.iter().find(|&&(explained, _)| explained == turn);
        ReplayTurn {
            cell,
            name: cell_name(setup.key.size, cell),
            mark,
            by_machine: !opponent.is_human() && side != setup.visitor,
            reason: reason.map(|&(_, reason)| explain(reason)),
            blunder: blunders.iter().find(|it| it.turn == turn).copied(),
        }
    };
    address.game.steps().enumerate().map(turn).collect()
}

impl ReplayTurn {
    pub fn data(&self) -> TurnData {
        TurnData {
            cell: self.cell,
            mark: self.mark.name(),
            reason: self.reason.as_ref().map(Explanation::data),
        }
    }
}
