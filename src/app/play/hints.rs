//! Helping a player who is stuck.

use std::sync::Arc;

use engine::game::{Cell, Game, Side, Size, Verdict};
use engine::lab::{PupilSlot, shared_weakness, values, weakness};
use engine::opponent::{Memory, Opponent};

use crate::app::Result;
use crate::app::runtime::{Pools, Snapshot};
use crate::model::{self, Act, Setup, Visitor};
use crate::store::Reader;

#[derive(Clone, derive_new::new)]
pub struct Hints {
    pools: Arc<Pools>,
    reader: Reader,
}

#[derive(Clone, Copy, Debug)]
pub enum Hint {
    /// It leads to one of the machine's weaknesses.
    Wins(Cell),
    /// The hints have led to a weakness, and the pupil is to find the win.
    Near,
    /// The machine has no weakness from here, but this move cannot lose.
    Holds(Cell),
    /// On a board without a proof, a move on good lines.
    Promising(Cell),
    /// Every move loses to good play.
    Hopeless,
}

impl Hints {
    /// The player's best try in an unfinished game in which it is their turn.
    pub async fn next_move(
        &self,
        visitor: &Visitor,
        setup: Setup,
        snapshot: &Snapshot,
        game: &Game,
    ) -> Result<Hint> {
        visitor.may(Act::Analyse(setup.key.machine))?;
        let share = match &visitor.class {
            Some(class) if class.arrangement().hints == model::HintMode::Different => {
                Some(self.reader.share(class.id, visitor.player).await?)
            }
            _ => None,
        };
        let games = snapshot.knowledge.curve.latest().people.games();
        let is_hinted = share.is_none_or(|share| share.is_hinted(game, games));
        let (memory, game) = (snapshot.memory().clone(), game.clone());
        let search = move || find(&memory, &game, setup.visitor, share);
        Ok(match self.pools.moves.run_for(visitor, search).await? {
            Hint::Wins(_) if !is_hinted => Hint::Near,
            hint => hint,
        })
    }
}

impl Hint {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Wins(cell) | Self::Holds(cell) | Self::Promising(cell) => Some(cell),
            Self::Near | Self::Hopeless => None,
        }
    }
}

fn find(memory: &Memory, game: &Game, seat: Side, share: Option<PupilSlot>) -> Hint {
    let (position, size) = (game.position(), game.size());
    if size != Size::CLASSIC {
        let choice = Memory::empty(Opponent::DEEP, size, 0)
            .strategy()
            .choose_quickly(position);
        return Hint::Promising(choice.candidates()[0].cell);
    }
    let win = match share {
        Some(share) => shared_weakness(memory, game, seat, share),
        None => weakness(memory, game, seat).map(|weakness| weakness.next),
    };
    let hold = || {
        let safe = values(position)?
            .into_iter()
            .find(|(_, value)| value.verdict != Verdict::Loss);
        safe.map(|(cell, _)| Hint::Holds(cell))
    };
    win.map(Hint::Wins).or_else(hold).unwrap_or(Hint::Hopeless)
}
