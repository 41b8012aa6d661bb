//! An opponent's face. Those that learn have a bite missing.

use askama::{Template, filters::HtmlSafe};

use crate::opponent::Opponent;

#[derive(Clone, Copy, Template)]
#[template(path = "draw/face.html")]
pub struct Face {
    opponent: Opponent,
    mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Ready,
    /// It is guessing, or something went wrong.
    Puzzled,
    /// It knows what it is doing.
    Sly,
    Worried,
    Happy,
    /// It has just lost.
    Bitten,
    /// It has just been cleared.
    Blank,
    /// It is proved unbeatable.
    Proud,
}

impl Face {
    pub fn new(opponent: Opponent, mood: Mood) -> Self {
        Self { opponent, mood }
    }

    /// What it wears on its head, as an SVG path. A newcomer gets a plain aerial.
    fn hat(&self) -> &'static str {
        match self.opponent.name() {
            _ if self.mood == Mood::Proud => "M26 25 22 5l12 9 8-11 8 11 12-9-4 20z",
            "rote" => "M14 15 40 5l26 10-26 10zM62 17v10",
            "classic" => "M40 25 26 6m14 19L54 6M32 25a8 7 0 0 1 16 0z",
            "menace" => "M26 25V11h30v14zM36 11v14m14-14 8-7",
            "planner" => "M38 25V3l22 7-22 8",
            "random" => "M50 25 38 14 50 3l12 11zM50 14h.1",
            "first-free" => "M44 25V14H35L50 3l15 11h-9v11z",
            "pairs" => "M36 25V16a6 6 0 1 1 .1 0M64 25V16a6 6 0 1 1 .1 0",
            "blocker" => "M24 25V9h12v7h8V9h12v7h8V9h12v16z",
            "forker" => "M50 25V4M38 4v5a12 9 0 0 0 24 0V4",
            "human-like" => "M24 25h52M34 25v-7a16 13 0 0 1 32 0v7z",
            "scorer" => "M32 25v-8h12v8V11h12v14V4h12v21z",
            "lookahead" => "M44 25V6h22v11H55v8zM66 3v17",
            "deep" => "M50 25V11m0 0L32 4v14L68 4v14z",
            "perfect" => "M28 11a22 7 0 0 0 44 0 22 7 0 0 0-44 0M38 11h24",
            "human" => "M38 25q-4-10 2-16m10 16q-2-12 6-18m6 18q0-8 8-11",
            _ => "M40 25V16a6 6 0 1 1 .1 0",
        }
    }

    /// Its eyes and mouth, as an SVG path.
    fn features(&self) -> &'static str {
        match self.mood {
            Mood::Ready => "M37 55v6m24-6v6M42 70q7 6 14 0",
            Mood::Puzzled => "M37 58v3m24-8v7M42 73q4-4 7-1t8-2",
            Mood::Sly => "M31 56h11l-2 4m15-4h11l-2 4M42 72q11 3 16-5",
            Mood::Worried => "M32 57l8-3m18 0 8 3M38 61v1m22-1v1M43 74q6-6 12 0",
            Mood::Happy | Mood::Proud => "M31 59q6-9 12 0m12 0q6-9 12 0M40 67q9 14 18 0z",
            Mood::Bitten => "M32 53l9 5-9 5m34-10-9 5 9 5M45 73a4 4 0 1 0 8 0 4 4 0 0 0-8 0",
            Mood::Blank => {
                "M32 58a5 5 0 1 0 10 0 5 5 0 0 0-10 0m24 0a5 5 0 1 0 10 0 5 5 0 0 0-10 0M46 73h6"
            }
        }
    }
}

impl HtmlSafe for Face {}
