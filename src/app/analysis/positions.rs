//! Analysis of positions by the opponents, and of whole games by the solver or the coach.

use std::{sync::Arc, time::Duration};

use engine::game::{Cell, Game, Position, Side, Size};
use engine::lab::{
    Assessment, Blunder, Coaching, Weakness, Worksheet, blunders, show_game, values, weakness,
};
use engine::opponent::search::{Pruning, Solver, Trace, Value};
use engine::opponent::{Choice, Memory, Opponent};
use tokio::sync::OnceCell;

use super::Coach;
use crate::app::Result;
use crate::app::memory::Memories;
use crate::app::runtime::{Pools, Snapshot};
use crate::model::{Act, MachineId, MemoryKey, Visitor};

#[derive(derive_new::new)]
pub struct Positions {
    memories: Memories,
    coach: Coach,
    pools: Arc<Pools>,
    #[new(default)]
    worksheet: OnceCell<Worksheet>,
}

pub struct Analysis {
    pub opinions: Vec<Opinion>,
    /// `None` on a board that is too large to solve.
    pub values: Option<Vec<(Cell, Value)>>,
}

pub struct Opinion {
    pub snapshot: Arc<Snapshot>,
    pub choice: Choice,
}

pub enum Review {
    Blunders(Vec<Blunder>),
    /// On a board that is too large to solve.
    Coached(Arc<Coaching>),
    /// The coach has looked at this many moves so far.
    UnderWay(usize),
    Withheld,
}

impl Review {
    pub fn blunders(&self) -> Option<&[Blunder]> {
        match self {
            Self::Blunders(blunders) => Some(blunders),
            _ => None,
        }
    }

    pub fn coaching(&self) -> Option<&Coaching> {
        match self {
            Self::Coached(coaching) => Some(coaching),
            _ => None,
        }
    }

    pub fn progress(&self) -> Option<usize> {
        match *self {
            Self::UnderWay(moves) => Some(moves),
            _ => None,
        }
    }
}

impl Positions {
    /// The visitor's likeliest win from this game on, if there is one and the board is 3×3.
    pub async fn weakness(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        snapshot: &Snapshot,
        game: &Game,
        seat: Side,
    ) -> Result<Option<Weakness>> {
        visitor.may(Act::Analyse(key.machine))?;
        if key.size != Size::CLASSIC {
            return Ok(None);
        }
        let (memory, game) = (snapshot.memory().clone(), game.clone());
        let search = move || weakness(&memory, &game, seat);
        self.pools.analysis.run_for(visitor, search).await
    }

    /// Asks each of `opponents`, with its own memory on the machine that `key` names.
    pub async fn analyse(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        opponents: Vec<Opponent>,
        position: Position,
    ) -> Result<Analysis> {
        visitor.may(Act::Analyse(key.machine))?;
        let mut asked = Vec::new();
        for opponent in opponents.into_iter().filter(|_| !position.is_over()) {
            asked.push(self.memories.latest(MemoryKey { opponent, ..key }).await?);
        }
        let opinion = move |snapshot: Arc<Snapshot>| Opinion {
            choice: snapshot.memory().choose(&position),
            snapshot,
        };
        let analyse = move || Analysis {
            opinions: asked.into_iter().map(opinion).collect(),
            values: values(&position),
        };
        self.pools.analysis.run_for(visitor, analyse).await
    }

    /// The coach's search, which stands in for the solver on a board that is too large for it.
    pub async fn assess(
        &self,
        visitor: &Visitor,
        machine: MachineId,
        position: Position,
    ) -> Result<Option<Assessment>> {
        visitor.may(Act::Analyse(machine))?;
        if Solver::can_solve(position.size()) {
            return Ok(None);
        }
        Ok(Some(self.coach.assess(visitor, position).await?))
    }

    /// A memory's checkpoints, followed by its present state.
    pub async fn selves(&self, visitor: &Visitor, key: MemoryKey) -> Result<Vec<Memory>> {
        visitor.may(Act::Analyse(key.machine))?;
        let memory = self.memories.latest(key).await?.memory().clone();
        let restore = move || memory.selves();
        self.pools.analysis.run_for(visitor, restore).await
    }

    /// See [`show_game`]. It changes whenever the memory does.
    pub async fn show_game(&self, visitor: &Visitor, snapshot: &Snapshot) -> Result<Game> {
        visitor.may(Act::View(snapshot.key.machine))?;
        let memory = snapshot.memory().clone();
        let play = move || show_game(&memory, memory.lesson_count() as u64);
        self.pools.analysis.run_for(visitor, play).await
    }

    /// Refuses a visitor whose replays would have no review.
    pub fn require_coach(&self, visitor: &Visitor, machine: MachineId) -> Result<()> {
        Ok(visitor.may(Act::Analyse(machine))?)
    }

    /// `patience` is how long the caller will wait for the coach.
    pub async fn review(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        game: Game,
        patience: Duration,
    ) -> Result<Review> {
        visitor.may(Act::View(key.machine))?;
        if !visitor.can(Act::Analyse(key.machine)) {
            return Ok(Review::Withheld);
        }
        if !Solver::can_solve(game.size()) {
            return self.coach.review(visitor, game, patience).await;
        }
        let review = move || Review::Blunders(blunders(&game).unwrap_or_default());
        self.pools.analysis.run_for(visitor, review).await
    }

    pub async fn trace(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        position: Position,
        pruning: Pruning,
    ) -> Result<Option<Trace>> {
        visitor.may(Act::Analyse(key.machine))?;
        let record = move || key.opponent.trace(&position, pruning);
        self.pools.analysis.run_for(visitor, record).await
    }

    /// The engine's answers and figures, worked out once.
    pub async fn worksheet(&self, visitor: &Visitor, with_answers: bool) -> Result<&Worksheet> {
        if with_answers {
            visitor.may(Act::SeeAnswers)?;
        }
        let solve = || self.pools.analysis.run_for(visitor, Worksheet::solve);
        self.worksheet.get_or_try_init(solve).await
    }
}
