//! What a search makes of one position on a board that is too large to solve.

use std::borrow::Cow;

use crate::game::{Cell, Game, Outcome, Position, Side, Size};
use crate::opponent::fixed::champion;
use crate::opponent::learning::network::mcts::Mcts;
use crate::opponent::learning::network::{
    board::Board, budget::Budget, choose, forward::Model, tree::Proven, weights::Weights,
};

/// Enough for a game of 60 moves to take a second or two.
const BUDGET: Budget = Budget::Visits(8_000);
const MOVES_KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The first side's chance in per cent, a draw counting half. 0 and 100 are proved. Anything
    /// else is `champion`'s opinion, so on other boards than its own there is then none.
    pub chance: Option<u8>,
    /// The best few moves with their visits, the best first. None once the game is over.
    pub moves: Vec<(Cell, u32)>,
}

impl Assessment {
    pub fn of(position: &Position) -> Self {
        match position.outcome() {
            Some(Outcome::Win(winner)) => Self::final_with(certain(winner)),
            Some(Outcome::Draw) => Self::final_with(50),
            None => Self::searched(&mut Mcts::new(&guide(position.size())), position),
        }
    }

    /// The side that is proved to win, whatever the other does.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.chance == Some(certain(side)))
    }

    pub fn chance_of(&self, side: Side) -> Option<u8> {
        self.chance.map(|chance| for_side(side, chance))
    }

    fn final_with(chance: u8) -> Self {
        Self {
            chance: Some(chance),
            moves: Vec::new(),
        }
    }

    fn searched(search: &mut Mcts, position: &Position) -> Self {
        let (size, mover) = (position.size(), position.to_move());
        let result = search.decide(&mut Board::of(position), BUDGET);
        let moves = result.moves.iter().enumerate();
        let moves = moves
            .take_while(|&(rank, &(_, visits))| rank == 0 || (rank < MOVES_KEPT && visits > 0));
        Self {
            chance: match result.proven {
                Proven::Win(_) => Some(certain(mover)),
                Proven::Loss(_) => Some(certain(mover.other())),
                Proven::None => (size == champion::MODEL.size())
                    .then(|| for_side(mover, choose::chance(result.value))),
            },
            moves: moves
                .map(|(_, &(coord, visits))| (coord.cell(size), visits))
                .collect(),
        }
    }
}

/// The game played on to its end against the longest defence that was found, if the search can
/// prove at each of the attacker's moves that the side to move now wins.
pub(super) fn play_out_win(game: &Game) -> Option<Game> {
    let (model, mut game) = (guide(game.size()), game.clone());
    // One search serves every move, so that the first proof is not lost.
    let (mut search, attacker) = (Mcts::new(&model), game.position().to_move());
    while !game.position().is_over() {
        let assessment = Assessment::searched(&mut search, game.position());
        let is_on_course =
            game.position().to_move() != attacker || assessment.winner() == Some(attacker);
        game.play(assessment.moves.first().filter(|_| is_on_course)?.0)
            .ok()?;
    }
    Some(game)
}

fn certain(winner: Side) -> u8 {
    for_side(winner, 100)
}

/// Turns one side's chance into the first side's, or back.
pub(super) fn for_side(side: Side, chance: u8) -> u8 {
    match side {
        Side::First => chance,
        Side::Second => 100 - chance,
    }
}

/// The weights that order the search's moves. Those of zero treat all moves alike.
fn guide(size: Size) -> Cow<'static, Model> {
    let champion = &*champion::MODEL;
    match size {
        _ if size == champion.size() => Cow::Borrowed(champion),
        _ if size.line() == champion.size().line() => {
            Cow::Owned(Model::new(champion.weights().clone(), size))
        }
        _ => Cow::Owned(Model::new(Weights::zero(), size)),
    }
}
