//! The words for each step of the journey, and the way to it.

use engine::game::Side;

use crate::model::{JourneyStep, MemoryKey, Setup};
use crate::web::draw::game_url;
use crate::web::routes::Url;

/// The keys of a step's goal, of how to reach it, and of the idea that it shows.
pub struct StepWords {
    pub goal: &'static str,
    pub how: &'static str,
    pub idea: &'static str,
}

pub fn words(step: JourneyStep) -> StepWords {
    #[rustfmt::skip]
    let [goal, how, idea] = match step {
        JourneyStep::BeatIt => ["goal-beat-it", "goal-beat-it-how", "goal-beat-it-idea"],
        JourneyStep::Blocked => ["goal-blocked", "goal-blocked-how", "goal-blocked-idea"],
        JourneyStep::Fork => ["goal-fork", "goal-fork-how", "goal-fork-idea"],
        JourneyStep::Unbeatable => ["goal-unbeatable", "goal-unbeatable-how", "goal-unbeatable-idea"],
        JourneyStep::OutwitRote => ["goal-outwit-rote", "goal-outwit-rote-how", "goal-outwit-rote-idea"],
        JourneyStep::Beads => ["goal-beads", "goal-beads-how", "goal-beads-idea"],
        JourneyStep::DrawPerfect => ["goal-draw-perfect", "goal-draw-perfect-how", "goal-draw-perfect-idea"],
        JourneyStep::FiveInARow => ["goal-five", "goal-five-how", "goal-five-idea"],
    };
    StepWords { goal, how, idea }
}

/// A game for this step, on the same machine and with the same mark.
pub fn url(step: JourneyStep, now: Setup) -> Url {
    let (opponent, size) = step.home();
    let key = MemoryKey {
        opponent,
        size,
        ..now.key
    };
    game_url(Setup {
        key,
        visitor: Side::First,
        ..now
    })
}
