//! Why the machine made a move, in words and pictures.

use engine::game::CellSet;
use engine::opponent::{Memory, Rule, Tone};
use serde::Serialize;

use super::cells::cell_name;
use super::face::Mood;
use super::learners::{MoveMade, view};
use super::lesson::LessonCard;
use crate::app::play::OpenGame;
use crate::web::http::{Locale, Phrase};

pub struct Explanation {
    pub rule: &'static Rule,
    pub text: Phrase,
    /// The cells to outline on the board.
    pub cells: CellSet,
    /// What it used from its memory, unless that has been cleared since.
    pub evidence: Option<LessonCard>,
}

#[derive(Serialize)]
pub struct ReasonData {
    kind: &'static str,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<CellSet>,
}

impl Explanation {
    pub fn new(t: Locale, memory: &Memory, made: &MoveMade) -> Self {
        let (view, rule) = (view(memory), made.reason.rule);
        let text = t
            .say(&format!("reason-{}", rule.name))
            .with("cell", cell_name(memory.size(), made.cell));
        let (cells, evidence) = view.evidence(t, made).unzip();
        Self {
            rule,
            text: view.figures(made, text),
            cells: cells.unwrap_or_else(|| rule.cells_concerned(&made.before, made.cell)),
            evidence,
        }
    }

    /// The reason for the machine's latest move, if the address has it.
    pub fn latest(t: Locale, open: &OpenGame) -> Option<Self> {
        let (turn, reason) = open.address.explained_turns().next()?;
        let (before, cell) = open.address.game.steps().nth(turn)?;
        let made = MoveMade::new(before, cell, open.address.setup.mark.other(), reason);
        Some(Self::new(t, open.snapshot.memory(), &made))
    }

    pub fn data(&self) -> ReasonData {
        ReasonData {
            kind: self.rule.name,
            text: self.text.to_string(),
            cells: Some(self.cells),
        }
    }

    pub fn headline_and_mood(&self) -> (&'static str, Mood) {
        match self.rule.tone {
            Tone::Guess => ("headline-guess", Mood::Puzzled),
            Tone::Block => ("headline-block", Mood::Sly),
            Tone::Attack => ("headline-attack", Mood::Sly),
            Tone::Worried => ("headline-worried", Mood::Worried),
            Tone::Plain => ("headline-your-turn", Mood::Ready),
        }
    }
}
