//! The coach: where a game on a large board was lost, and what would have been better.

mod assessment;

use std::cmp::Reverse;

use serde::Serialize;

pub use self::assessment::Assessment;
use self::assessment::{for_side, play_out_win};
use crate::game::{Cell, Game, Side};

/// How many of the loser's moves are looked at closely, and how many other moves for each.
const SUSPECTS: usize = 4;
const ALTERNATIVES: usize = 3;
/// A longer win, in both sides' moves, is too hard to follow. A later part of it is shown.
const LONGEST_SHOWN: usize = 13;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coaching {
    /// As in [`Assessment::chance`], before the first move and after each.
    pub chances: Vec<Option<u8>>,
    /// The side that has won, or is proved to win from the last position.
    pub winner: Option<Side>,
    pub mistake: Option<Mistake>,
    pub forced_win: Option<ForcedWin>,
}

/// The move that lost a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Mistake {
    /// The move's index in [`Game::moves`].
    pub turn: usize,
    /// Whether the other side has a proved win after it. Otherwise it is an opinion.
    pub is_proved: bool,
    /// A move after which the search found no such win, and liked the loser's chances more.
    pub better: Cell,
    /// Whether that move is proved to win.
    pub better_wins: bool,
}

/// A proved win that the winner had, and never let go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForcedWin {
    /// How many moves of the real game come before it.
    pub after: usize,
    /// Those moves, and then the win.
    pub game: Game,
}

impl Coaching {
    /// `assessments` are of the position before the first move and after each.
    pub fn new(game: &Game, mut assessments: Vec<Assessment>) -> Self {
        // A position is worth at least what the move that was made in it led to. So a win that
        // the search sees late is traced back to the mistake that allowed it.
        for turn in (0..game.moves().len()).rev() {
            let (before, after) = (&assessments[turn], &assessments[turn + 1]);
            let mover = Side::after(turn);
            if before.winner().is_none() && outlook(after, mover) > outlook(before, mover) {
                assessments[turn].chance = after.chance;
            }
        }
        // A game that was given up counts as lost if it is proved to be.
        let winner = assessments.last().and_then(Assessment::winner);
        Self {
            chances: assessments.iter().map(|it| it.chance).collect(),
            winner,
            mistake: winner.and_then(|it| mistake(game, &assessments, it.other())),
            forced_win: winner.and_then(|it| forced_win(game, &assessments, it)),
        }
    }

    /// After this many moves.
    pub fn chance_of(&self, side: Side, moves: usize) -> Option<u8> {
        Some(for_side(side, (*self.chances.get(moves)?)?))
    }
}

impl ForcedWin {
    /// Both sides' moves, from the winner's first.
    pub fn moves(&self) -> &[Cell] {
        &self.game.moves()[self.after..]
    }
}

/// A side's chance. Where there is no opinion, all that is not proved counts as even.
fn outlook(assessment: &Assessment, side: Side) -> u8 {
    assessment.chance_of(side).unwrap_or(50)
}

/// The move that cost the loser most, of those whose cost was never won back.
fn mistake(game: &Game, assessments: &[Assessment], loser: Side) -> Option<Mistake> {
    let chance = |it: &Assessment| outlook(it, loser);
    let own_turns = (loser.index()..game.moves().len()).step_by(2);
    let cost = |turn: usize| {
        let best_later = assessments[turn + 1..].iter().map(chance).max();
        chance(&assessments[turn]).saturating_sub(best_later.unwrap_or_default())
    };
    let mut suspects = Vec::from_iter(own_turns.filter(|&turn| chance(&assessments[turn]) > 0));
    suspects.sort_by_key(|&turn| Reverse((cost(turn), turn)));
    suspects.into_iter().take(SUSPECTS).find_map(|turn| {
        let (before, after) = (game.up_to(turn), &assessments[turn + 1]);
        let played = before.position().equivalents(game.moves()[turn]);
        let others = assessments[turn]
            .moves
            .iter()
            .filter(|it| !played.contains(it.0));
        others.take(ALTERNATIVES).find_map(|&(better, _)| {
            let instead = Assessment::of(&before.position().play(better).ok()?);
            let is_proved_best =
                assessments[turn].winner() == Some(loser) && assessments[turn].moves[0].0 == better;
            (chance(&instead) > chance(after)).then_some(Mistake {
                turn,
                is_proved: after.winner() == Some(loser.other()),
                better,
                better_wins: is_proved_best || instead.winner() == Some(loser),
            })
        })
    })
}

fn forced_win(game: &Game, assessments: &[Assessment], winner: Side) -> Option<ForcedWin> {
    let own_turns = (winner.index()..assessments.len()).step_by(2).rev();
    let own_turns = own_turns.filter(|&turn| !assessments[turn].moves.is_empty());
    let proved =
        Vec::from_iter(own_turns.take_while(|&turn| assessments[turn].winner() == Some(winner)));
    proved.into_iter().rev().find_map(|after| {
        let game = play_out_win(&game.up_to(after))?;
        Some(ForcedWin { after, game }).filter(|it| it.moves().len() <= LONGEST_SHOWN)
    })
}
