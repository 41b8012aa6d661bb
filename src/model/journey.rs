//! The journey: eight steps, each with a goal and a star. They count in any order, on any machine.

use engine::game::{Size, Verdict};
use engine::opponent::{Evidence, Opponent, Reason, Tone};
use serde::{Deserialize, Serialize};

use super::{Address, GameId, MemoryKey};

/// A step of the journey. Its name is stored, and is part of `/journey`'s JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JourneyStep {
    BeatIt,
    Blocked,
    Fork,
    Unbeatable,
    OutwitRote,
    Beads,
    DrawPerfect,
    FiveInARow,
}

/// A step that a player has taken, and the game in which they took it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Star {
    pub step: JourneyStep,
    pub game: GameId,
}

impl JourneyStep {
    pub const ALL: [Self; 8] = [
        Self::BeatIt,
        Self::Blocked,
        Self::Fork,
        Self::Unbeatable,
        Self::OutwitRote,
        Self::Beads,
        Self::DrawPerfect,
        Self::FiveInARow,
    ];

    /// Where a player is sent to take it.
    pub fn home(self) -> (Opponent, Size) {
        match self {
            Self::BeatIt | Self::Blocked | Self::Fork | Self::Unbeatable => {
                (Opponent::LEARNER, Size::CLASSIC)
            }
            Self::OutwitRote => (Opponent::ROTE, Size::CLASSIC),
            Self::Beads => (Opponent::MENACE, Size::CLASSIC),
            Self::DrawPerfect => (Opponent::PERFECT, Size::CLASSIC),
            Self::FiveInARow => (Opponent::ROOKIE, Size::GOMOKU),
        }
    }

    /// Whether a game against this opponent, on this board, can earn it.
    pub fn suits(self, MemoryKey { opponent, size, .. }: MemoryKey) -> bool {
        let keeps_lessons = opponent.learns() && !opponent.description().reinforces;
        match self {
            _ if opponent.is_human() => false,
            Self::BeatIt | Self::Fork => opponent.learns(),
            Self::Blocked => keeps_lessons,
            Self::Unbeatable => keeps_lessons && size == Size::CLASSIC,
            Self::OutwitRote | Self::Beads | Self::DrawPerfect => opponent == self.home().0,
            Self::FiveInARow => size.line() >= Size::GOMOKU.line(),
        }
    }

    /// Whether it is out of reach against a machine that is unbeatable already.
    pub fn needs_a_win(self) -> bool {
        !matches!(self, Self::Blocked | Self::Beads | Self::DrawPerfect)
    }

    /// Whether the game meets the step's goal. `Unbeatable` and `OutwitRote` also depend on the memory.
    pub fn is_shown_by(self, address: &Address) -> bool {
        let verdict = address.verdict();
        self.suits(address.setup.key)
            && match self {
                Self::BeatIt | Self::OutwitRote | Self::FiveInARow => verdict == Some(Verdict::Win),
                Self::Blocked => address.reasons.iter().any(is_a_learned_block),
                Self::Fork => verdict == Some(Verdict::Win) && has_forked(address),
                Self::Unbeatable | Self::Beads => verdict.is_some(),
                Self::DrawPerfect => verdict == Some(Verdict::Draw),
            }
    }
}

fn is_a_learned_block(reason: &Reason) -> bool {
    matches!(reason.evidence, Evidence::Lesson(..) | Evidence::Board(_))
        && matches!(reason.rule.tone, Tone::Block | Tone::Plain)
}

/// Whether one move gave the visitor two new ways to win.
fn has_forked(Address { setup, game, .. }: &Address) -> bool {
    let mut own_moves = game.steps().filter(|(it, _)| it.to_move() == setup.visitor);
    own_moves.any(|(before, cell)| {
        let threats = before.winning_cells(setup.visitor);
        before.play(cell).is_ok_and(|after| {
            !after.is_over() && (after.winning_cells(setup.visitor) - threats).len() >= 2
        })
    })
}
